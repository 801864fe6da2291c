#include "snake/view/figures.h"

namespace snake {
namespace {

using scene::Rect;
using scene::rgb;

struct Doodle {
  scene::Colour crayon;
  std::vector<std::vector<Vec2>> paths;  // Within a square from -1 to 1.
};

const std::array<Doodle, 6> doodles{{
    {rgb(0xe8a33d),  // house
     {{{-.6, -.1}, {-.6, .7}, {.6, .7}, {.6, -.1}},
      {{-.8, 0}, {0, -.75}, {.8, 0}},
      {{-.18, .7}, {-.18, .2}, {.18, .2}, {.18, .7}}}},
    {rgb(0xf0cf3a),  // star
     {{{0, -.78}, {.47, .68}, {-.76, -.22}, {.76, -.22}, {-.47, .68}, {0, -.78}}}},
    {rgb(0x6fb1dd),  // boat
     {{{-.75, .3}, {.75, .3}, {.45, .68}, {-.45, .68}, {-.75, .3}}, {{0, .3}, {0, -.78}, {.6, .08}, {0, .08}}}},
    {rgb(0xb48ad6),  // cat
     {{{-.62, -.72},
       {-.25, -.35},
       {.25, -.35},
       {.62, -.72},
       {.66, .25},
       {.3, .66},
       {-.3, .66},
       {-.66, .25},
       {-.62, -.72}},
      {{-.28, -.05}, {-.28, .1}},
      {{.28, -.05}, {.28, .1}},
      {{-.2, .42}, {0, .28}, {.2, .42}}}},
    {rgb(0x8fa3ad),  // mountains
     {{{-.8, .62}, {-.22, -.62}, {.36, .62}, {-.8, .62}},
      {{.14, .12}, {.42, -.24}, {.8, .62}, {.36, .62}},
      {{-.45, -.15}, {-.22, 0}, {0, -.15}}}},
    {rgb(0xee8fa8),  // fish
     {{{-.78, 0}, {-.4, -.38}, {.1, -.38}, {.78, .36}, {.78, -.36}, {.1, .38}, {-.4, .38}, {-.78, 0}},
      {{-.42, -.1}, {-.38, -.08}}}},
}};

const Doodle& doodle_of(const State& state, std::size_t index) {
  return doodles[(index + state.obstacles.front()) % doodles.size()];
}

core::Seed seed_of(int leaf, Cell cell) { return (static_cast<core::Seed>(leaf) << 16) + 0x8000 + cell; }

void draw_eye(const State& state, Vec2 at, Pen& pen, scene::DrawList& list) {
  constexpr float radius = 0.21f;
  list.add(scene::disc({at, 0}, radius, scene::white));
  pen.ring(at, radius);
  if (state.phase == Phase::crashed) {
    for (const float slant : {-0.11f, 0.11f}) pen.line(at - Vec2(0.11f, slant), at + Vec2(0.11f, slant));
  } else {
    // It looks where it has been told to go, which answers a key before the next step does.
    list.add(scene::disc({at + vector_of(state.final_heading()) * 0.08f, 0}, 0.11f, rgb(0x15151c)));
  }
}

void draw_face(const State& state, int leaf, scene::DrawList& list) {
  const Vec2 head = centre_of(state.body.front());
  const Vec2 ahead = vector_of(state.heading);
  const Vec2 side(-ahead.y, ahead.x);
  const bool hungry = state.food && glm::distance(centre_of(*state.food), head) < 3.5f;
  if (state.phase != Phase::crashed && (hungry || leaf % 7 < 2)) {
    Pen tongue(list, seed_of(leaf, 1), ink::red, 0.06f, 0.12f);
    const Vec2 fork = head + ahead * 0.8f;
    tongue.line(head + ahead * 0.5f, fork);
    for (const float prong : {-0.12f, 0.12f}) tongue.line(fork, fork + ahead * 0.17f + side * prong);
  }
  Pen pen(list, seed_of(leaf, 0), rgb(0x15151c), 0.045f);
  for (const float offset : {-0.24f, 0.24f}) draw_eye(state, head + ahead * 0.12f + side * offset, pen, list);
}

void draw_apple(Cell cell, int leaf, scene::DrawList& list) {
  constexpr std::array<Vec2, 2> stalk{{{0, -.22f}, {.07f, -.72f}}};
  constexpr std::array<Vec2, 5> foliage{{{.06f, -.56f}, {.2f, -.82f}, {.48f, -.84f}, {.34f, -.6f}, {.06f, -.56f}}};
  constexpr std::array<Vec2, 3> shine{{{-.28f, .04f}, {-.27f, -.15f}, {-.15f, -.26f}}};
  const Vec2 at = centre_of(cell);
  Pen(list, seed_of(leaf, 2), rgb(0x5b3a1e), 0.08f).path(stalk, at);
  Pen(list, seed_of(leaf, 3), rgb(0x2f8a3a), 0.08f).path(foliage, at);
  Pen(list, seed_of(leaf, 4), ink::paper, 0.08f).path(shine, at);
}

}  // namespace

void draw_shading(const State& state, int leaf, scene::DrawList& list) {
  for (std::size_t i = 0; i < state.obstacles.size(); ++i) {
    shade(Rect::around(centre_of(state.obstacles[i]) + 0.5f, Vec2(2)), 0,
          scene::faded(doodle_of(state, i).crayon, 0.8f), leaf, list);
  }
  if (state.food) shade(Rect::around(centre_of(*state.food), Vec2(0.96f)), 0.2f, rgb(0xe5342f), leaf, list);
  // Bands counted from the head travel with it, which shows the way that a long snake runs.
  for (std::size_t i = 0; i < state.body.size(); ++i) {
    const scene::Colour band = i % 3 == 2 ? rgb(0xc9d43c) : rgb(0x4db34a);
    shade(Rect::around(centre_of(state.body[i]), Vec2(1)), 0, i == 0 ? rgb(0x1f8a3c) : band, leaf, list);
  }
}

void draw_details(const State& state, int leaf, scene::DrawList& list) {
  for (std::size_t i = 0; i < state.obstacles.size(); ++i) {
    Pen pen(list, seed_of(leaf, state.obstacles[i] + 10), ink::graphite, 0.07f);
    for (const auto& path : doodle_of(state, i).paths) pen.path(path, centre_of(state.obstacles[i]) + 0.5f, 0.92f);
  }
  if (state.food) draw_apple(*state.food, leaf, list);
  draw_face(state, leaf, list);
}

}  // namespace snake
