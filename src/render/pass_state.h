#pragma once

#include "render/setting.h"
#include "scene/draw_list.h"

namespace render {

// u_pass of shaders/common.glsl.
struct PassUniforms {
  glm::mat4 camera;
  core::Vec3 eye;
  float fog_begins;
  core::Vec3 right;
  float fog_ends;
  core::Vec3 down;
  float covering;
  core::Vec3 towards_light;
  float ambient;
  core::Vec4 light_colour;
  core::Vec4 fog_colour;
  core::Vec2 viewport_size;
  float first_row;
  float opacity;
  core::Vec4 viewport_corner;
  decltype(scene::Pass::extra) extra;

  bool operator==(const PassUniforms&) const = default;
};

// All but `covering` and `first_row`, which are a batch's.
PassUniforms uniforms_of(const scene::Pass& pass);

// The fixed-function state that passes and batches differ in.
class PassState {
 public:
  PassState();

  // Also clears what the pass asks for.
  void begin(const scene::Pass& pass, int target_height);
  void clip_to(glm::ivec4 area);
  void write_depth(bool on);

 private:
  Setting<glm::ivec4> viewport_;
  Setting<glm::ivec4> scissor_;
  Setting<scene::Colour> background_;
  Setting<bool> tests_depth_;
  Setting<bool> writes_depth_;
};

}  // namespace render
