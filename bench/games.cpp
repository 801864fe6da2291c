#include <fmt/core.h>

#include "desktop/window.h"
#include "measure.h"
#include "support/gem_boards.h"
#include "support/rig.h"
#include "towers/rules/state.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

struct Budget {
  std::optional<Target> own_ms;
  double whole_ms;
};

Budget budget_of(const play::Game& game) {
  if (game.id == "curveball") return {at_most(0.3), 8};
  if (game.id == "bat") return {at_most(1), 33};
  if (game.id == "pool") return {at_most(0.5), 16};
  return game.id == "towers" ? Budget{{}, 16} : Budget{at_most(0.5), 12};
}

// The last 25 seconds of a full board.
play::Replay nearly_full_snake(const play::Game& game, core::Seed seed) {
  return support::bot_run(game, seed, support::bot_run(game, seed, play::most_ticks(game)).ticks() - 1500).replay();
}

// Two stars about to clear a board on which every other gem is special too.
play::Replay largest_cascade(const play::Game& game, core::Seed seed) {
  play::Replay replay = support::bot_run(game, seed, 0, "zen").replay();
  gems::State state = support::gem_game(gems::Mode::zen, "**");
  for (gems::Cell cell = 2; cell < gems::cell_count; ++cell)
    state.board[cell].power = static_cast<gems::Power>(cell % 2 * (1 + cell % 3));
  state.queue = {{0, 1}};
  replay.checkpoints.back().state = play::to_json(state);
  return replay;
}

// The moment of the bot's game with most creeps on the field.
play::Replay busiest_wave(const play::Game& game, core::Seed seed) {
  std::pair<std::size_t, std::int64_t> busiest;
  for (play::Run run = support::bot_run(game, seed, 0); !run.over(); support::play_by_bot(run, 100)) {
    const auto state = play::from_json<towers::State>(run.cabinet().save());
    if (state.lives > 5) busiest = std::max(busiest, {state.creeps.size(), run.ticks()});
  }
  report("towers: creeps in the busy wave", static_cast<double>(busiest.first), "");
  return support::bot_run(game, seed, busiest.second).replay();
}

struct Samples {
  std::vector<double> own;
  std::vector<double> whole;
};

// One frame of the whole shell, with a pointer that moves a thousand times a second.
void sample_frame(support::Rig& rig, desktop::Window& window, bool clicks, Samples& samples) {
  const scene::DrawList* list = nullptr;
  samples.own.push_back(milliseconds_of([&] {
    for (int i = 0; i < 16; ++i) {
      const float phase = shell::seconds(rig.now += 1ms) * 3;
      const core::Vec2 at =
          rig.platform.its_display.pixels / 2.0f + 70.0f * core::Vec2(std::sin(phase), std::cos(phase * 1.3f));
      rig.send(shell::PointerEvent{static_cast<shell::PointerEvent::Kind>(clicks && i < 3 ? i : 0), at});
    }
    list = rig.shell.frame(rig.now);
  }));
  samples.whole.push_back(samples.own.back() + milliseconds_of([&] {
                            window.draw(*list);
                            desktop::Window::finish();
                          }));
  rig.platform.memory.pump();
}

}  // namespace

// Curveball is played from the start. The others are resumed at their worst moment, again and again.
void measure_frames(const play::Game& game, core::Seed seed) {
  constexpr core::Vec2 pixels(1280, 720);
  const bool from_start = game.id == "curveball";
  play::Replay start = support::bot_run(game, seed, 0).replay();
  if (game.id == "snake") start = nearly_full_snake(game, seed);
  if (game.id == "towers") start = busiest_wave(game, seed);
  if (game.id == "pool") start = support::bot_run(game, seed, 68).replay();  // The rack has just burst.
  if (game.id == "bat") start = thickest_view(game, seed);
  if (game.id == "gems") start = largest_cascade(game, seed);

  desktop::Window window(pixels);
  Samples samples;
  for (bool warm = false; samples.own.size() < 600; warm = true) {
    support::Disk disk;
    disk.files[fmt::format("{}/suspended-1-0.afreplay", game.id)] = play::to_text(start);
    support::Rig rig(disk, {&game, seed}, {pixels});
    rig.press("resume");
    rig.wait(150ms);
    for (int frame = 0; frame < (from_start ? 600 : 22); ++frame)
      sample_frame(rig, window, from_start && frame % 20 == 0, samples);
    if (!warm) samples = {};  // Shaders were being compiled.
  }
  const Budget budget = budget_of(game);
  report(fmt::format("{}: own CPU a frame, before GL", game.id), percentile(samples.own, 0.5), "ms", budget.own_ms);
  report(fmt::format("{}: own CPU, 99th percentile", game.id), percentile(samples.own, 0.99), "ms");
  report(fmt::format("{}: whole 1280x720 frame", game.id), percentile(samples.whole, 0.5), "ms",
         at_most(budget.whole_ms));
  report(fmt::format("{}: whole frame, 99th percentile", game.id), percentile(samples.whole, 0.99), "ms");
}

}  // namespace bench
