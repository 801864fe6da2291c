#include "scene/font.h"

#include <stb_truetype.h>

#include "core/text.h"
#include "embedded/Michroma.ttf.h"
#include "embedded/PatrickHand.ttf.h"

namespace scene {
namespace {

constexpr float small_capital_scale = 0.8f;

}  // namespace

const Font& wide_font() {
  static const Font font(embedded::Michroma_ttf);
  return font;
}

const Font& hand_font() {
  static const Font font(embedded::PatrickHand_ttf, 1.3f);
  return font;
}

Font::Font(std::span<const std::uint8_t> file, float enlargement) : info_(std::make_unique<stbtt_fontinfo>()) {
  stbtt_InitFont(info_.get(), file.data(), 0);
  int top = 0;
  stbtt_GetCodepointBox(info_.get(), 'H', nullptr, nullptr, nullptr, &top);
  capital_height_ = static_cast<float>(top) / enlargement;
}

Font::~Font() = default;

bool Font::has(char32_t character) const { return stbtt_FindGlyphIndex(info_.get(), static_cast<int>(character)) != 0; }

Line Font::set(std::string_view text, bool small_capitals) const {
  Line line;
  line.glyphs.reserve(text.size());
  for (const char32_t character : core::decode_utf8(text)) {
    const bool shrink = small_capitals && character >= 'a' && character <= 'z';
    const int index = stbtt_FindGlyphIndex(info_.get(), static_cast<int>(shrink ? character - 'a' + 'A' : character));
    const float scale = shrink ? small_capital_scale : 1;
    int advance = 0;
    stbtt_GetGlyphHMetrics(info_.get(), index, &advance, nullptr);
    if (character != ' ') line.glyphs.push_back({index, line.width, scale});
    line.width += static_cast<float>(advance) / capital_height_ * scale;
  }
  return line;
}

GlyphImage Font::rasterise(int glyph, Vec2 capital_pixels) const {
  const Vec2 scale = capital_pixels / capital_height_;
  GlyphImage image;
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBox(info_.get(), glyph, scale.x, scale.y, &image.left, &image.top, &right, &bottom);
  image.width = right - image.left;
  image.height = bottom - image.top;
  image.coverage.resize(static_cast<std::size_t>(image.width) * image.height);
  stbtt_MakeGlyphBitmap(info_.get(), image.coverage.data(), image.width, image.height, image.width, scale.x, scale.y,
                        glyph);
  return image;
}

float text_width(std::string_view text, const Lettering& lettering, float size) {
  return lettering.font->set(text, lettering.small_capitals).width * size;
}

std::vector<std::string> wrap(std::string_view text, const Lettering& lettering, float size, float width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string word(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (!lines.empty() && text_width(lines.back() + ' ' + word, lettering, size) <= width) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

}  // namespace scene
