#pragma once

#include <span>

#include "billiards/table.h"

namespace billiards {

struct Event {
  // In a transition a ball starts to roll, or stops.
  enum class Kind { transition, ball, cushion, pocket };
  double time = 0;
  Kind kind = Kind::transition;
  int ball = 0;
  int other = 0;     // The other ball, or the pocket.
  double speed = 0;  // Of the impact.
  Vec2 at{0};        // Where the ball is.
};

struct Shot {
  std::vector<Ball> rest;  // A pocketed ball is where it dropped.
  std::vector<Event> events{};
  std::vector<std::vector<Motion>> paths{};  // Of each ball, if asked for.

  double seconds() const { return events.empty() ? 0 : events.back().time; }
  // Needs the paths.
  Ball ball_at(std::size_t ball, double time) const;
};

enum class Keep { outcome, paths };

// Runs until every ball has stopped or dropped, from event to event at their exact times. The balls must be on the
// table and not overlap; those already pocketed take no part.
Shot simulate(std::span<const Ball> balls, Keep keep = Keep::outcome, const Table& table = pool_table(),
              const Physics& physics = {});

}  // namespace billiards
