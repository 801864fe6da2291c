#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "billiards/cue.h"
#include "billiards/shot.h"
#include "core/random.h"

namespace pool {

using billiards::Vec2;

constexpr int ticks_per_second = 60;
constexpr int ball_count = 16;  // The cue ball is 0.
constexpr int pocket_count = 6;

// A bit for each ball.
using Balls = int;
constexpr Balls only(int ball) { return 1 << ball; }
constexpr bool has(Balls balls, int ball) { return (balls & only(ball)) != 0; }

struct Spot {
  double x = 0;
  double y = 0;
  bool on_table = false;

  Vec2 at() const { return {x, y}; }
  void fields(auto& field) {
    field("x", x);
    field("y", y);
    field("on_table", on_table);
  }
};
using Spots = std::array<Spot, ball_count>;

enum class Game { eight_ball, nine_ball };
enum class Mode { computer, two_players, practice, career };
enum class Phase { aiming, rolling, deciding, between_racks, finished };
enum class Group { open, solids, stripes };
enum class InHand { no, behind_string, anywhere };
enum class Foul { none, scratch, no_contact, wrong_ball, no_rail, behind_string, weak_break };
// What the last shot came to, apart from any foul.
enum class Verdict {
  none,
  potted,
  missed,
  not_as_called,
  pushed_out,
  eight_on_break,
  cleared,
  eight_too_soon,
  three_fouls,
  safety
};
enum class Skill { short_pots, long_pots, thin_cuts, banks, spin, breaks };

constexpr std::array<std::string_view, 2> names(Game /*tag*/) { return {"8-ball", "9-ball"}; }
constexpr std::array<std::string_view, 4> names(Mode /*tag*/) {
  return {"computer", "two_players", "practice", "career"};
}
constexpr std::array<std::string_view, 5> names(Phase /*tag*/) {
  return {"aiming", "rolling", "deciding", "between_racks", "finished"};
}
constexpr std::array<std::string_view, 3> names(Group /*tag*/) { return {"open", "solids", "stripes"}; }
constexpr std::array<std::string_view, 3> names(InHand /*tag*/) { return {"no", "behind_string", "anywhere"}; }
constexpr std::array<std::string_view, 7> names(Foul /*tag*/) {
  return {"none", "scratch", "no_contact", "wrong_ball", "no_rail", "behind_string", "weak_break"};
}
constexpr std::array<std::string_view, 10> names(Verdict /*tag*/) {
  return {"none",           "potted",  "missed",         "not_as_called", "pushed_out",
          "eight_on_break", "cleared", "eight_too_soon", "three_fouls",   "safety"};
}
constexpr std::array<std::string_view, 6> names(Skill /*tag*/) {
  return {"short pots", "long pots", "thin cuts", "banks", "spin", "breaks"};
}

constexpr std::size_t skill_count = names(Skill{}).size();
using Experience = std::array<int, skill_count>;

struct Player {
  std::optional<Experience> experience{};  // With none, the stroke is exact.
  Group group = Group::open;
  int racks = 0;
  int fouls_in_a_row = 0;

  void fields(auto& field) {
    field("experience", experience);
    field("group", group);
    field("racks", racks);
    field("fouls_in_a_row", fouls_in_a_row);
  }
};

enum class Command { none, shoot, place, choose, replay, hurry, undo };

constexpr std::array<std::string_view, 7> names(Command /*tag*/) {
  return {"none", "shoot", "place", "choose", "replay", "hurry", "undo"};
}

// The computer's turns are Inputs too, so it can be improved without breaking a replay.
struct Input {
  Command command = Command::none;
  int aim = 0;    // Thousandths of a degree.
  int speed = 0;  // Of the cue, in mm/s.
  int x = 0;      // The tip, in thousandths of a radius; or where to place a ball, in tenths of a millimetre.
  int y = 0;
  int elevation = 0;  // Degrees.
  int ball = 0;       // The one called, with 0 for a safety; or the one placed; or the option chosen.
  int pocket = 0;     // The one called.
  bool push_out = false;

  void fields(auto& field) {
    field("command", command);
    field("aim", aim);
    field("speed", speed);
    field("x", x);
    field("y", y);
    field("elevation", elevation);
    field("ball", ball);
    field("pocket", pocket);
    field("push_out", push_out);
  }
};

// A shot as it was really struck. The rest of it follows from this.
struct Played {
  Spots start{};
  double aim = 0;
  double speed = 0;
  double tip_x = 0;
  double tip_y = 0;
  double elevation = 0;
  int called_ball = 0;
  int called_pocket = 0;
  bool push_out = false;
  Skill skill = Skill::short_pots;

  billiards::Stroke stroke() const { return {aim, speed, {tip_x, tip_y}, elevation}; }
  void fields(auto& field) {
    field("start", start);
    field("aim", aim);
    field("speed", speed);
    field("tip_x", tip_x);
    field("tip_y", tip_y);
    field("elevation", elevation);
    field("called_ball", called_ball);
    field("called_pocket", called_pocket);
    field("push_out", push_out);
    field("skill", skill);
  }
};

// How one rack stands: all that the referee needs.
struct Rack {
  Game game = Game::eight_ball;
  Spots balls{};
  std::array<Player, 2> players{};
  int turn = 0;
  bool is_break = true;
  bool may_push_out = false;
  InHand in_hand = InHand::behind_string;
  Foul foul = Foul::none;
  Verdict verdict = Verdict::none;
  std::optional<int> winner{};

  void fields(auto& field) {
    field("game", game);
    field("balls", balls);
    field("players", players);
    field("turn", turn);
    field("is_break", is_break);
    field("may_push_out", may_push_out);
    field("in_hand", in_hand);
    field("foul", foul);
    field("verdict", verdict);
    field("winner", winner);
  }
};

// Player 0 is the person, except between two of them.
struct State {
  core::Random random;
  Mode mode = Mode::computer;
  int rival = 0;  // The computer's strength, or in a career the rung of the ladder.
  int race_to = 2;
  Phase phase = Phase::aiming;
  Rack rack{};
  std::optional<Played> shot{};  // The one under way, or the last.
  int shooter = 0;               // Who played it.
  int ticks = 0;                 // Into that shot, or since the rack ended.
  bool replaying = false;
  bool hurried = false;
  std::int64_t score = 0;
  int run = 0;
  Experience earned{};           // By the person's last shot.
  std::vector<Spots> history{};  // For undoing in practice.

  void fields(auto& field) {
    field("random", random);
    field("mode", mode);
    field("rival", rival);
    field("race_to", race_to);
    field("phase", phase);
    field("rack", rack);
    field("shot", shot);
    field("shooter", shooter);
    field("ticks", ticks);
    field("replaying", replaying);
    field("hurried", hurried);
    field("score", score);
    field("run", run);
    field("earned", earned);
    field("history", history);
  }

  bool computers_turn() const { return rack.turn == 1 && (mode == Mode::computer || mode == Mode::career); }

  // Derived from `shot`, and never saved.
  const billiards::Shot& timeline() const;
  mutable std::shared_ptr<const billiards::Shot> simulated{};
};

struct Event {
  enum class Kind { struck, miscued, click, thud, drop, foul, shot_ended, rack_ended };
  Kind kind = Kind::struck;
  double speed = 0;
};

using Events = std::vector<Event>;

}  // namespace pool
