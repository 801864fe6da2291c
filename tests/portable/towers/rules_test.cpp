#include "towers/rules/rules.h"

#include <gtest/gtest.h>

#include "support/samples.h"
#include "towers/bot.h"
#include "towers/rules/building.h"

namespace towers {
namespace {

using Kind = Event::Kind;

class Field : public testing::Test {
 protected:
  void order(Command command, Point at = {}, TowerKind kind = TowerKind::gun) {
    events.clear();
    step(state, {command, at.x, at.y, kind}, events);
  }
  void run(int ticks) {
    for (; ticks > 0; --ticks) order(Command::none);
  }
  // A wall down the field, in which the top cell is left open.
  void build_wall(int x) {
    for (int y = 1; y < side; y += 2) order(Command::build, {x, y});
  }
  Creep& add_creep(Point at, CreepKind kind = CreepKind::plain, std::int64_t health = 1'000'000) {
    const Point to = kind == CreepKind::flying ? state.exit() : at;
    return state.creeps.emplace_back(
        Creep{.id = ++state.creeps_ever, .kind = kind, .wave = 30, .from = at, .to = to, .health = health});
  }
  void expect_refusal(Point at, Objection objection) {
    const std::pair before(state.gold, state.towers.size());
    order(Command::build, at);
    EXPECT_EQ(std::pair(events.at(0).kind, events.at(0).objection), std::pair(Kind::refused, objection));
    EXPECT_EQ(std::pair(state.gold, state.towers.size()), before);
  }
  // What one beat of a lone tower does to each creep.
  std::vector<std::int64_t> damage_by(TowerKind kind, Targeting targeting = Targeting::first) {
    State trial = state;
    trial.paused = false;
    trial.towers.push_back({.at = {10, 10}, .kind = kind, .targeting = targeting});
    trial.forget_maze();
    step(trial, {}, events);
    std::vector<std::int64_t> damage;
    for (std::size_t i = 0; i < state.creeps.size(); ++i)
      damage.push_back(state.creeps[i].health - trial.creeps[i].health);
    return damage;
  }

