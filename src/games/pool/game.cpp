#include <fmt/core.h>

#include <numbers>

#include "play/adapter.h"
#include "pool/view/scoreboard.h"
#include "pool/view/view.h"

namespace pool {
namespace {

const play::Choice game_choice{.id = "game",
                               .label = "game",
                               .values = {"8-ball", "9-ball"},
                               .changes_rules = true,
                               .mode = play::Choice::every_mode};
const play::Choice strength_choice{.id = "strength",
                                   .label = "opponent",
                                   .values = {"Beginner", "Regular", "Shark", "Master"},
                                   .initial = 1,
                                   .changes_rules = true,
                                   .mode = "computer"};

int mark_of(const play::Profile& profile, std::string_view name, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(profile.mark(name), 0, most));
}

Experience experience_in(const play::Profile& profile) {
  Experience experience{};
  for (std::size_t i = 0; i < skill_count; ++i) experience[i] = mark_of(profile, names(Skill{})[i], 100'000'000);
  return experience;
}

struct Pool {
  using State = pool::State;
  using Input = pool::Input;
  using Event = pool::Event;
  using View = pool::View;

  // Plays the person's side as well as it can, and the computer's as the computer would.
  struct Bot {
    explicit Bot(core::Seed seed) : thinker(seed) {}
    Input think(const State& state) {
      return thinker.think(state, state.computers_turn() ? rival_of(state).strength : strength_count - 1);
    }
    Thinker thinker;
  };

  static State start(const play::Options& options, core::Seed seed) {
    const auto mode = play::named<Mode>(options.mode).value_or(Mode::computer);
    const int rival = mode == Mode::career ? mark_of(options.profile, ladder_mark, ladder_length - 1)
                                           : strength_choice.value_in(options.choices);
    return new_game(
        {mode, static_cast<Game>(game_choice.value_in(options.choices)), rival, experience_in(options.profile)}, seed);
  }

  static play::Standing standing(const State& state) {
    const bool finished = state.phase == Phase::finished;
    return {finished, finished && state.rack.winner == 0 && state.mode != Mode::two_players, state.score,
            state.mode == Mode::two_players ? 0 : state.rival + 1};
  }

  // Totals, not gains, are stored, so a shot that is played again after a crash does not count twice.
  static void remember(const State& state, const Event& event, play::Profile& profile) {
    if (state.mode != Mode::career || event.kind < Event::Kind::foul) return;
    for (std::size_t i = 0; i < skill_count; ++i)
      profile.raise(std::string(names(Skill{})[i]), (*state.rack.players[0].experience)[i]);
    if (standing(state).won) profile.raise(std::string(ladder_mark), state.rival + 1);
  }
};

std::vector<play::Record> skills_of(const play::Profile& profile) {
  std::vector<play::Record> rows;
  const Player player{experience_in(profile)};
  for (std::size_t i = 0; i < skill_count; ++i) {
    const int experience = (*player.experience)[i];
    const double spread = 2 * wobble_of(player, static_cast<Skill>(i), {}).aim * 180 / std::numbers::pi;
    const std::string effect = static_cast<Skill>(i) == Skill::spin ? "" : fmt::format(", within {:.2f} deg", spread);
    rows.push_back({std::string(names(Skill{})[i]), fmt::format("{:.0f}%{}", 100 * mastery(experience), effect),
                    static_cast<float>(mastery(experience))});
  }
  return rows;
}

std::vector<play::Record> ladder_of(const play::Profile& profile) {
  std::vector<play::Record> rows;
  for (int rung = ladder_length - 1; rung >= 0; --rung) {
    const Rival& rival = rival_on_rung(rung);
    const std::string& prize = rung % 2 == 0 ? cloth_choice.values[rung / 2 + 1] : cue_choice.values[rung / 2 + 1];
    const bool beaten = rung < profile.mark(ladder_mark);
    rows.push_back(
        {fmt::format("{}{}", rung == profile.mark(ladder_mark) ? "next: " : "", rival.name),
         beaten ? fmt::format("beaten: {} {}", prize, rung % 2 == 0 ? "cloth" : "cue") : std::string(rival.style),
         beaten ? 1.0f : 0.0f});
  }
  return rows;
}

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "pool",
      .name = "Pool",
      .tagline = "Real spin, and a career",
      .ticks_per_second = ticks_per_second,
      .seconds_between_checkpoints = 300,
      .modes = {{"computer", "Against the computer", "First to two racks. Your stroke is exact."},
                {.id = "career",
                 .name = "Career",
                 .summary = "Start as a novice, learn from every shot, and climb the ladder.",
                 .uses_profile = true},
                {"two_players", "Two players", "Take turns on one device.", false},
                {"practice", "Practice", "Move any ball, and undo your shots.", false}},
      .choices = {game_choice, strength_choice, guide_choice, cloth_choice, cue_choice},
      .profile_pages = {{"skills", skills_of}, {"ladder", ladder_of}},
      .stage_name = "rival",
      .instructions = {"8-ball: pot your solids or stripes, then the 8, each in the pocket that is ringed. 9-ball: hit "
                       "the lowest ball first, and pot the 9.",
                       "Strike low to draw back, high to follow, and to one side to spin off a rail."},
      .controls = {{"aim", "drag on the table", "left and right", "stick left and right", "drag on the table"},
                   {"shoot", "pull the power down, let go", "up and down, then {primary}", "up and down, then A",
                    "pull the power down, lift"},
                   {"spin, calls", "the controls at the edge", "{secondary}", "X", "the controls at the edge"}},
      .picture_seconds = 1.45,
      .theme = theme(),
      .open = play::open<Pool>};
  return description;
}

}  // namespace pool
