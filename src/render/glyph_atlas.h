#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "scene/camera.h"
#include "scene/primitives.h"

namespace render {

// Rasterises each glyph at the size it has on the screen, which keeps text crisp from a phone to 4K.
class GlyphAtlas {
 public:
  static constexpr int first_side = 1024;

  // Texels that the atlas's texture has yet to be given.
  struct Patch {
    glm::ivec2 corner;
    glm::ivec2 size;
    std::vector<std::uint8_t> coverage;
  };

  // Appends three rows for each glyph: its place on the screen, its place in the atlas, and its colour.
  // Returns false if some did not fit.
  bool place(const scene::Label& label, const scene::Camera& camera, std::vector<core::Vec4>& rows);

  // Forgets every glyph, and takes a new size.
  void start_over(int side);

  int side() const { return side_; }
  std::vector<Patch> take_patches() { return std::exchange(patches_, {}); }

 private:
  struct Slot {
    scene::Rect texels;
    scene::Rect offset;  // From the pen, in capital heights.
  };

  const Slot* find(const scene::Font& font, int glyph, int capital_pixels);
  std::optional<scene::Rect> store(const scene::GlyphImage& image);

  std::map<std::tuple<const scene::Font*, int, int>, Slot> slots_;
  std::vector<Patch> patches_;
  int side_ = first_side;
  // Glyphs are packed in shelves, left to right.
  int shelf_x_ = 0;
  int shelf_y_ = 0;
  int shelf_height_ = 0;
};

}  // namespace render
