// Night Flight's trees: how many are in view, what growing them costs, and that they are forgotten again.
#include "bat/bot.h"
#include "bat/rules/abilities.h"
#include "bat/rules/rules.h"
#include "bat/view/view.h"
#include "measure.h"
#include "support/heap.h"
#include "support/samples.h"

namespace bench {
namespace {

using namespace bat;

const play::Frame screen{.area = {0, 0, 1280, 720}};

// A bot's flight with every upgrade, and with the power-ups of sight and speed held on.
struct Flyer {
  Flyer(core::Seed seed, int night) : state(new_game(seed, true)), bot(seed) {
    state.night = night;
    state.levels.fill(top_level);
    begin_night(state);
  }

  void tick(bool draws) {
    state.flight.ticks_of(Prey::sight) = state.flight.ticks_of(Prey::speed) = power_up_ticks;
    Input input = bot.think(state);
    input.chirp = input.dash = true;
    Events events;
    scene::Cues cues;
    step(state, input, events);
    view.react(state, events, cues);
    if (draws) draw();
  }

  void draw() {
    list.reset();
    view.draw(state, state, screen, list);
  }

  State state;
  Bot bot;
  View view;
  scene::DrawList list;
};

// A frame drawn twice has nothing to grow the second time. The least of three flights leaves out the system's hiccups.
double worst_growth_ms(core::Seed seed) {
  std::vector<double> added(night_ticks + 600, HUGE_VAL);
  for (int flight = 0; flight < 3; ++flight) {
    Flyer flyer(seed, 10);
    for (double& least : added) {
      const double first = milliseconds_of([&] { flyer.tick(true); });
      least = std::min(least, first - milliseconds_of([&] { flyer.draw(); }));
    }
  }
  return percentile(added, 1);
}

}  // namespace

play::Replay thickest_view(const play::Game& game, core::Seed seed) {
  Flyer flyer(seed, 10);
  State thickest = flyer.state;
  std::size_t most_trees = 0;
  std::size_t triangles = 0;
  while (flyer.state.flight.ticks < night_ticks / 2) {
    flyer.tick(true);
    const Field field(flyer.list.passes.front().camera, flyer.state.flight.bat.at,
                      static_cast<float>(flyer.state.flight.sight));
    const std::size_t trees = survey(flyer.state.forest(), field).trees.size();
    if (trees <= most_trees) continue;
    most_trees = trees;
    thickest = flyer.state;
    triangles = 2 * (flyer.list.limbs.size() + flyer.list.shapes.size());
    for (const scene::Batch& batch : flyer.list.batches)
      triangles += batch.mesh ? batch.count * batch.mesh->indices.size() / 3 : 0;
  }
  report("bat: trees in the thickest view", static_cast<double>(most_trees), "", at_least(300));
  report("bat: triangles in it", static_cast<double>(triangles), "");
  play::Replay replay = support::bot_run(game, seed, 0, "drift").replay();
  replay.score = thickest.score;
  replay.checkpoints.back().state = play::to_json(thickest);
  return replay;
}

void measure_forest(core::Seed seed) {
  report("bat: the most that growing forest adds to a frame", worst_growth_ms(seed), "ms", at_most(2));
  const double before = support::heap_megabytes();
  Flyer flyer(seed, 1);
  const auto heap_after_flying = [&](int minutes) {
    for (int tick = 0; tick < minutes * 60 * ticks_per_second; ++tick) flyer.tick(tick % 10 == 0);
    return support::heap_megabytes() - before;
  };
  const double early = heap_after_flying(6);
  report("bat: heap after six minutes' flight", early, "MB");
  report("bat: heap after an hour, against that", heap_after_flying(54) / early, "x", at_most(1.02));
}

}  // namespace bench
