#pragma once

#include "bat/rules/forest.h"

namespace bat {

constexpr int ticks_per_second = 60;
constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr int night_ticks = 120 * ticks_per_second;
constexpr int last_night = 99;

struct Bat {
  Point at{0};
  double heading = 0;
  double pitch = 0;
  double turning = 0;  // Radians a second.
  double speed = 0;
  Point rebound{0};  // A velocity that dies away, after a crash.

  void fields(auto& field) {
    field("at", at);
    field("heading", heading);
    field("pitch", pitch);
    field("turning", turning);
    field("speed", speed);
    field("rebound", rebound);
  }

  Point forward() const { return facing(heading, pitch); }
};

// A chirp's wave. It keeps the origin and the settings that it left with.
struct Pulse {
  static constexpr double speed = 42;

  Point origin{0};
  double range = 0;
  double glow_seconds = 0;  // How long what it has passed stays lit.
  bool silent = false;
  int age = 0;

  void fields(auto& field) {
    field("origin", origin);
    field("range", range);
    field("glow_seconds", glow_seconds);
    field("silent", silent);
    field("age", age);
  }

  double travelled() const { return age * tick_seconds * speed; }
};
constexpr std::size_t most_pulses = 3;

// How a haunt differs from the way it was grown.
struct Disturbance {
  int haunt = 0;
  Point home{0};
  int eaten = 0;  // A bit for each member.
  std::optional<int> startled_at{};

  void fields(auto& field) {
    field("haunt", haunt);
    field("home", home);
    field("eaten", eaten);
    field("startled_at", startled_at);
  }
};

struct Owl {
  enum class Mood { hunting, swooping, leaving };

  Mood mood = Mood::hunting;
  int ticks = 0;  // In this mood.
  Point at{0};
  Point direction{0};  // Shorter than 1 in a slow swoop.
  Point quarry{0};     // Where it expects the bat to be.
  int ticks_since_heard = 0;

  void fields(auto& field) {
    field("mood", mood);
    field("ticks", ticks);
    field("at", at);
    field("direction", direction);
    field("quarry", quarry);
    field("ticks_since_heard", ticks_since_heard);
  }
};
constexpr std::array<std::string_view, 3> names(Owl::Mood /*tag*/) { return {"hunting", "swooping", "leaving"}; }

enum class Upgrade { sight, chirp, agility, stamina };
constexpr int upgrade_kinds = 4;
constexpr int top_level = 4;

// One night's doings, for the summary at dawn.
struct Tally {
  std::array<int, insect_kinds> caught{};
  int best_chain = 0;
  int chirps = 0;
  int dashes = 0;
  int crashes = 0;
  int owl_strikes = 0;
  int dawn_bonus = 0;

  void fields(auto& field) {
    field("caught", caught);
    field("best_chain", best_chain);
    field("chirps", chirps);
    field("dashes", dashes);
    field("crashes", crashes);
    field("owl_strikes", owl_strikes);
    field("dawn_bonus", dawn_bonus);
  }
};

// All that begins afresh at dusk. Counters of ticks run down to 0.
struct Flight {
  int ticks = 0;
  Bat bat{};
  double energy = 0;
  double sight = 0;  // In metres. It eases towards what the upgrades and power-ups give.
  double noise = 0;  // At 1 it wakes the owl.
  int chirp_wait = 0;
  int dash_wait = 0;
  int reeling = 0;  // After a blow, during which no crash hurts.
  int chain = 0;
  int chain_ticks = 0;
  std::array<int, power_kinds> power_ticks{};
  std::vector<Pulse> pulses{};
  std::vector<Disturbance> disturbances{};
  std::optional<Owl> owl{};
  Tally tally{};

  void fields(auto& field) {
    field("ticks", ticks);
    field("bat", bat);
    field("energy", energy);
    field("sight", sight);
    field("noise", noise);
    field("chirp_wait", chirp_wait);
    field("dash_wait", dash_wait);
    field("reeling", reeling);
    field("chain", chain);
    field("chain_ticks", chain_ticks);
    field("power_ticks", power_ticks);
    field("pulses", pulses);
    field("disturbances", disturbances);
    field("owl", owl);
    field("tally", tally);
  }

  int& ticks_of(Prey power) { return power_ticks[static_cast<int>(power) - insect_kinds]; }
  bool has(Prey power) const { return power_ticks[static_cast<int>(power) - insect_kinds] > 0; }
};

struct State {
  core::Seed seed = 0;
  bool drifting = false;  // With no hunger, harm or owl.
  int night = 1;
  std::int64_t score = 0;
  int larder = 0;  // Insects caught and not yet spent on upgrades.
  std::array<int, upgrade_kinds> levels{};
  Flight flight{};

  void fields(auto& field) {
    field("seed", seed);
    field("drifting", drifting);
    field("night", night);
    field("score", score);
    field("larder", larder);
    field("levels", levels);
    field("flight", flight);
  }

  int level(Upgrade upgrade) const { return levels[static_cast<int>(upgrade)]; }
  bool is_dawn() const { return flight.ticks == night_ticks; }
  bool exhausted() const { return flight.energy <= 0; }
  bool finished() const { return exhausted() || (is_dawn() && night == last_night); }

  // Derived, and never saved. Copies of a state share what has been grown.
  Forest forest() const { return {seed, night, *grown}; }
  std::shared_ptr<Forest::Store> grown = std::make_shared<Forest::Store>();
};

constexpr int full_tilt = 16;

// At dawn, the first four buy that upgrade.
enum class Order { none, sight, chirp, agility, stamina, fly_on };
constexpr std::array<std::string_view, 6> names(Order /*tag*/) {
  return {"none", "sight", "chirp", "agility", "stamina", "fly_on"};
}
constexpr Order order_for(Upgrade upgrade) { return static_cast<Order>(static_cast<int>(upgrade) + 1); }

struct Input {
  int turn = 0;  // Right, up to full_tilt.
  int climb = 0;
  bool chirp = false;
  bool dash = false;
  Order order = Order::none;

  void fields(auto& field) {
    field("turn", turn);
    field("climb", climb);
    field("chirp", chirp);
    field("dash", dash);
    field("order", order);
  }
};

struct Event {
  enum class Kind {
    chirped,
    dashed,
    caught,
    startled,
    crashed,
    shielded,
    owl_woke,
    owl_swooped,
    owl_struck,
    dawn,
    bought,
    refused,
    dusk,
    exhausted
  };
  Kind kind = Kind::chirped;
  Point at{0};
  int amount = 0;  // Points won, or energy lost.
  Prey prey = Prey::gnat;
};

using Events = std::vector<Event>;

}  // namespace bat