  State state{.paused = true, .gold = 1000};
  Events events;
};

using Damage = std::vector<std::int64_t>;

TEST_F(Field, ATowerThatWouldCloseTheLastRouteFromEitherGateIsRefused) {
  state.map = 1;
  for (const Point at : {Point{0, 24}, Point{0, 27}, Point{2, 23}, Point{2, 27}}) order(Command::build, at);
  expect_refusal({1, 25}, Objection::occupied);
  expect_refusal({2, 25}, Objection::blocks_route);
  expect_refusal({33, 16}, Objection::blocks_route);
  expect_refusal({34, 0}, Objection::off_field);
}

TEST_F(Field, ATowerMayNeitherStandOnACreepNorWallOneIn) {
  add_creep({0, 0});
  expect_refusal({0, 0}, Objection::on_creep);
  order(Command::build, {2, 0});
  expect_refusal({0, 2}, Objection::traps_creep);
}

TEST_F(Field, NothingSlipsBetweenTowersThatTouchAtACorner) {
  // A zigzag from the top edge, in which each tower meets the next only at a corner.
  for (int y = 0; y <= 30; y += 2) order(Command::build, {y % 4 == 0 ? 10 : 12, y});
  const std::vector<Point> route = state.maze().route({0, 17});
  EXPECT_EQ(std::count(route.begin(), route.end(), Point{12, 32}), 1);
  order(Command::build, {14, 31});
  expect_refusal({16, 33}, Objection::blocks_route);
}

TEST_F(Field, CreepsTurnAtOnceAndNeverCrossATower) {
  core::Random random(1);
  state = {.gold = 100'000, .lives = 10'000, .wave = 1};
  int built = 0;
  for (int tick = 0; tick < 6000; ++tick) {
    if (tick % 40 == 0) add_creep({0, 17});
    const Point ahead = state.creeps[random.below(static_cast<int>(state.creeps.size()))].to +
                        Point{random.between(-2, 2), random.between(-2, 1)};
    order(random.chance(0.3) ? Command::build : Command::sell, ahead, TowerKind::booster);
    built += !events.empty() && events[0].kind == Kind::built ? 1 : 0;
    for (const Creep& creep : state.creeps) {
      const Point at = creep.position();
      ASSERT_TRUE(creep.flies() || state.tower_on({at.x / units_per_cell, at.y / units_per_cell}) == nullptr);
      ASSERT_TRUE(creep.flies() || state.maze().cost(creep.to));
    }
  }
  EXPECT_GT(built, 200);
}

TEST_F(Field, FirstMeansFurthestAlongTheRouteNotNearestTheExit) {
  for (int y = 1; y < side; y += 2) state.towers.push_back({{12, y}, TowerKind::flak});
  add_creep({11, 13}, CreepKind::plain, 2'000'000);  // Nearer the exit, but the way round is by the top.
  add_creep({9, 9});
  EXPECT_EQ(damage_by(TowerKind::gun, Targeting::first), (Damage{0, 4}));
  EXPECT_EQ(damage_by(TowerKind::gun, Targeting::last), (Damage{4, 0}));
  EXPECT_EQ(damage_by(TowerKind::gun, Targeting::strongest), (Damage{4, 0}));
  EXPECT_EQ(damage_by(TowerKind::gun, Targeting::nearest), (Damage{0, 4}));
}

TEST_F(Field, EachTowerHasItsOwnJob) {
  add_creep({13, 11});
  add_creep({13, 10});
  add_creep({8, 10}, CreepKind::flying);
  add_creep({18, 11}, CreepKind::armoured);
  EXPECT_EQ(damage_by(TowerKind::gun), (Damage{4, 0, 0, 0}));
  EXPECT_EQ(damage_by(TowerKind::mortar), (Damage{13, 13, 0, 0}));
  EXPECT_EQ(damage_by(TowerKind::frost), (Damage{2, 2, 2, 0}));
  EXPECT_EQ(damage_by(TowerKind::rail), (Damage{0, 0, 0, 50}));
  EXPECT_EQ(damage_by(TowerKind::flak), (Damage{0, 0, 22, 0}));
  state.towers.push_back({{10, 12}, TowerKind::booster});
  EXPECT_EQ(damage_by(TowerKind::rail), (Damage{0, 0, 0, 65}));
  state.creeps = {};
  add_creep({13, 11}, CreepKind::armoured);
  EXPECT_EQ(damage_by(TowerKind::mortar), Damage{1});
}

TEST_F(Field, FrostSlowsAndSplittersLeaveASwarm) {
  state.paused = false;
  order(Command::build, {10, 10}, TowerKind::frost);
  add_creep({12, 12});
  add_creep({12, 30});
  add_creep({12, 11}, CreepKind::splitting, 1);
  run(10);
  EXPECT_LT(state.creeps[0].progress, state.creeps[1].progress * 3 / 4);
  EXPECT_EQ(state.creeps.size(), 2U + splinters_per_creep);
}

TEST_F(Field, UndoIsFreeUntilATowerHasFiredAndJugglingCostsTimeAndMoney) {
  order(Command::build, {10, 10}, TowerKind::mortar);
  order(Command::upgrade, {10, 10});
  order(Command::sell, {11, 11});
  EXPECT_EQ(std::pair(state.gold, state.towers.size()), std::pair(1000, std::size_t{0}));

  order(Command::build, {10, 10}, TowerKind::mortar);
  add_creep({9, 9}, CreepKind::boss);
  order(Command::pause);
  order(Command::sell, {10, 10});
  order(Command::sell, {10, 10});
  EXPECT_EQ(state.gold, 1000 - 25 + 12);
  run(dismantling_beats - 3);
  EXPECT_FALSE(state.maze().grid.is_open({10, 10}));
  run(1);
  EXPECT_TRUE(state.maze().grid.is_open({10, 10}));
}

TEST_F(Field, ThereAreThreeUpgrades) {
  order(Command::build, {10, 10});
  for (int i = 0; i < 5; ++i) order(Command::upgrade, {10, 10});
  EXPECT_EQ(std::pair(state.towers[0].level, state.gold), std::pair(3, 1000 - 5 - 15 - 35 - 80));
}

TEST_F(Field, TheFirstWaveWaitsAndCallingTheNextEarlyPays) {
  state.lives = 100;
  order(Command::pause);
  run(2000);
  EXPECT_EQ(state.wave, 0);
  order(Command::call_wave);
  order(Command::call_wave);
  EXPECT_EQ(std::pair(state.wave, state.gold), std::pair(2, 1013));
  run(beats_between_waves);
  EXPECT_EQ(state.wave, 3);
}

TEST_F(Field, FourTimesTheSpeedIsTheSameGame) {
  build_wall(10);
  order(Command::call_wave);
  State quick = state;
  quick.paused = state.paused = false;
  quick.speed = 4;
  run(1200);
  for (int tick = 0; tick < 300; ++tick) step(quick, {}, events);
  quick.speed = 1;
  EXPECT_EQ(play::to_json(quick), play::to_json(state));
}

bool wins(int map, Strategy strategy, core::Seed seed) {
  State state = new_game(map, difficulty_percent[1]);
  Bot bot(seed, strategy);
  for (Events events; !state.finished() && !state.has_won; events.clear()) step(state, bot.think(state), events);
  return state.has_won;
}

TEST(Balance, OnNormalAGoodMazeWithMixedTowersWins) {
  for (core::Seed seed = 0; seed < 4; ++seed) EXPECT_TRUE(wins(static_cast<int>(seed % 2), {}, seed)) << seed;
}

TEST(Balance, OnNormalNoMazeOrAnyOneKindAloneLoses) {
  for (core::Seed seed = 0; seed < 2; ++seed) {
    EXPECT_FALSE(wins(0, {.makes_maze = false}, seed));
    for (int kind = 0; kind < tower_kind_count; ++kind)
      EXPECT_FALSE(wins(0, {.only_kind = static_cast<TowerKind>(kind)}, seed)) << kind;
  }
}

}  // namespace
}  // namespace towers
