#include "scene/draw_list.h"

#include <cassert>

namespace scene {

void DrawList::reset() {
  passes.clear();
  batches.clear();
  shapes.clear();
  strokes.clear();
  limbs.clear();
  spheres.clear();
  mesh_instances.clear();
  labels.clear();
}

void DrawList::add(const Shape& shape, Style style) {
  extend_batch(Kind::shape, style, shapes.size());
  shapes.push_back(shape);
}

void DrawList::add(const Stroke& stroke, Style style) {
  extend_batch(Kind::stroke, style, strokes.size());
  strokes.push_back(stroke);
}

void DrawList::add(const Limb& limb, Style style) {
  extend_batch(Kind::limb, style, limbs.size());
  limbs.push_back(limb);
}

void DrawList::add(const Sphere& sphere, Style style) {
  extend_batch(Kind::sphere, style, spheres.size());
  spheres.push_back(sphere);
}

void DrawList::add(const std::shared_ptr<const Mesh>& mesh, const MeshInstance& instance, Style style) {
  extend_batch(Kind::mesh, style, mesh_instances.size(), mesh);
  mesh_instances.push_back(instance);
}

void DrawList::add(Label label) {
  extend_batch(Kind::label, {}, labels.size());
  labels.push_back(std::move(label));
}

void DrawList::write_lines(std::string_view text, Vec2 at, float size, Colour colour, float width, float line_height) {
  std::vector<std::string> lines = wrap(text, {}, size, width);
  at.y -= line_height * (static_cast<float>(lines.size()) + 1) / 2;
  for (std::string& line : lines) write(std::move(line), at += Vec2(0, line_height), size, colour, width);
}

void DrawList::extend_batch(Kind kind, Style style, std::size_t index, const std::shared_ptr<const Mesh>& mesh) {
  assert(!passes.empty() && "begin a pass before adding to it");
  const std::size_t pass = passes.size() - 1;
  if (!batches.empty()) {
    Batch& last = batches.back();
    if (last.pass == pass && last.kind == kind && last.style == style && last.mesh == mesh) {
      ++last.count;
      return;
    }
  }
  batches.push_back({kind, style, mesh, pass, index, 1});
}

}  // namespace scene
