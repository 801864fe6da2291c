#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/vec.h"

namespace scene {

using core::Vec2;
using core::Vec3;
using core::Vec4;

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

// The unit vector at an angle from the x axis.
inline Vec2 heading(float radians) { return {std::cos(radians), std::sin(radians)}; }

// Axis-aligned, with y down.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  bool operator==(const Rect&) const = default;

  static Rect around(Vec2 centre, Vec2 size) { return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}; }

  Vec2 corner() const { return {x, y}; }
  Vec2 size() const { return {width, height}; }
  Vec2 centre() const { return corner() + size() / 2.0f; }
  float right() const { return x + width; }
  float bottom() const { return y + height; }
  bool contains(Vec2 point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }

  Rect inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
  Rect scaled(float by) const { return {x * by, y * by, width * by, height * by}; }
  Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }

  // The largest rectangle of that shape that fits, centred.
  Rect letterbox(Vec2 shape) const { return around(centre(), shape * std::min(width / shape.x, height / shape.y)); }

  Rect overlap(const Rect& other) const {
    const Vec2 from = glm::max(corner(), other.corner());
    const Vec2 to = glm::max(from, glm::min(corner() + size(), other.corner() + other.size()));
    return {from.x, from.y, to.x - from.x, to.y - from.y};
  }
};

}  // namespace scene
