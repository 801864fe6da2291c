#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"
#include "bat/rules/flying.h"
#include "bat/rules/prey.h"
#include "bat/rules/rules.h"

namespace bat {
namespace {

State at_night(core::Seed seed, int night) {
  State state = new_game(seed);
  state.night = night;
  begin_night(state);
  return state;
}

std::vector<const Tree*> trees_within(const Forest& forest, Point centre, double reach) {
  std::vector<const Tree*> trees;
  forest.for_each_plot(centre, reach, [&](int x, int z) {
    for (const Tree& tree : forest.plot(x, z).trees) trees.push_back(&tree);
  });
  return trees;
}

// Every limb of every tree for a long way round, with no grid.
std::vector<Limb> limbs_within(const Forest& forest, Point centre, double reach) {
  std::vector<Limb> limbs;
  for (const Tree* tree : trees_within(forest, centre, 30)) {
    std::copy_if(tree->limbs.begin(), tree->limbs.end(), std::back_inserter(limbs),
                 [&](const Limb& limb) { return gap_to(limb, centre).width < reach; });
  }
  return limbs;
}

double narrowest(const Forest& forest, const std::vector<Limb>& limbs, Point at) {
  double least = at.y - forest.ground(at);
  for (const Limb& limb : limbs) least = std::min(least, gap_to(limb, at).width);
  return least;
}

TEST(BatForest, APlaceGrowsTheSameWhateverWasSeenBefore) {
  const State fresh = new_game(3);
  const State travelled = new_game(3);
  for (int x = -40; x < 40; ++x) travelled.forest().plot(x, 5);
  const std::vector<Limb>& a = fresh.forest().plot(-37, 5).limbs;
  const std::vector<Limb>& b = travelled.forest().plot(-37, 5).limbs;
  ASSERT_FALSE(a.empty());
  EXPECT_TRUE(std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const Limb& first, const Limb& second) {
    return first.from == second.from && first.to == second.to && first.radius == second.radius;
  }));
}

TEST(BatForest, HoldsAllOfOneSearchAndLittleMore) {
  for (const double reach : {20.0, 55.0, longest_view}) {
    const State state = new_game(3);
    const Forest forest = state.forest();
    std::set<const Plot*> ever;
    for (int leg = 0; leg < 12; ++leg) {
      std::set<const Plot*> at_once;
      forest.for_each_plot(Point(-37.3, 0, 21.7) * static_cast<double>(leg), reach,
                           [&](int x, int z) { ASSERT_TRUE(at_once.insert(&forest.plot(x, z)).second) << reach; });
      if (leg >= 6) ever.merge(at_once);
    }
    EXPECT_LE(ever.size(), std::pow(std::max(2 * reach / plot_size + 2, 6.0), 2)) << reach;
  }
}

TEST(BatForest, NoTwoTreesAreAlikeAndEachIsOnePiece) {
  const State state = new_game(4);
  const std::vector<const Tree*> trees = trees_within(state.forest(), Point(0), 90);
  std::set<Species> species;
  std::set<std::pair<float, float>> shapes;
  for (const Tree* tree : trees) {
    species.insert(tree->species);
    shapes.emplace(tree->limbs[1].radius, tree->limbs.back().to.y - tree->limbs.back().from.y);
    for (auto limb = tree->limbs.begin() + 1; limb != tree->limbs.end(); ++limb) {
      // So any level of detail, which is the first so many limbs, has nothing floating in it.
      ASSERT_TRUE(std::any_of(tree->limbs.begin(), limb, [&](const Limb& parent) { return parent.to == limb->from; }));
      ASSERT_LE(std::hypot(limb->to.x - tree->root.x, limb->to.z - tree->root.z), widest_crown + 0.001);
    }
    ASSERT_LE(tree->limbs.front().radius, thickest_limb);
  }
  EXPECT_EQ(species.size(), 6U);
  EXPECT_EQ(shapes.size(), trees.size());
}

TEST(BatForest, HasClearingsAndThicketsAndThickensByNight) {
  std::size_t before = 0;
  for (const int night : {1, 5, 10}) {
    const State state = at_night(5, night);
    std::multiset<std::size_t> counts;
    const Forest forest = state.forest();
    forest.for_each_plot(Point(0), 240, [&](int x, int z) { counts.insert(forest.plot(x, z).trees.size()); });
    EXPECT_GT(counts.count(0), 4U);
    EXPECT_GE(*counts.rbegin(), 9U);
    const std::size_t trees = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    EXPECT_GT(trees, before);
    before = trees;
  }
}

