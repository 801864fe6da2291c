#include "bat/view/sprites.h"

namespace bat {
namespace {

// Draws pills in a sprite's own units, with y down.
struct Brush {
  Vec3 at;
  float size;
  float opacity;
  const scene::Camera& camera;
  scene::DrawList& list;

  void pill(Vec2 from, Vec2 to, float radius, Colour colour, float blur = 0) const {
    const Vec2 middle = (from + to) / 2.0f;
    list.add(scene::Shape{.centre = at + (camera.right * middle.x + camera.down * middle.y) * size,
                          .angle = std::atan2(to.y - from.y, to.x - from.x),
                          .half_size = Vec2(glm::distance(from, to) / 2 + radius, radius) * size,
                          .radius = radius * size,
                          .fill = faded(colour, opacity),
                          .blur = blur * size});
  }
  void dot(Vec2 centre, float radius, Colour colour, float blur = 0) const {
    pill(centre, centre, radius, colour, blur);
  }
  // With its mirror image.
  void pair(Vec2 from, Vec2 to, float radius, Colour colour) const {
    for (const Vec2 mirror : {Vec2(-1, 1), Vec2(1, 1)}) pill(from * mirror, to * mirror, radius, colour);
  }
};

constexpr Colour gauze = rgb(0xffffff, 0.55f);
constexpr Colour husk = rgb(0x2a1408);

void draw_gnat(const Brush& brush, Colour colour, float seconds) {
  brush.dot({0, 0}, 0.8f, faded(colour, 0.35f), 0.8f);
  brush.pair({0.25f, -0.1f}, {0.6f, -0.1f + 0.3f * std::sin(seconds * 47)}, 0.17f, gauze);
  brush.pill({0, -0.15f}, {0, 0.42f}, 0.15f, colour);
  brush.dot({0, -0.3f}, 0.2f, colour);
}

void draw_firefly(const Brush& brush, Colour colour, float seconds) {
  brush.dot({0, 0.2f}, 1.3f, faded(colour, 0.4f + 0.15f * std::sin(seconds * 3)), 1.3f);
  brush.pair({0.1f, -0.3f}, {0.55f, -0.4f + 0.2f * std::sin(seconds * 31)}, 0.13f, gauze);
  brush.pill({0, -0.5f}, {0, -0.1f}, 0.15f, husk);
  brush.pill({0, 0.1f}, {0, 0.3f}, 0.25f, glm::mix(colour, scene::white, 0.5f));
}

void draw_moth(const Brush& brush, Colour colour, float seconds) {
  const Vec2 spread(0.65f + 0.35f * std::sin(seconds * 17), 1);
  brush.pair(Vec2(0.25f, 0.2f) * spread, Vec2(0.48f, 0.45f) * spread, 0.25f, glm::mix(colour, husk, 0.25f));
  brush.pair(Vec2(0.3f, -0.1f) * spread, Vec2(0.75f, -0.35f) * spread, 0.3f, colour);
  brush.pair(Vec2(0.7f, -0.32f) * spread, Vec2(0.7f, -0.32f) * spread, 0.11f, rgb(0x8a2f68));
  brush.pair({0.03f, -0.4f}, {0.22f, -0.8f}, 0.03f, colour);
  brush.pill({0, -0.35f}, {0, 0.4f}, 0.11f, moonlight);
}

void draw_beetle(const Brush& brush, Colour colour, float seconds) {
  brush.pair({0.3f, -0.05f}, {0.95f, 0.1f + 0.25f * std::sin(seconds * 39)}, 0.17f, gauze);
  for (const float leg : {-0.2f, 0.3f, 0.7f}) brush.pair({0.3f, leg * 0.6f}, {0.62f, leg * 1.2f}, 0.035f, colour);
  brush.pair({0.14f, -0.55f}, {0.24f, -0.9f}, 0.05f, colour);
  brush.dot({0, -0.42f}, 0.26f, glm::mix(colour, husk, 0.4f));
  brush.pill({0, 0}, {0, 0.3f}, 0.42f, colour);
  brush.pill({0, -0.35f}, {0, 0.68f}, 0.025f, husk);
  brush.pill({-0.2f, -0.08f}, {-0.22f, 0.15f}, 0.06f, gauze);
}

// An eye, chevrons, a shield and a bar: each reads without its colour.
void draw_power(const Brush& brush, Prey power, Colour colour) {
  brush.dot({0, 0}, 1.15f, faded(colour, 0.5f), 0.5f);
  brush.dot({0, 0}, 0.92f, colour);
  brush.dot({0, 0}, 0.82f, night_sky);
  if (power == Prey::sight) {
    for (const float lid : {-0.36f, 0.36f}) brush.pair({0.58f, 0}, {0, lid}, 0.06f, colour);
    brush.dot({0, 0}, 0.17f, colour);
  } else if (power == Prey::speed) {
    for (const float y : {-0.42f, 0.0f}) brush.pair({0, y}, {0.38f, y + 0.36f}, 0.08f, colour);
  } else if (power == Prey::shield) {
    brush.pair({0, -0.48f}, {0.38f, -0.34f}, 0.07f, colour);
    brush.pair({0.38f, -0.34f}, {0.33f, 0.2f}, 0.07f, colour);
    brush.pair({0.33f, 0.2f}, {0, 0.52f}, 0.07f, colour);
  } else {
    brush.pill({-0.45f, 0}, {0.45f, 0}, 0.12f, colour);
  }
}

}  // namespace

void draw_prey(Prey prey, Vec3 at, float size, float opacity, float seconds, const scene::Camera& camera,
               scene::DrawList& list) {
  const Brush brush{at, size, opacity, camera, list};
  const Colour colour = colour_of(prey);
  if (prey == Prey::moth || prey == Prey::beetle) brush.dot({0, 0}, 1.2f, faded(colour, 0.28f), 1.1f);
  switch (prey) {
    case Prey::gnat: return draw_gnat(brush, colour, seconds);
    case Prey::firefly: return draw_firefly(brush, colour, seconds);
    case Prey::moth: return draw_moth(brush, colour, seconds);
    case Prey::beetle: return draw_beetle(brush, colour, seconds);
    default: return draw_power(brush, prey, colour);
  }
}

}  // namespace bat
