#include "render/pass_state.h"

#include "render/gl.h"

namespace render {
namespace {

// GL's viewport is whole pixels. Rounding each edge keeps neighbours flush.
scene::Rect snapped(const scene::Rect& rect) {
  const core::Vec2 from = glm::round(rect.corner());
  const core::Vec2 size = glm::round(rect.corner() + rect.size()) - from;
  return {from.x, from.y, size.x, size.y};
}

glm::ivec4 from_bottom_left(const scene::Rect& rect, int target_height) {
  return {rect.x, target_height - static_cast<int>(rect.bottom()), rect.width, rect.height};
}

}  // namespace

PassUniforms uniforms_of(const scene::Pass& pass) {
  const scene::Camera& camera = pass.camera;
  const scene::Rect viewport = snapped(camera.viewport);
  return {.camera = camera.matrix,
          .eye = camera.eye,
          .fog_begins = pass.fog.begins,
          .right = camera.right,
          .fog_ends = pass.fog.ends,
          .down = camera.down,
          .covering = 1,
          .towards_light = pass.light.towards,
          .ambient = pass.light.ambient,
          .light_colour = pass.light.colour,
          .fog_colour = pass.fog.colour,
          .viewport_size = viewport.size(),
          .first_row = 0,
          .opacity = pass.opacity,
          .viewport_corner = {viewport.corner(), 0, 0},
          .extra = pass.extra};
}

PassState::PassState() {
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthFunc(GL_LEQUAL);
}

void PassState::begin(const scene::Pass& pass, int target_height) {
  const scene::Rect viewport = snapped(pass.camera.viewport);
  const glm::ivec4 area = from_bottom_left(viewport, target_height);
  if (viewport_.changes_to(area)) glViewport(area.x, area.y, area.z, area.w);
  clip_to(pass.clip ? from_bottom_left(snapped(*pass.clip).overlap(viewport), target_height) : area);
  if (const auto& colour = pass.background) {
    if (background_.changes_to(*colour)) glClearColor(colour->x, colour->y, colour->z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  if (tests_depth_.changes_to(pass.depth_test)) (pass.depth_test ? glEnable : glDisable)(GL_DEPTH_TEST);
  if (pass.depth_test) {
    write_depth(true);
    glClear(GL_DEPTH_BUFFER_BIT);
  }
}

void PassState::clip_to(glm::ivec4 area) {
  if (scissor_.changes_to(area)) glScissor(area.x, area.y, area.z, area.w);
}

void PassState::write_depth(bool on) {
  if (writes_depth_.changes_to(on)) glDepthMask(on ? GL_TRUE : GL_FALSE);
}

}  // namespace render
