#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/geometry.h"

struct stbtt_fontinfo;

namespace scene {

class Font;

// Michroma: wide and squarish.
const Font& wide_font();

// Patrick Hand: handwriting.
const Font& hand_font();

struct Lettering {
  const Font* font = &wide_font();
  bool small_capitals = false;

  bool operator==(const Lettering&) const = default;
};

// One line of text, measured in heights of a capital letter.
struct Line {
  struct Glyph {
    int index;
    float x;
    float scale;
  };
  std::vector<Glyph> glyphs;
  float width = 0;
};

struct GlyphImage {
  int left = 0;  // From the pen, on the baseline.
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

class Font {
 public:
  // The bytes are a TrueType file that we ship, and outlive the Font.
  // A narrow face is enlarged, so that it reads as easily as a wide one of the same stated size.
  explicit Font(std::span<const std::uint8_t> file, float enlargement = 1);
  ~Font();

  bool has(char32_t character) const;
  Line set(std::string_view text, bool small_capitals) const;
  // `capital_pixels` is the height of a capital letter, and may differ by axis.
  GlyphImage rasterise(int glyph, Vec2 capital_pixels) const;

 private:
  std::unique_ptr<stbtt_fontinfo> info_;
  float capital_height_ = 0;
};

// `size` is the height of a capital letter.
float text_width(std::string_view text, const Lettering& lettering, float size);

// Breaks text at spaces into lines no wider than `width`.
std::vector<std::string> wrap(std::string_view text, const Lettering& lettering, float size, float width);

}  // namespace scene
