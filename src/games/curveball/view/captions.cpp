#include "curveball/view/captions.h"

#include <fmt/core.h>

#include "curveball/rules/field.h"
#include "curveball/view/court.h"

namespace curveball {
namespace {

using scene::Align;
using scene::Vec2;

constexpr scene::Colour readout_colour = scene::rgb(0x00ffff);
constexpr float readout_size = 6.5f;
constexpr float widest_text = 280;
constexpr std::array<std::string_view, 3> banner_texts{"Accuracy Bonus!", "Curve Bonus!", "Super Curve Bonus!"};

void write(std::string text, Vec2 at, float size, scene::Colour colour, Align align, scene::DrawList& list) {
  list.add(scene::Label{std::move(text), {at, 0}, size, colour, align, lettering(), widest_text});
}

// One dot fewer than the lives, as in the original.
void draw_lives(int lives, float first_x, float spacing, scene::Colour colour, scene::DrawList& list) {
  for (int dot = 0; dot < lives - 1; ++dot) {
    scene::Shape life = scene::disc({first_x + spacing * static_cast<float>(dot), 48, 0}, 2.5f, colour);
    // Pure blue on black is all but invisible to some eyes.
    life.outline = glm::mix(colour, scene::white, 0.55f);
    life.outline_width = 0.5f;
    list.add(life);
  }
}

struct BannerPose {
  float age;
  float drop;
  float opacity;
};

BannerPose banner_pose(float age) {
  constexpr std::array<BannerPose, 5> poses{{{0, 20, 0}, {15, 0, 1}, {30, 0, 0.3f}, {46, 0, 1}, {60, 20, 0}}};
  std::size_t next = 1;
  while (next + 1 < poses.size() && poses[next].age < age) ++next;
  const BannerPose& from = poses[next - 1];
  const BannerPose& to = poses[next];
  const float along = std::clamp((age - from.age) / (to.age - from.age), 0.0f, 1.0f);
  return {age, glm::mix(from.drop, to.drop, along), glm::mix(from.opacity, to.opacity, along)};
}

}  // namespace

scene::Lettering lettering() { return {.small_capitals = true}; }

void draw_banner(const Banner& banner, float extra_age, const scene::Camera& camera, scene::DrawList& list) {
  list.begin({.camera = camera, .clip = camera.pixels_of({0, 188, stage_width, 18})});
  const BannerPose pose = banner_pose(static_cast<float>(banner.age) + extra_age);
  write(std::string(banner_texts[static_cast<std::size_t>(banner.award)]), {175, 196 + pose.drop}, 8.5f,
        scene::faded(scene::white, pose.opacity), Align::centre, list);
}

void draw_readouts(const State& state, scene::DrawList& list) {
  if (state.phase == Phase::card) return;
  write(fmt::format("score: {}", state.score), {67, 35.5f}, readout_size, readout_colour, Align::left, list);
  write(fmt::format("level: {}", state.level), {283, 35.5f}, readout_size, readout_colour, Align::right, list);
  if (state.phase != Phase::over && state.phase != Phase::won) {
    write(fmt::format("bonus: {}", state.time_bonus), {283, 216}, readout_size, readout_colour, Align::right, list);
  }
  draw_lives(state.opponent_lives, 70, 7, opponent_colour, list);
  draw_lives(state.player_lives, 280, -7, player_colour, list);
}

void draw_headline(const State& state, scene::DrawList& list) {
  const auto headline = [&list](std::string text) {
    write(std::move(text), {centre_x, centre_y}, 26, scene::white, Align::centre, list);
  };
  if (state.phase == Phase::card && state.phase_frame >= 1) headline(fmt::format("Level {}", state.level));
  if (state.phase == Phase::over) headline("Game Over");
  if (state.phase == Phase::won) {
    headline("You Win!");
    write("the tunnel has an end after all", {centre_x, 160}, readout_size, readout_colour, Align::centre, list);
  }
}

void draw_serve_prompt(const play::Frame& frame, float opacity, scene::DrawList& list) {
  std::string prompt = fmt::format("cover the ball and press {} to serve", frame.primary_name);
  if (frame.live->device == play::Device::mouse) prompt = "click the ball to serve";
  if (frame.live->device == play::Device::touch) prompt = "drag anywhere to move, lift to serve";
  write(prompt, {centre_x, 238}, readout_size, scene::faded(readout_colour, opacity), Align::centre, list);
}

}  // namespace curveball
