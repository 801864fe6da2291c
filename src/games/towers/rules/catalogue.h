#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// What each kind of tower and creep is. Lengths are in units, and times in beats.
namespace towers {

constexpr int units_per_cell = 256;
// The game's own time. At normal speed there is one beat in each tick.
constexpr int beats_per_second = 30;

enum class TowerKind { gun, mortar, frost, rail, flak, booster };
enum class CreepKind { plain, fast, swarm, armoured, flying, splitting, boss };
enum class Targeting { first, last, strongest, nearest };

constexpr std::array<std::string_view, 6> names(TowerKind /*tag*/) {
  return {"gun", "mortar", "frost", "rail", "flak", "booster"};
}
constexpr std::array<std::string_view, 7> names(CreepKind /*tag*/) {
  return {"plain", "fast", "swarm", "armoured", "flying", "splitting", "boss"};
}
constexpr std::array<std::string_view, 4> names(Targeting /*tag*/) { return {"first", "last", "strongest", "nearest"}; }

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names(value)[static_cast<std::size_t>(value)];
}

constexpr auto tower_kind_count = static_cast<int>(names(TowerKind{}).size());
constexpr int top_level = 3;  // Of upgrades.

struct TowerSpec {
  int cost;
  int range;
  int damage;
  int reload;
  bool hits_ground;
  bool hits_air;
};

constexpr TowerSpec spec_of(TowerKind kind) {
  constexpr std::array<TowerSpec, tower_kind_count> specs{{
      {5, 850, 4, 20, true, true},
      {25, 1150, 13, 45, true, false},
      {20, 800, 2, 30, true, true},
      {35, 2300, 50, 60, true, false},
      {25, 1400, 22, 12, false, true},
      {40, 800, 0, 1, false, false},
  }};
  return specs[static_cast<std::size_t>(kind)];
}

constexpr int splash_radius = 400;
constexpr int chill_beats = 45;

constexpr int range_of(TowerKind kind, int level) { return spec_of(kind).range * (10 + level) / 10; }
constexpr int damage_of(TowerKind kind, int level) {
  return spec_of(kind).damage * std::array{2, 5, 12, 30}[level] / 2;
}
// From that level to the next. A gun is cheap as a wall, but no bargain as a weapon.
constexpr int upgrade_cost(TowerKind kind, int level) {
  return (kind == TowerKind::gun ? 10 : spec_of(kind).cost) * std::array{3, 7, 16}[level] / 2;
}
constexpr int boost_percent(int level) { return 30 + 20 * level; }
// The share of its speed that a chilled creep keeps.
constexpr int chill_percent(int level) { return 65 - 8 * level; }

struct CreepSpec {
  int health_percent;
  int speed;
  int count;  // In a wave.
  int gap;    // Between two coming in.
  int lives;  // That it costs on reaching the exit.
};

constexpr CreepSpec spec_of(CreepKind kind) {
  constexpr std::array<CreepSpec, names(CreepKind{}).size()> specs{{
      {100, 20, 14, 18, 1},
      {70, 36, 14, 14, 1},
      {32, 23, 48, 3, 1},
      {130, 15, 10, 26, 1},
      {60, 17, 12, 20, 1},
      {110, 17, 9, 28, 1},
      {1500, 13, 1, 1, 5},
  }};
  return specs[static_cast<std::size_t>(kind)];
}

constexpr int final_wave = 40;
constexpr int last_endless_wave = 150;
constexpr int splinters_per_creep = 3;

constexpr CreepKind kind_of_wave(int wave) {
  using Kind = CreepKind;
  constexpr std::array<Kind, 10> round{Kind::boss,     Kind::plain,  Kind::plain,     Kind::fast, Kind::swarm,
                                       Kind::armoured, Kind::flying, Kind::splitting, Kind::fast, Kind::swarm};
  return wave > 10 && wave % 10 == 2 ? Kind::flying : round[wave % 10];
}

constexpr int count_of_wave(int wave) {
  const int count = spec_of(kind_of_wave(wave)).count;
  return count == 1 ? 1 + wave / 20 : count * (40 + wave) / 50;
}

// Taken off every hit but a rail's. A hit always does at least 1.
constexpr int armour_of(CreepKind kind, int wave) { return kind == CreepKind::armoured ? 1 + wave * wave / 30 : 0; }

constexpr std::int64_t health_of(CreepKind kind, int wave, int percent) {
  std::int64_t tenths = 40 + 25 * wave + 5 * wave * wave + wave * wave * wave / 3;
  for (int beyond = final_wave; beyond < wave; ++beyond) tenths += tenths / 16;
  return 1 + tenths * spec_of(kind).health_percent * percent / 100'000;
}

// A whole wave pays about the same, whatever it is made of.
constexpr int bounty_of(CreepKind kind, int wave) {
  const int count = spec_of(kind).count * (kind == CreepKind::splitting ? 2 : 1);
  return 1 + (18 + 4 * wave) / (kind == CreepKind::boss ? 1 + wave / 20 : count);
}

}  // namespace towers
