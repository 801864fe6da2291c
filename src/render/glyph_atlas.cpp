#include "render/glyph_atlas.h"

#include <algorithm>
#include <cmath>

namespace render {
namespace {

using scene::Rect;
using scene::Vec2;

constexpr int exact_up_to = 48;
constexpr int largest_capital = 384;

// Whole pixels while that shows; above, steps of a few percent, so that a window being resized reuses glyphs.
int raster_size(float capital_pixels) {
  const int size = std::clamp(static_cast<int>(std::lround(capital_pixels)), 1, largest_capital);
  const int step = size > exact_up_to ? size / exact_up_to * 2 : 1;
  return (size + step - 1) / step * step;
}

}  // namespace

bool GlyphAtlas::place(const scene::Label& label, const scene::Camera& camera, std::vector<core::Vec4>& rows) {
  const scene::Font& font = *label.lettering.font;
  const scene::Line line = font.set(label.text, label.lettering.small_capitals);
  const bool too_wide = label.max_width > 0 && line.width * label.size > label.max_width;
  const float size = (too_wide ? label.max_width / line.width : label.size) * camera.pixels_per_unit(label.at);
  const Vec2 anchor = camera.to_pixels(label.at);
  const float left = anchor.x - line.width * size * static_cast<float>(label.align) / 2;
  const float baseline = std::round(anchor.y + size / 2);

  bool all_fit = true;
  for (const scene::Line::Glyph& glyph : line.glyphs) {
    const float width = size * glyph.scale;
    const int raster = raster_size(width);
    const Slot* slot = find(font, glyph.index, raster);
    all_fit = all_fit && slot != nullptr;
    if (!slot) continue;
    // Small text is stretched to a whole number of pixels in height, so that its level strokes are sharp.
    const Vec2 scale(width, raster <= exact_up_to ? static_cast<float>(raster) : width);
    rows.emplace_back(Vec2(left + glyph.x * size, baseline) + slot->offset.corner() * scale,
                      slot->offset.size() * scale);
    rows.emplace_back(slot->texels.corner(), slot->texels.size());
    rows.push_back(label.colour);
  }
  return all_fit;
}

void GlyphAtlas::start_over(int side) {
  slots_.clear();
  patches_.clear();
  side_ = side;
  shelf_x_ = shelf_y_ = shelf_height_ = 0;
}

const GlyphAtlas::Slot* GlyphAtlas::find(const scene::Font& font, int glyph, int capital_pixels) {
  const std::tuple key{&font, glyph, capital_pixels};
  if (const auto found = slots_.find(key); found != slots_.end()) return &found->second;

  // Twice the detail across lets small glyphs stand between pixels without smearing.
  const Vec2 scale = Vec2(capital_pixels <= exact_up_to ? 2 : 1, 1) * static_cast<float>(capital_pixels);
  const scene::GlyphImage image = font.rasterise(glyph, scale);
  const std::optional<Rect> texels = store(image);
  if (!texels) return nullptr;
  const Vec2 corner = Vec2(image.left - 1, image.top - 1) / scale;
  const Vec2 size = texels->size() / scale;
  return &(slots_[key] = {*texels, {corner.x, corner.y, size.x, size.y}});
}

// A glyph's quad includes one blank texel on each side, and filtering reads one further: hence a margin of two.
std::optional<Rect> GlyphAtlas::store(const scene::GlyphImage& image) {
  constexpr int margin = 2;
  const int width = image.width + 2 * margin;
  const int height = image.height + 2 * margin;
  if (shelf_x_ + width > side_) {
    shelf_y_ += shelf_height_;
    shelf_x_ = shelf_height_ = 0;
  }
  if (width > side_ || shelf_y_ + height > side_) return std::nullopt;

  std::vector<std::uint8_t> padded(static_cast<std::size_t>(width) * height);
  for (std::ptrdiff_t y = 0; y < image.height; ++y) {
    std::copy_n(image.coverage.begin() + y * image.width, image.width, padded.begin() + (y + margin) * width + margin);
  }
  patches_.push_back({{shelf_x_, shelf_y_}, {width, height}, std::move(padded)});
  const Vec2 corner(shelf_x_, shelf_y_);
  shelf_x_ += width;
  shelf_height_ = std::max(shelf_height_, height);
  return Rect{corner.x, corner.y, static_cast<float>(width), static_cast<float>(height)}.inset(1);
}

}  // namespace render
