#include "play/adapter.h"
#include "towers/bot.h"
#include "towers/view/view.h"

namespace towers {
namespace {

const play::Choice map_choice{
    .id = "map",
    .label = "map",
    .values = {std::string(maps()[0].name), std::string(maps()[1].name), std::string(maps()[2].name)},
    .changes_rules = true,
    .mode = play::Choice::every_mode};

struct Towers {
  using State = towers::State;
  using Input = towers::Input;
  using Event = towers::Event;
  using View = towers::View;
  using Bot = towers::Bot;

  static State start(const play::Options& options, core::Seed /*the rules have no randomness*/) {
    if (options.mode == "sandbox") return new_sandbox();
    std::size_t difficulty = options.mode == "easy" ? 0 : 1;
    if (options.mode == "hard") difficulty = 2;
    return new_game(map_choice.value_in(options.choices), difficulty_percent[difficulty]);
  }

  static play::Standing standing(const State& state) {
    return {state.finished(), state.has_won, state.score, state.wave};
  }
};

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "towers",
      .name = "Maze Defence",
      .tagline = "The towers are the maze",
      .ticks_per_second = ticks_per_second,
      .seconds_between_checkpoints = 300,
      .modes = {{"normal", "Normal", "Forty waves, and then more without end."},
                {"easy", "Easy", "Creeps have about half the health."},
                {"hard", "Hard", "Creeps have a third more health."},
                {"sandbox", "Sandbox", "Paint walls and watch the path-finder at work.", false}},
      .choices = {map_choice},
      .stage_name = "wave",
      .instructions =
          {"Creeps take the shortest way to the exit. Build towers to make it long, and to shoot them on it.",
           "Fliers ignore the maze. Undoing a tower is free until it has fired."},
      .controls = {{"build, select", "click", "{move}, then {primary}", "d-pad, then A", "touch, aim, and lift"},
                   {"lay a wall", "drag", "hold {primary} and move", "hold A and move", "drag from a tower"},
                   {"use the panel", "click", "{secondary}", "X", "tap"}},
      .picture_seconds = 200,
      .theme = theme(),
      .open = play::open<Towers>};
  return description;
}

}  // namespace towers
