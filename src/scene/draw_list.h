#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "scene/camera.h"
#include "scene/primitives.h"

namespace scene {

struct Light {
  Vec3 towards{0, 0, -1};  // A unit vector to the light.
  float ambient = 0.3f;
  Colour colour = white;
};

// Things fade into `colour`, as far as its opacity allows, between two distances from the eye.
struct Fog {
  Colour colour = clear;
  float begins = 0;
  float ends = 1;
};

struct Pass {
  Camera camera;
  std::optional<Colour> background{};
  std::optional<Rect> clip{};  // In pixels.
  bool depth_test = false;     // Otherwise later things cover earlier ones.
  float opacity = 1;
  Light light{};
  Fog fog{};
  std::array<Vec4, 7> extra{};  // For its materials, as PASS_EXTRA(index).
};

enum class Kind { shape, stroke, limb, sphere, mesh, label };

// A run of primitives of one kind, drawn by one call.
struct Batch {
  Kind kind;
  Style style;
  std::shared_ptr<const Mesh> mesh;
  std::size_t pass;
  std::size_t first;
  std::size_t count;
};

// One frame's picture as plain data, in drawing order.
class DrawList {
 public:
  void reset();

  // What is added next belongs to this pass.
  void begin(const Pass& pass) { passes.push_back(pass); }

  void add(const Shape& shape, Style style = {});
  void add(const Stroke& stroke, Style style = {});
  void add(const Limb& limb, Style style = {});
  void add(const Sphere& sphere, Style style = {});
  void add(const std::shared_ptr<const Mesh>& mesh, const MeshInstance& instance, Style style = {});
  void add(Label label);
  // A label in the plain lettering, on a flat page.
  void write(std::string text, Vec2 at, float size, Colour colour, float max_width = 0, Align align = Align::centre) {
    add(Label{std::move(text), {at, 0}, size, colour, align, {}, max_width});
  }
  // The same in as many lines as the width takes, all centred on a point.
  void write_lines(std::string_view text, Vec2 at, float size, Colour colour, float width, float line_height);

  std::vector<Pass> passes;
  std::vector<Batch> batches;
  std::vector<Shape> shapes;
  std::vector<Stroke> strokes;
  std::vector<Limb> limbs;
  std::vector<Sphere> spheres;
  std::vector<MeshInstance> mesh_instances;
  std::vector<Label> labels;

 private:
  void extend_batch(Kind kind, Style style, std::size_t index, const std::shared_ptr<const Mesh>& mesh = {});
};

}  // namespace scene
