#include "bat/rules/rules.h"

#include <gtest/gtest.h>

#include "bat/bot.h"
#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"
#include "bat/rules/prey.h"
#include "bat/rules/senses.h"

namespace bat {
namespace {

using Kind = Event::Kind;

class BatRules : public testing::Test {
 protected:
  void run(int ticks, const Input& input = {}) {
    for (; ticks > 0; --ticks) step(state, input, events);
  }
  // Holds the bat still, high above the trees.
  void hover(int ticks, const Input& input = {}) {
    for (; ticks > 0; --ticks) {
      flight.bat = {.at = {0, 60, 0}};
      run(1, input);
    }
  }
  std::ptrdiff_t count(Kind kind) const {
    return std::count_if(events.begin(), events.end(), [kind](const Event& event) { return event.kind == kind; });
  }
  Flier find(Prey prey) const {
    for (const Flier& flier : fliers_near(state, Point(0), longest_view)) {
      if (flier.haunt->prey == prey && !narrowest_gap(state.forest(), flier.at, 1)) return flier;
    }
    throw std::runtime_error("there is none");
  }
  void eat(Prey prey) {
    flight.bat = {.at = find(prey).at};
    run(1);
  }
  void ram_a_trunk() {
    for (int x = 1; count(Kind::crashed) + count(Kind::shielded) == 0; ++x) {
      for (const Tree& tree : state.forest().plot(x, 0).trees) {
        if (tree.species != Species::oak || flight.reeling > 0) continue;
        flight.bat = {.at = tree.root + Point(0, 1.4, 1.5), .speed = 8};
        run(10);
      }
    }
  }
  // It flies on in the open sky, and chirps until the owl swoops.
  void bait_the_owl(int turn_at_the_screech) {
    state.night = 2;
    for (int tick = 0; tick < 1500 && (count(Kind::owl_swooped) == 0 || flight.owl); ++tick) {
      flight.bat.at.y = 60;
      flight.bat.pitch = 0.075;  // Offsets the pull of the ceiling.
      flight.energy = 100;
      const bool swooped = count(Kind::owl_swooped) > 0;
      run(1, {.turn = swooped ? turn_at_the_screech : 0, .chirp = !swooped});
    }
    ASSERT_EQ(count(Kind::owl_swooped), 1);
  }

