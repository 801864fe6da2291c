#include "pool/shot_file.h"

#include <fmt/core.h>

#include "billiards/contact.h"
#include "core/text.h"
#include "play/document.h"

namespace pool {
namespace {

constexpr std::size_t most_balls = 64;
constexpr double fastest_ball = 100;
constexpr double fastest_spin = 10'000;

struct BallLine {
  std::optional<std::array<double, 2>> position;
  std::array<double, 2> velocity{};
  std::array<double, 3> spin{};

  void fields(auto& field) {
    field("pos", position);
    field("vel", velocity);
    field("spin", spin);
  }
};

struct ShotLine {
  play::Json id{"null"};
  bool pockets = true;
  std::vector<BallLine> balls;

  void fields(auto& field) {
    field("id", id);
    field("pockets", pockets);
    field("balls", balls);
  }
};

void add_ball(ShotRecord& record, const BallLine& line) {
  const auto refuse = [&record](std::string_view problem) {
    throw core::Refusal(fmt::format("ball {} {}", record.balls.size(), problem));
  };
  if (!line.position) refuse(R"(has no "pos")");
  const billiards::Ball ball{{(*line.position)[0], (*line.position)[1]},
                             {line.velocity[0], line.velocity[1]},
                             {line.spin[0], line.spin[1], line.spin[2]}};
  if (!(glm::length(ball.velocity) <= fastest_ball && glm::length(ball.spin) <= fastest_spin)) {
    refuse(fmt::format("is faster than {} m/s or {} rad/s", fastest_ball, fastest_spin));
  }
  if (!record.table().holds(ball.position)) refuse("is off the table or inside a cushion");
  for (std::size_t i = 0; i < record.balls.size(); ++i) {
    const double gap = glm::distance(ball.position, record.balls[i].position) - 2 * billiards::radius;
    if (gap < -2 * billiards::contact_slack) refuse(fmt::format("overlaps ball {}", i));
  }
  record.balls.push_back(ball);
}

ShotRecord read_shot(std::string_view text) {
  const auto line = play::from_json<ShotLine>({std::string(text)}, play::Missing::keeps_default);
  if (line.balls.empty() || line.balls.size() > most_balls)
    throw core::Refusal(fmt::format(R"("balls" should list 1 to {} balls)", most_balls));
  ShotRecord record{line.id, line.pockets};
  for (const BallLine& ball : line.balls) add_ball(record, ball);
  return record;
}

}  // namespace

std::vector<ShotRecord> read_shots(std::string_view text) {
  std::vector<ShotRecord> records;
  text = core::without_byte_order_mark(text);
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = core::trimmed(core::take_line(text, text.find_first_of("\r\n")));
    try {
      if (!line.empty()) records.push_back(read_shot(line));
    } catch (const core::Refusal& refusal) {
      throw core::Refusal(fmt::format("line {}: {}", number, refusal.what()));
    }
  }
  return records;
}

std::string describe_outcome(const ShotRecord& record, const billiards::Shot& shot) {
  std::string balls;
  for (const billiards::Ball& ball : shot.rest) {
    balls += fmt::format(R"({}{{"pos":[{},{}],"pocketed":{}}})", balls.empty() ? "" : ",", ball.position.x,
                         ball.position.y, ball.pocketed);
  }
  return fmt::format(R"({{"id":{},"seconds":{},"events":{},"balls":[{}]}})", record.id.text, shot.seconds(),
                     shot.events.size(), balls);
}

}  // namespace pool
