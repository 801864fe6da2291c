#include "gems/bot.h"
#include "gems/view/readouts.h"
#include "gems/view/sounds.h"
#include "gems/view/view.h"
#include "play/adapter.h"

namespace gems {
namespace {

struct Gems {
  using State = gems::State;
  using Input = gems::Input;
  using Event = gems::Event;
  using View = gems::View;
  using Bot = gems::Bot;

  static State start(const play::Options& options, core::Seed seed) {
    return new_game(play::named<Mode>(options.mode).value_or(Mode::classic), seed);
  }

  static play::Standing standing(const State& state) {
    return {.finished = state.finished, .score = state.score, .stage = state.mode == Mode::arcade ? state.level : 0};
  }
};

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "gems",
      .name = "Gem Swapper",
      .tagline = "Match three, and let them fall",
      .ticks_per_second = ticks_per_second,
      .modes = {{"classic", "Classic", "Three minutes. Waiting ten seconds brings a hint, and costs a tenth.", true,
                 450},
                {"arcade", "Arcade", "Twenty moves to meet each level's target, with special gems."},
                {"zen", "Zen", "No clock and no penalties. Ask for a hint, and stop when you like."}},
      .stage_name = "level",
      .instructions = {"Swap two neighbours to line up three of a kind. Each gem is a point, doubled and tripled as a "
                       "cascade goes on.",
                       "In Arcade and Zen, four in a row make a beam, an L or T a bomb, and five a star. Try swapping "
                       "two of those."},
      .controls = {{"choose", "click a gem", "{move}", "d-pad or stick", "tap a gem"},
                   {"swap", "click a neighbour, or drag", "{primary}, then a direction", "A, then a direction",
                    "tap a neighbour, or drag"},
                   {"hint (Zen)", "click \"hint\"", "{secondary}", "X", "tap \"hint\""}},
      .picture_seconds = 1,
      .theme = {.background = velvet,
                .heading = ivory,
                .text = scene::rgb(0xe6d3ee),
                .accent = gilt,
                .button = scene::rgb(0xf2cd78),
                .button_text = velvet,
                .corner_radius = 14,
                .music = &music(),
                .effects_gain = 0.65f,
                .press_sound = &clink},
      .open = play::open<Gems>};
  return description;
}

}  // namespace gems