  State state = new_game(1);
  Flight& flight = state.flight;
  Events events;
};

TEST_F(BatRules, EnergyDrainsAndChirpsAndDashesCostSome) {
  hover(60);
  EXPECT_NEAR(flight.energy, 100 - 1.55, 1e-9);
  hover(60, {.chirp = true, .dash = true});
  EXPECT_EQ(count(Kind::chirped), 2);
  EXPECT_EQ(count(Kind::dashed), 1);
  EXPECT_NEAR(flight.energy, 100 - 2 * 1.55 - 2 * 1.5 - 4, 1e-9);
  hover(4000);
  EXPECT_TRUE(state.finished());
  EXPECT_EQ(count(Kind::exhausted), 1);
}

TEST_F(BatRules, DashingAndDivingAreFaster) {
  run(120);
  const double cruising = flight.bat.speed;
  run(20, {.dash = true});
  EXPECT_GT(flight.bat.speed, 2 * cruising);
  hover(100);
  run(90, {.climb = -full_tilt});
  EXPECT_GT(flight.bat.speed, 1.5 * cruising);
}

TEST_F(BatRules, LeftAloneItSettlesAtTheInsectsHeight) {
  for (const double offset : {-2.1, 3.0}) {
    state = new_game(1);
    flight.bat.at.y += offset;
    run(5 * ticks_per_second);
    EXPECT_NEAR(flight.bat.at.y - state.forest().ground(flight.bat.at), starting_altitude, 0.8) << offset;
  }
}

TEST_F(BatRules, AWaveRevealsAsItPassesAndThenFadesSlowly) {
  const Point far(0, 60, -30);
  hover(200);
  EXPECT_GT(brightness(flight, {0, 60, -6}), 0.3);
  EXPECT_EQ(brightness(flight, far), 0);
  EXPECT_GT(brightness(flight, far, Prey::firefly), 0.5);
  hover(1, {.chirp = true});
  hover(41);
  EXPECT_EQ(brightness(flight, far), 0);
  hover(3);
  EXPECT_GT(brightness(flight, far, Prey::moth), 0.95);
  hover(120);
  EXPECT_NEAR(brightness(flight, far), 0.44, 0.02);
  EXPECT_EQ(brightness(flight, {0, 60, -49}), 0);
  hover(120);
  EXPECT_EQ(brightness(flight, far), 0);
}

TEST_F(BatRules, APulseKeepsTheOriginAndRangeItLeftWith) {
  hover(200);
  hover(1, {.chirp = true});
  const Pulse sent = flight.pulses.back();
  flight.ticks_of(Prey::sight) = power_up_ticks;
  run(110);
  EXPECT_EQ(flight.sight, 66);
  EXPECT_EQ(flight.pulses.back().origin, sent.origin);
  EXPECT_EQ(brightness(flight, sent.origin + facing(0) * 55.0), 0);
  EXPECT_GT(brightness(flight, sent.origin + facing(0) * 45.0), 0.7);
}

TEST_F(BatRules, QuickCatchesMultiplyTheScoreUntilTheChainLapses) {
  flight.energy = 10;
  for (int i = 0; i < 5; ++i) eat(Prey::beetle);
  EXPECT_EQ(state.score, 4 * 120 + 240);
  EXPECT_EQ(flight.energy, 100);
  hover(chain_window_ticks);
  eat(Prey::beetle);
  EXPECT_EQ(state.score, 5 * 120 + 240);
  EXPECT_EQ(flight.tally.best_chain, 5);
}

TEST_F(BatRules, AMothDodgesAChirpUnlessItIsSilent) {
  const Haunt haunt = *find(Prey::moth).haunt;
  const auto distance_from_home_after_a_chirp = [&] {
    for (int tick = 0; tick < 60; ++tick) {
      flight.bat = {.at = haunt.home + up * 10.0};
      run(1, {.chirp = tick == 0});
    }
    std::vector<Flier> moth;
    add_members(flight, haunt, flight.ticks, moth);
    return glm::distance(moth.at(0).at, haunt.home);
  };
  flight.ticks_of(Prey::silence) = 30;
  EXPECT_LT(distance_from_home_after_a_chirp(), 1.9);
  EXPECT_EQ(flight.noise, 0);
  EXPECT_GT(distance_from_home_after_a_chirp(), 1.9);
}

TEST_F(BatRules, ACrashHurtsOnceAndTheBatGetsAway) {
  ram_a_trunk();
  EXPECT_EQ(count(Kind::crashed), 1);
  EXPECT_LT(flight.energy, 92);
  const Point crash = flight.bat.at;
  run(90);
  EXPECT_GT(glm::distance(flight.bat.at, crash), 4);
}

TEST_F(BatRules, AShieldTakesTheBlow) {
  eat(Prey::shield);
  ram_a_trunk();
  EXPECT_EQ(count(Kind::crashed), 0);
  EXPECT_GT(flight.energy, 98);
}

TEST_F(BatRules, DriftingShowsNoWoundAndNoNoise) {
  state.drifting = true;
  state.night = 2;
  ram_a_trunk();
  for (const Event& event : events) EXPECT_TRUE(event.kind != Kind::crashed || event.amount == 0);
  hover(600, {.chirp = true, .dash = true});
  EXPECT_EQ(flight.noise, 0);
  EXPECT_EQ(count(Kind::owl_woke), 0);
}

TEST_F(BatRules, TheOwlStrikesANoisyBatThatHoldsItsLine) {
  bait_the_owl(0);
  EXPECT_EQ(count(Kind::owl_struck), 1);
}

TEST_F(BatRules, TheOwlMissesABatThatTurnsAway) {
  bait_the_owl(full_tilt);
  EXPECT_EQ(count(Kind::owl_struck), 0);
}

TEST_F(BatRules, EvenAnOwlCloseByLeavesTimeToTurnAway) {
  for (const Point offset : {Point(0, 1, -1), Point(0, 2, -6), Point(1, 2, 3), Point(0, 3, -18)}) {
    for (const int turn : {0, full_tilt}) {
      state = new_game(1);
      events.clear();
      run(60);
      flight.owl = Owl{.at = flight.bat.at + offset, .direction = -unit(offset)};
      run(24);
      run(70, {.turn = turn});
      EXPECT_EQ(count(Kind::owl_struck), turn == 0 ? 1 : 0) << offset.z;
    }
  }
}

TEST_F(BatRules, TheOwlLosesABatThatKeepsQuiet) {
  state.night = 2;
  while (!flight.owl) hover(1, {.chirp = true});
  hover(15 * ticks_per_second);
  EXPECT_FALSE(flight.owl);
  EXPECT_EQ(count(Kind::owl_swooped), 0);
}

TEST_F(BatRules, DawnSellsUpgradesForInsectsAndDuskBringsThemIntoPlay) {
  flight.ticks = night_ticks - 1;
  state.larder = 70;
  run(500);
  EXPECT_EQ(state.score, 500 + 5 * 99);
  run(2, {.order = Order::sight});
  EXPECT_EQ(count(Kind::refused), 1);
  run(1, {.order = Order::stamina});
  EXPECT_EQ(state.larder, 10);
  run(1, {.order = Order::fly_on});
  EXPECT_EQ(state.night, 2);
  EXPECT_EQ(flight.energy, 120);
  hover(200);
  EXPECT_EQ(flight.sight, 56);
}

struct Outcome {
  int dawns = 0;
  std::int64_t score = 0;
};

constexpr int seeds = 20;
Outcome first_nights(const auto& make_pilot) {
  Outcome outcome;
  for (core::Seed seed = 100; seed < 100 + seeds; ++seed) {
    State state = new_game(seed);
    auto pilot = make_pilot(seed);
    for (Events events; !state.finished() && !state.is_dawn(); events.clear()) step(state, pilot.think(state), events);
    outcome.dawns += state.finished() ? 0 : 1;
    outcome.score += state.score;
  }
  return outcome;
}

TEST(BatBalance, ChirpingSurvivesSilenceDoesWorseAndFlyingStraightDies) {
  struct Straight {
    static Input think(const State& /*state*/) { return {}; }
  };
  const Outcome chirping = first_nights([](core::Seed seed) { return Bot(seed); });
  const Outcome silent = first_nights([](core::Seed seed) { return Bot(seed, false); });
  EXPECT_GE(chirping.dawns, seeds * 9 / 10);
  EXPECT_LT(silent.dawns, chirping.dawns);
  EXPECT_LT(silent.score * 2, chirping.score);
  EXPECT_EQ(first_nights([](core::Seed /*seed*/) { return Straight(); }).dawns, 0);
}

}  // namespace
}  // namespace bat
