// The numbers in the tests' names are those of the table in docs/pool-physics.md.
#include <gtest/gtest.h>

#include <numbers>

#include "billiards/cue.h"
#include "billiards/impacts.h"
#include "core/text.h"
#include "pool/shot_file.h"
#include "support/random_shots.h"
#include "support/samples.h"

namespace billiards {
namespace {

constexpr double degree = std::numbers::pi / 180;

Ball rolling(Vec2 at, Vec2 velocity) { return {at, velocity, {-velocity.y / radius, velocity.x / radius, 0}}; }
Ball once_rolling(const Ball& ball) {
  const Motion motion(ball, 0, {});
  return motion.sliding ? motion.outcome() : ball;
}
double degrees_between(Vec2 a, Vec2 b) { return std::abs(std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b))) / degree; }
Physics balls_with(double restitution, double friction) {
  return {.ball_restitution = restitution, .ball_friction_floor = friction, .ball_friction_extra = 0};
}

// The cue ball, going along y, has just met the object ball at that cut.
struct Cut {
  Cut(const Ball& striker, double degrees, const Physics& physics)
      : cue(striker), line(direction_of((90 - degrees) * degree)) {
    object.position = line * (2 * radius);
    collide(cue, object, physics);
  }
  double thrown() const { return degrees_between(object.velocity, line); }
  double deflection() const { return degrees_between(once_rolling(cue).velocity, {0, 1}); }

  Ball cue;
  Vec2 line;
  Ball object;
};

Ball stun(double speed) { return {{}, {0, speed}}; }

// The largest value over all cuts, and the cut that gives it.
std::pair<double, double> peak_of(const auto& measure) {
  std::pair best(0.0, 0.0);
  for (int hundredths = 1; hundredths < 8900; ++hundredths)
    best = std::max(best, {measure(hundredths / 100.0), hundredths / 100.0});
  return best;
}

TEST(PoolCheck, N1And2SlidingAndRolling) {
  const Ball rolled = once_rolling(stun(2));
  EXPECT_NEAR(rolled.velocity.y, 2 * 5.0 / 7, 1e-9);
  EXPECT_NEAR(rolled.position.y, 12 * 4 / (49 * 0.2 * gravity), 1e-9);
  const Motion motion(strike({}, {.speed = 0.4, .tip = {0, 0.4}}), 0, {});
  EXPECT_FALSE(motion.sliding);
  EXPECT_NEAR(motion.outcome().position.x, std::pow(motion.start.velocity.x, 2) / (2 * 0.01 * gravity), 1e-9);
}

TEST(PoolCheck, N3And10To12TheCue) {
  EXPECT_NEAR(strike({}, {.speed = 1}, {.mass_ratio = 3, .tip_restitution = 1}).velocity.x, 1.5, 1e-9);
  const auto squirt = [](double offset, double ratio, double speed = 1) {
    const Vec2 way = strike({}, {.speed = speed, .tip = {offset, 0}}, {.ball_to_end_mass = ratio}).velocity;
    return std::atan2(way.y, way.x) / degree;
  };
  EXPECT_NEAR(squirt(0.5, 15), 3.466, 0.01);
  EXPECT_NEAR(squirt(0.5, 40), 1.446, 0.01);
  EXPECT_NEAR(squirt(0.013 / radius, 20), 2.5, 0.3);
  EXPECT_NEAR(squirt(0.013 / radius, 30, 6), 1.8, 0.3);

  const Stroke masse{0, 2, {0.35, 0.2}, 70 * degree};
  const Vec2 on_cloth((std::cos(masse.elevation) + masse.tip.y) / std::sin(masse.elevation), -masse.tip.x);
  EXPECT_LT(degrees_between(once_rolling(strike({}, masse, {.ball_to_end_mass = 1e12})).velocity, on_cloth), 0.1);
  EXPECT_LT(glm::length(strike({}, {.speed = 2, .tip = {0.6, 0}}).velocity),
            glm::length(strike({}, {.speed = 2, .tip = {0.5, 0}}).velocity) * 0.6);
}

