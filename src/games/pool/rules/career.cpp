#include "pool/rules/career.h"

#include <algorithm>

#include "pool/rules/sighting.h"

namespace pool {
namespace {

constexpr Experience even(int amount) { return {amount, amount, amount, amount, amount, amount}; }

}  // namespace

Skill skill_for(const Rack& rack, double aim) {
  if (rack.is_break) return Skill::breaks;
  const Intention meant = intention_of(rack.balls, aim);
  if (!meant.direct) return Skill::banks;
  if (glm::dot(meant.object_direction, billiards::direction_of(aim)) < 0.7) return Skill::thin_cuts;
  const Vec2 pocket = billiards::pool_table().pockets[meant.pocket].mouth;
  const double length = glm::distance(rack.balls[0].at(), meant.contact.at) + glm::distance(meant.contact.at, pocket);
  return length > 1.4 ? Skill::long_pots : Skill::short_pots;
}

bool uses_spin(const billiards::Stroke& stroke) { return glm::length(stroke.tip) > 0.15; }

Wobble wobble_of(const Player& player, Skill skill, const billiards::Stroke& stroke) {
  if (!player.experience) return {};
  const auto rawness = [&player](Skill of) { return 1 - mastery((*player.experience)[static_cast<std::size_t>(of)]); };
  const double from_spin = glm::length(stroke.tip) * rawness(Skill::spin);
  return {0.0007 + 0.012 * rawness(skill) + 0.008 * from_spin, 0.015 + 0.09 * rawness(skill),
          0.008 + 0.04 * rawness(Skill::spin)};
}

const Rival& computer_of_strength(int strength) {
  static constexpr std::array<Rival, strength_count> all{{{"Beginner", "", even(0), 0, 2},
                                                          {"Regular", "", even(220), 1, 2},
                                                          {"Shark", "", even(900), 2, 2},
                                                          {"Master", "", even(12000), 3, 2}}};
  return all[std::clamp(strength, 0, strength_count - 1)];
}

// Experience is in the order: short, long, thin, banks, spin, breaks.
const Rival& rival_on_rung(int rung) {
  static constexpr std::array<Rival, ladder_length> ladder{{
      {"The Rookie", "as new as you", even(0), 0, 2},
      {"The Hammer", "breaks hard, misses close", {0, 120, 0, 40, 0, 2000}, 0, 2},
      {"The Tapper", "deadly close, lost far off", {900, 10, 60, 20, 60, 20}, 1, 2},
      {"The Sniper", "long pots, but no cuts", {160, 1500, 30, 60, 60, 200}, 1, 2},
      {"The Razor", "cuts anything, cannot spin", {400, 250, 2500, 150, 10, 200}, 2, 3},
      {"The Geometer", "loves a cushion", {600, 350, 500, 5000, 400, 100}, 2, 3},
      {"The Conjuror", "all spin, a weak break", {1500, 700, 1200, 700, 8000, 50}, 3, 3},
      {"The Champion", "no weakness", even(6000), 3, 4},
  }};
  return ladder[std::clamp(rung, 0, ladder_length - 1)];
}

}  // namespace pool
