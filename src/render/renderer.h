#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "render/rows.h"
#include "scene/draw_list.h"

namespace render {

// Draws a draw list into the current GL context. It holds nothing that it cannot rebuild from the next list, so after
// a lost context a new Renderer carries on.
class Renderer {
 public:
  // Drawing aside saves the window a depth buffer, and costs a copy in the frames that test depth.
  enum class Depth { in_window, aside };

  explicit Renderer(Depth depth = Depth::in_window);
  ~Renderer();

  // Does ahead of time the part of drawing that needs no context. Only draw() needs one.
  void prepare(const scene::DrawList& list);
  void draw(const scene::DrawList& list, glm::ivec2 target_size);

 private:
  class Gpu;

  Depth depth_;
  Rows rows_;
  std::unique_ptr<Gpu> gpu_;
};

// Red, green and blue bytes, top row first.
struct Picture {
  glm::ivec2 size;
  std::vector<std::uint8_t> pixels;
};

// What the last draw left in the target.
Picture read_picture(glm::ivec2 size);

}  // namespace render