TEST(PoolCheck, N4To6Cuts) {
  const Cut ideal(stun(1), 41, balls_with(1, 0));
  EXPECT_NEAR(degrees_between(ideal.cue.velocity, ideal.object.velocity), 90, 0.001);
  const Cut real(stun(1), 30, balls_with(0.94, 0.06));
  EXPECT_NEAR(degrees_between(real.cue.velocity, real.object.velocity), 83.259, 0.01);
  EXPECT_NEAR(real.thrown(), 3.434, 0.01);
  const auto deflection = [](double cut) { return Cut(rolling({}, {0, 1}), cut, balls_with(1, 0)).deflection(); };
  for (const auto& [fullness, expected] : {std::pair{0.25, 27.27}, {0.5, 33.67}, {0.75, 27.63}}) {
    EXPECT_NEAR(deflection(std::asin(1 - fullness) / degree), expected, 0.02);
  }
  EXPECT_NEAR(peak_of(deflection).first, 33.749, 0.02);
  EXPECT_NEAR(peak_of(deflection).second, 28.126, 0.02);
}

TEST(PoolCheck, N7To9Throw) {
  const Physics elastic{.ball_restitution = 1};
  for (const auto& [speed, throws] : {std::pair{0.447, std::array{1.44, 4.72, 4.95, 4.62}},
                                      {1.341, {1.44, 3.55, 2.77, 2.32}},
                                      {3.129, {1.44, 1.70, 1.13, 0.89}}}) {
    for (std::size_t i = 0; i < 4; ++i)
      EXPECT_NEAR(Cut(stun(speed), std::array{10, 30, 45, 60}[i], elastic).thrown(), throws[i], 0.02);
  }
  const auto peak_throw = [](double speed, const Physics& physics) {
    return peak_of([&](double cut) { return Cut(stun(speed), cut, physics).thrown(); }).first;
  };
  EXPECT_NEAR(peak_throw(0.447, elastic), 5.30, 0.02);
  EXPECT_NEAR(Cut(rolling({}, {0, 0.447}), 30, elastic).thrown(), 2.19, 0.02);
  EXPECT_NEAR(Cut({{}, {0, 0.447}, {0, 0, -0.447 * 0.5 / radius}}, 30, elastic).thrown(), 0, 0.02);
  // The source does not give its speeds; these are those of check 7.
  EXPECT_NEAR(peak_throw(0.447, {}), 6.3, 1.2);
  EXPECT_NEAR(peak_throw(1.341, {}), 4.2, 1.2);
  EXPECT_NEAR(peak_throw(3.129, {}), 3.6, 1.2);
  EXPECT_GT(peak_throw(1.341, {}), peak_throw(3.129, {}));
}

double table_lengths(const Ball& ball) {
  const Shot shot = simulate(std::array{ball}, Keep::paths);
  const std::vector<Motion>& path = shot.paths[0];
  double travelled = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
    travelled += std::abs(path[i].start.position.y - path[i - 1].start.position.y);
  return travelled / table_length;
}

