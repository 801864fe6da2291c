#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "render/texture.h"
#include "scene/camera.h"
#include "scene/primitives.h"

namespace render {

// Rasterises each glyph at the size it has on the screen, which keeps text crisp from a phone to 4K.
class GlyphAtlas {
 public:
  GlyphAtlas();

  // Appends three rows for each glyph: its place on the screen, its place in the atlas, and its colour.
  // Returns false if some did not fit.
  bool place(const scene::Label& label, const scene::Camera& camera, std::vector<core::Vec4>& rows);

  // Forgets every glyph. With `grow`, also doubles the atlas, and returns false if it cannot.
  bool start_over(bool grow);

 private:
  struct Slot {
    scene::Rect texels;
    scene::Rect offset;  // From the pen, in capital heights.
  };

  const Slot* find(const scene::Font& font, int glyph, int capital_pixels);
  std::optional<scene::Rect> store(const scene::GlyphImage& image);

  Texture texture_;
  std::map<std::tuple<const scene::Font*, int, int>, Slot> slots_;
  int side_ = 1024;
  // Glyphs are packed in shelves, left to right.
  int shelf_x_ = 0;
  int shelf_y_ = 0;
  int shelf_height_ = 0;
};

}  // namespace render