TEST(BatForest, NoSeedStartsInATreeOrWithoutFood) {
  for (core::Seed seed = 0; seed < 150; ++seed) {
    const State state = at_night(seed, 1 + static_cast<int>(seed % 12));
    const Point start = state.flight.bat.at;
    EXPECT_FALSE(narrowest_gap(state.forest(), start, 0.5)) << seed;
    const std::vector<Flier> near = fliers_near(state, start + facing(0) * 14.0, 6);
    EXPECT_TRUE(std::any_of(near.begin(), near.end(), [&](const Flier& flier) {
      const Point way = flier.at - start;
      return is_insect(flier.haunt->prey) && !sweep(state.forest(), start, unit(way), glm::length(way), bat_radius);
    })) << seed;
  }
}

TEST(BatCollision, AGapIsMeasuredToTheTaperedSurface) {
  const Limb limb{{0, 0, 0}, 0.5f, {0, 4, 0}, 0.25f};
  EXPECT_NEAR(gap_to(limb, {2, 2, 0}).width, 1.625, 1e-9);
  EXPECT_NEAR(gap_to(limb, {0, 5, 0}).width, 0.75, 1e-9);
  EXPECT_NEAR(gap_to(limb, {0, 0, 0.25}).width, -0.25, 1e-9);
  EXPECT_NEAR(gap_to(limb, {0, 1, -3}).normal.z, -1, 1e-9);
}

TEST(BatCollision, ASweepAgreesWithBruteForce) {
  constexpr double fine_step = 0.004;
  constexpr double tolerance = 0.002;
  const State state = at_night(6, 10);
  const Forest forest = state.forest();
  core::Random random(7);
  int hits = 0;
  for (int trial = 0; trial < 700; ++trial) {
    Point from{random.real(-60, 60), random.real(0.3, 12), random.real(-60, 60)};
    from.y += forest.ground(from);
    const Point direction = unit({random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)});
    const double length = random.real(0.1, 2.5);
    const std::vector<Limb> limbs = limbs_within(forest, from, length + 1);
    const double first_gap = narrowest(forest, limbs, from);
    ASSERT_EQ(narrowest_gap(forest, from, 1).value_or(Gap{1, up, 0}).width, std::min(first_gap, 1.0));
    if (first_gap < bat_radius) continue;

    const std::optional<Hit> hit = sweep(forest, from, direction, length, bat_radius);
    for (int i = 0; i * fine_step < (hit ? hit->distance : length); ++i)
      ASSERT_GT(narrowest(forest, limbs, from + direction * (i * fine_step)), bat_radius - tolerance)
          << "passed through, " << trial;
    if (!hit) continue;
    ++hits;
    ASSERT_LT(narrowest(forest, limbs, from + direction * hit->distance), bat_radius + 0.03) << "hit air, " << trial;
  }
  EXPECT_GT(hits, 50);
}

TEST(BatCollision, TheThinnestTwigStopsABatAtTopSpeed) {
  const State state = at_night(8, 1);
  const Forest forest = state.forest();
  int tried = 0;
  for (const Tree* tree : trees_within(forest, Point(0), 30)) {
    const Point tip = tree->limbs.back().to;
    // Both ends of the tick's flight are clear of the twig, which only grazes the path between them.
    Bat bat{.at = tip + Point(0.2, 0, 0.25), .speed = top_speed};
    if (narrowest_gap(forest, bat.at, bat_radius)) continue;
    ++tried;
    EXPECT_TRUE(move(bat, forest));
    EXPECT_GT(bat.at.z, tip.z);
  }
  EXPECT_GT(tried, 15);
}

TEST(BatCollision, NoForkHoldsABatForLong) {
  for (core::Seed seed = 20; seed < 40; ++seed) {
    State state = at_night(seed, 10);
    state.drifting = true;
    Point place = state.flight.bat.at;
    int arrived = 0;
    for (Events events; !state.is_dawn(); events.clear()) {
      step(state, {.climb = seed % 2 == 0 ? 0 : 5}, events);
      ASSERT_LT(state.flight.ticks - arrived, 4 * ticks_per_second) << seed;
      if (glm::distance(place, state.flight.bat.at) < 2) continue;
      place = state.flight.bat.at;
      arrived = state.flight.ticks;
    }
  }
}

}  // namespace
}  // namespace bat