TEST(PoolCheck, N13To16Cushions) {
  for (const auto& [speed, fitted] : {std::pair{0.5, 0.45}, {1.0, 0.95}, {2.0, 1.82}, {3.0, 2.51}}) {
    Ball ball = rolling({}, {0, speed});
    rebound(ball, {0, 1}, {});
    EXPECT_NEAR(-ball.velocity.y / speed, 0.835, 0.085);
    EXPECT_NEAR(-ball.velocity.y, fitted, fitted * 0.15) << speed;
  }
  for (const auto& [mph, lengths] : {std::pair{1.5, 0.90}, {3.0, 1.68}, {7.0, 3.01}, {12.0, 3.69}}) {
    EXPECT_NEAR(table_lengths(rolling({0.635, radius}, {0, mph * 0.44704})), lengths, lengths * 0.15);
  }
  // From the near rail to the far one and back into the corner, measured on the lines of the diamonds.
  constexpr double diamond = table_length / 8;
  constexpr double set_back = 0.092;
  for (const auto& [through, least, most] : {std::tuple{1, 2.72, 3.31}, {2, 5.07, 6.22}, {3, 7.54, 8.59}}) {
    std::pair best(HUGE_VAL, 0.0);
    for (int hundredths = through * 200; hundredths < 1000; ++hundredths) {
      const Vec2 way = glm::normalize(Vec2(table_width + 2 * set_back, (through - hundredths / 100.0) * diamond));
      const Vec2 at = Vec2(table_width + set_back, through * diamond) - way * ((set_back + radius) / way.x);
      Ball ball{at, way * 3.0};
      rebound(ball, {1, 0}, {});
      const Motion slide(ball, 0, {});
      const Ball rolled = slide.outcome();
      const Vec2 corner = pool_table().pockets[0].mouth;
      double time = 0;
      while (time < slide.ends && slide.position_at(time).x > corner.x) time += 1e-3;
      const double y = time < slide.ends
                           ? slide.position_at(time).y
                           : rolled.position.y + rolled.velocity.y * (corner.x - rolled.position.x) / rolled.velocity.x;
      best = std::min(best, {std::abs(y - corner.y), hundredths / 100.0});
    }
    EXPECT_NEAR(best.second, (least + most) / 2, (most - least) / 2 + 0.3) << through;
  }
  EXPECT_GE(table_lengths({head_spot, {0, 9}}), 4);
}

TEST(PoolCheck, N17To19SpeedsAfterACollision) {
  for (const auto& [speed, cut, cue, object, tolerance] : {std::tuple{1.032, 26.36, 0.520, 0.629, 0.06},
                                                           {1.364, 40.52, 0.925, 0.700, 0.06},
                                                           {1.731, 46.5, 1.275, 0.787, 0.06},
                                                           {0.942, 18.05, 0.365, 0.581, 0.06},
                                                           {1.539, 33.83, 0.816, 0.836, 0.15}}) {
    const Cut shot(rolling({}, {0, speed}), cut, {});
    EXPECT_NEAR(glm::length(once_rolling(shot.cue).velocity), cue, cue * tolerance);
    EXPECT_NEAR(glm::length(once_rolling(shot.object).velocity), object, object * tolerance);
  }
  const Cut full(rolling({}, {0, 1}), 0, balls_with(0.94, 0.06));
  const auto distance = [](const Ball& ball) {
    return Motion(once_rolling(ball), 0, {}).outcome().position.y - ball.position.y;
  };
  EXPECT_NEAR(distance(full.object) / distance(full.cue), 6.08, 6.08 * 0.02);
}

struct ReferenceLine {
  struct {
    std::vector<std::array<double, 2>> rest;
    double tolerance = 0;
    void fields(play::Archive& field) { field("rest", rest), field("tolerance", tolerance); }
  } expect;
  void fields(play::Archive& field) { field("expect", expect); }
};

TEST(PoolShots, TheReferenceShotsComeToRestWithinTheirTolerance) {
  const std::string text = support::source_file("tests/data/pool/reference_shots.jsonl");
  std::string_view lines = text;
  for (const pool::ShotRecord& record : pool::read_shots(text)) {
    const std::string_view line = core::take_line(lines, lines.find('\n'));
    const auto expected = play::from_json<ReferenceLine>({std::string(line)}).expect;
    const Shot shot = simulate(record.balls, Keep::outcome, record.table());
    for (std::size_t i = 0; i < shot.rest.size(); ++i) {
      EXPECT_LT(glm::distance(shot.rest[i].position, Vec2(expected.rest[i][0], expected.rest[i][1])),
                expected.tolerance)
          << record.id.text;
    }
  }
}

TEST(PoolShots, EveryBenchmarkPotDropsItsBall) {
  for (const pool::ShotRecord& record : pool::read_shots(support::source_file("tests/data/pool/bench_shots.jsonl"))) {
    EXPECT_TRUE(record.id.text.starts_with("\"break") || simulate(record.balls).rest[1].pocketed) << record.id.text;
  }
}

