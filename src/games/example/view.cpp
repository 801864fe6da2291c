#include "example/view.h"

#include <cmath>

namespace example {
namespace {

using core::Vec2;
using core::Vec3;
using scene::rgb;

const scene::Sound chime{.tones = {{880, 1, 0.06f}}};

Vec3 at_height(const Point& point, float z) { return {point.x, point.y, z}; }

scene::Camera camera_for(const scene::Rect& area) {
  return scene::Camera::perspective(area.letterbox({4, 3}), {0, -12, 10}, {0, -0.8f, 0}, {0, 0, 1},
                                    {.vertical_radians = 0.8f});
}

std::shared_ptr<const scene::Mesh> make_ship() {
  const Vec3 nose(0.9f, 0, 0);
  const Vec3 left(-0.6f, 0.6f, 0);
  const Vec3 right(-0.6f, -0.6f, 0);
  const Vec3 fin(-0.4f, 0, 0.5f);
  auto mesh = std::make_shared<scene::Mesh>();
  mesh->add_polygon({nose, left, fin}, rgb(0xff5544));
  mesh->add_polygon({nose, fin, right}, rgb(0xffcc33));
  mesh->add_polygon({fin, left, right}, rgb(0x4488ff));
  return mesh;
}

}  // namespace

Input View::read(const play::Controls& controls, const State& state) {
  Vec2 thrust = controls.direction() * Vec2(1, -1);
  if (controls.pointer.down)
    thrust = camera_for(controls.area).pick(controls.pointer.at) - Vec2(at_height(state.ship, 0));
  const glm::ivec2 percent = glm::clamp(thrust, -1.0f, 1.0f) * 100.0f;
  return {percent.x, percent.y};
}

void View::react(const State& state, const std::vector<Event>& events, scene::Cues& cues) {
  heading_ = static_cast<float>(std::atan2(state.velocity.y, state.velocity.x));
  if (!events.empty()) cues.push_back({&chime});
}

void View::draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const {
  static const std::shared_ptr<const scene::Mesh> ship = make_ship();
  const scene::Camera flat = scene::Camera::flat(frame.area, frame.area);
  list.begin({flat, rgb(0x101828)});
  list.begin({.camera = camera_for(frame.area), .depth_test = true, .light = {glm::normalize(Vec3(-1, -1, 2))}});
  for (int line = -5; line <= 5; ++line) {
    list.add(scene::Stroke{.from = {line, -5, 0}, .width = 0.03f, .to = {line, 5, 0}, .colour = rgb(0x34507a)});
    list.add(scene::Stroke{.from = {-5, line, 0}, .width = 0.03f, .to = {5, line, 0}, .colour = rgb(0x34507a)});
  }
  const Vec3 position = glm::mix(at_height(previous.ship, 0.1f), at_height(current.ship, 0.1f), frame.blend);
  list.add(ship, {scene::Transform{.origin = position}.turned({0, 0, 1}, heading_)});
  list.add(scene::Sphere{at_height(current.beacon, 0.4f), 0.35f, rgb(0x66ffaa)});

  if (frame.showing == play::Showing::backdrop) return;
  list.begin({flat});
  const float size = frame.area.height / 20;
  list.add(scene::Label{std::to_string(current.score), {frame.area.centre().x, frame.area.y + 1.5f * size, 0}, size});
}

}  // namespace example
