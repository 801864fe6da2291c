#include "bat/bot.h"
#include "bat/rules/rules.h"
#include "bat/view/sounds.h"
#include "bat/view/view.h"
#include "play/adapter.h"

namespace bat {
namespace {

struct NightFlight {
  using State = bat::State;
  using Input = bat::Input;
  using Event = bat::Event;
  using View = bat::View;
  using Bot = bat::Bot;

  static State start(const play::Options& options, core::Seed seed) { return new_game(seed, options.mode == "drift"); }

  static play::Standing standing(const State& state) {
    return {.finished = state.finished(),
            .won = state.finished() && !state.exhausted(),
            .score = state.score,
            .stage = state.night};
  }
};

}  // namespace

const scene::Theme& theme() {
  static const scene::Theme moonlit{.background = night_sky,
                                    .heading = moonlight,
                                    .text = rgb(0xb9cbe3),
                                    .accent = echo,
                                    .button = rgb(0x9fe8dc),
                                    .button_text = night_sky,
                                    .corner_radius = 18,
                                    .music = &music(),
                                    .effects_gain = 0.8f,
                                    .press_sound = &pluck};
  return moonlit;
}

const play::Game& game() {
  static const play::Game description{
      .id = "bat",
      .name = "Night Flight",
      .tagline = "Hunt by echo, and last until dawn",
      .ticks_per_second = ticks_per_second,
      .modes = {{"survive", "Survive", "Night after night, in an ever thicker forest.", true, 30'000},
                {"drift", "Drift", "No hunger and no owl. Just the forest and the moon.", false}},
      .choices = {detail_choice},
      .stage_name = "night",
      .instructions = {"Chirp to see, and catch insects to keep your energy up until dawn. Quick catches make a chain, "
                       "which multiplies the score.",
                       "Noise wakes the owl. Keep quiet while it hunts, and turn away if it screeches."},
      .controls = {{"steer, climb and dive", "point", "{move}", "stick or d-pad", "drag anywhere"},
                   {"chirp", "click", "{primary}", "A", "tap"},
                   {"dash", "right-click", "{secondary}", "X", "the small button"}},
      .picture_seconds = 4,
      .theme = theme(),
      .open = play::open<NightFlight>};
  return description;
}

}  // namespace bat