TEST(PoolShots, BadInputNamesItsLine) {
  const auto error = [](const std::string& balls) {
    return support::refusal_of([&] { pool::read_shots("\r\n{\"balls\":[" + balls + "]}"); });
  };
  EXPECT_EQ(error(R"({"pos":[0.5,0.5]},{"pos":[0.5,0.55]})"), "line 2: ball 1 overlaps ball 0");
  EXPECT_EQ(error(R"({"pos":[0.01,0.5]})"), "line 2: ball 0 is off the table or inside a cushion");
  EXPECT_EQ(error(R"({"pos":[0.5,1e999]})"), "line 2: it holds a number that is too large");
  EXPECT_EQ(error(R"({"pos":[0.5,null]})"), R"(line 2: "balls.0.pos.1" should be a number)");
  EXPECT_EQ(error(R"({"vel":[1,1]})"), R"(line 2: ball 0 has no "pos")");
}

TEST(PoolFailures, BothCushionsOfACornerActAndABallFrozenToARailRebounds) {
  const Shot corner = simulate(std::array{rolling({0.3, 0.3}, {-1, -1})}, Keep::paths, table_without_pockets());
  EXPECT_GT(std::min(corner.ball_at(0, 0.4).velocity.x, corner.ball_at(0, 0.4).velocity.y), 0);
  const std::vector frozen{Ball{{radius, 0.7}, {-1, 0}}};
  EXPECT_GT(simulate(frozen).rest[0].position.x, 0.2);
  EXPECT_EQ(support::fault_in_shot(frozen), "");
}

TEST(PoolFailures, ACradleAPushAndAClippedRackAllEndSoundly) {
  std::vector cradle{rolling({0.635, 0.5}, {0, 1})};
  for (int i = 0; i < 5; ++i) cradle.push_back({{0.635, 1 + 2 * radius * i}});
  EXPECT_EQ(support::fault_in_shot(cradle), "");
  EXPECT_LT(simulate(cradle).events.size(), 500U);
  EXPECT_EQ(support::fault_in_shot({{{0.635, 1}, {}, {-200, 0, 0}}, {{0.635, 1 + 2 * radius}}}), "");

  std::vector rack = pool::read_shots(support::source_file("tests/data/pool/bench_shots.jsonl"))[0].balls;
  for (int tenths = 0; tenths <= 90; ++tenths) {
    rack[0] = strike(head_spot, {(90 + tenths / 10.0) * degree, 3.26});
    ASSERT_EQ(support::fault_in_shot(rack), "") << tenths;
  }
}

TEST(PoolFailures, RandomShotsEndWithNoOverlapEscapeOrGainInEnergy) {
  core::Random random(1);
  for (int shot = 0; shot < 3000; ++shot) ASSERT_EQ(support::fault_in_shot(support::random_shot(random)), "") << shot;
}

TEST(PoolPockets, AFastBallRattlesOutOfTheJawsOnALineWhereASlowOneDrops) {
  int rattled = 0;
  for (int millimetres = 0; millimetres < 100; ++millimetres) {
    const Vec2 from(0.15, 0.9);
    const Vec2 way = glm::normalize(Vec2(millimetres / 1000.0, 0.04) - from);
    const auto drops = [&](double speed) {
      const Shot shot = simulate(std::array{rolling(from, way * speed)});
      return shot.rest[0].pocketed && shot.events.back().other == 0;
    };
    const Shot fast = simulate(std::array{rolling(from, way * 5.0)});
    const auto knocks = std::count_if(fast.events.begin(), fast.events.end(), [](const Event& event) {
      return event.kind == Event::Kind::cushion && event.time < 0.22;
    });
    rattled += drops(0.7) && !drops(5) && knocks >= 2 ? 1 : 0;
  }
  EXPECT_GT(rattled, 0);
}

}  // namespace
}  // namespace billiards
