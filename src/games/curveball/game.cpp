#include <fmt/core.h>

#include "curveball/bot.h"
#include "curveball/rules/field.h"
#include "curveball/rules/levels.h"
#include "curveball/view/captions.h"
#include "curveball/view/view.h"
#include "play/adapter.h"

namespace curveball {
namespace {

// Practice offers Classic's levels and then the six of Beyond.
Setup practice_setup(int choice) {
  const bool beyond = choice >= unbeatable_level;
  return {.level = beyond ? choice : choice + 1, .beyond = beyond};
}

// Below level 10 the two modes are the same game, and share their mark.
std::string level_mark(int level, bool beyond) {
  return beyond && level >= unbeatable_level ? "beyond_level" : "level";
}

play::Choice make_level_choice() {
  play::Choice choice{.id = "level", .label = "level", .changes_rules = true, .mode = "practice"};
  for (int i = 0; i <= last_beyond_level; ++i) {
    const Setup setup = practice_setup(i);
    choice.values.push_back(fmt::format("{}{}", setup.beyond ? "Beyond " : "", setup.level));
  }
  choice.unlocked = [](int value, const play::Profile& profile) {
    const Setup setup = practice_setup(value);
    return setup.level <= profile.mark(level_mark(setup.level, setup.beyond));
  };
  return choice;
}

const play::Choice level_choice = make_level_choice();
const play::Choice order_choice{.id = "paddle_first", .label = "spin on contact frame", .changes_rules = true};

struct Curveball {
  using State = curveball::State;
  using Input = curveball::Input;
  using Event = curveball::Event;
  using View = curveball::View;
  using Bot = curveball::Bot;

  static State start(const play::Options& options, core::Seed /*the rules have no randomness*/) {
    Setup setup = options.mode == "practice" ? practice_setup(level_choice.value_in(options.choices))
                                             : Setup{.beyond = options.mode == "beyond"};
    setup.paddle_first = order_choice.value_in(options.choices) != 0;
    setup.lead_in = true;
    return new_game(setup);
  }

  static play::Standing standing(const State& state) {
    return {has_ended(state), state.phase == Phase::won, state.score, state.level};
  }

  static void remember(const State& state, Event event, play::Profile& profile) {
    if (event == Event::level_reached) profile.raise(level_mark(state.level, state.beyond), state.level);
  }
};

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "curveball",
      .name = "Curveball",
      .tagline = "Pong down a tunnel, with spin",
      .ticks_per_second = frames_per_second,
      .modes = {{"classic", "Classic", "The original, frame for frame. Nobody beats level 10."},
                {"beyond", "Beyond", "The same to level 9, then six levels that can be won."},
                {"practice", "Practice", "Start at any level you have reached. No score is kept.", false}},
      .choices = {trail_choice, order_choice, level_choice},
      .stage_name = "level",
      .instructions = {"Get the ball past the red paddle three times to win a level. You have five lives.",
                       "Hit with a moving paddle to curve the ball; diagonally for a Super Curve.",
                       "Curves, centre hits and quick wins earn bonuses."},
      .controls = {{"move", "move the mouse", "{move}", "stick or d-pad", "drag anywhere"},
                   {"serve", "click on the ball", "{primary}", "A", "lift your finger"},
                   {"swipe hard", "flick the mouse", "hold {secondary}", "hold X", "flick"}},
      .captures_pointer = true,
      .picture_seconds = 3.2,
      .theme = {.lettering = lettering(),
                .text = scene::rgb(0x00ffff),
                .accent = scene::rgb(0x00ff66),
                .corner_radius = 11,
                .effects_gain = 0.75f},
      .open = play::open<Curveball>};
  return description;
}

}  // namespace curveball
