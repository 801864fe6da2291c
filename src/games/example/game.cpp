#include "example/view.h"
#include "play/adapter.h"

namespace example {
namespace {

struct Example {
  using State = example::State;
  using Input = example::Input;
  using Event = example::Event;
  using View = example::View;

  struct Bot {
    explicit Bot(core::Seed /*seed*/) {}
    static Input think(const State& state) {
      return {static_cast<int>((state.beacon.x - state.ship.x) * 100),
              static_cast<int>((state.beacon.y - state.ship.y) * 100)};
    }
  };

  static State start(const play::Options& /*options*/, core::Seed seed) { return new_game(seed); }
  static play::Standing standing(const State& state) {
    return {.finished = state.ticks_left == 0, .score = state.score};
  }
};

}  // namespace

const play::Game& game() {
  static const play::Game description{
      .id = "example",
      .name = "example",
      .tagline = "A ship and some beacons",
      .ticks_per_second = ticks_per_second,
      .modes = {{"classic", "Classic", "Half a minute."}},
      .instructions = {"Reach as many beacons as you can."},
      .controls = {{"steer", "hold the button", "{move}", "stick or d-pad", "hold a finger"}},
      .open = play::open<Example>};
  return description;
}

}  // namespace example
