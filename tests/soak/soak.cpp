// Hours of every game, by its bot and by random input, and a monkey in the menus. Usage: soak HOURS [SEED]
#include <fmt/core.h>

#include <random>

#include "support/heap.h"
#include "support/rig.h"

namespace {

using namespace std::chrono_literals;

// As held in memory, where the inputs' buffer grows by doubling.
double replay_megabytes(const play::Run& run) {
  const play::Replay replay = run.replay();
  std::size_t bytes = 2 * replay.inputs.size();
  for (const play::Checkpoint& checkpoint : replay.checkpoints) bytes += checkpoint.state.text.size();
  return static_cast<double>(bytes) / 1e6;
}

class Soak {
 public:
  Soak(const play::Game& game, bool by_bot, double hours, core::Seed seed)
      : game_(game), by_bot_(by_bot), all_ticks_(std::llround(hours * 3600 * game.ticks_per_second)), random_(seed) {}

  // Returns false if memory crept up. Anything else that is wrong throws.
  bool run() {
    int runs = 0;
    for (; ticks_ < all_ticks_; ++runs) play_one(game_.modes[runs % game_.modes.size()]);
    const bool steady = peaks_[1] < peaks_[0] * 1.05 + 0.5;
    fmt::print("{:<10}{:<7}{:>6} runs   heap beyond the replay: {:.2f} MB in the first half, {:.2f} in the second{}\n",
               game_.id, by_bot_ ? "bot" : "random", runs, peaks_[0], peaks_[1], steady ? "" : "  GREW");
    std::fflush(stdout);
    return steady;
  }

 private:
  // No run takes more than a tenth of the time, so that a mode that never ends leaves room for the others.
  void play_one(const play::Mode& mode) {
    play::Run run(game_, game_.options(mode), random_.next());
    scene::DrawList list;
    play::Controls controls;
    for (; ticks_ < all_ticks_ && run.ticks() <= all_ticks_ / 10 && !run.over(); ++ticks_) {
      // Controls are sometimes held, since fresh ones on every tick would cancel out.
      if (run.ticks() == 0 || random_.chance(ticks_ / 1000 % 2 == 0 ? 1 : 0.1))
        controls = support::random_controls(random_);
      scene::Cues cues;
      run.play(by_bot_ ? run.cabinet().think() : run.cabinet().read(controls), cues);
      if (ticks_ % 30 == 0) {
        list.reset();
        run.cabinet().draw({.area = controls.area, .blend = 0.5f, .live = &controls}, list);
      }
      if (ticks_ % 1800 == 0) note_memory(run);
    }
    support::verified(play::to_text(run.replay()));
  }

  void note_memory(const play::Run& run) {
    const double replay = replay_megabytes(run);
    double& peak = peaks_[2 * ticks_ / all_ticks_];
    peak = std::max(peak, support::heap_megabytes() - heap_before_ - replay);
  }

  const play::Game& game_;
  bool by_bot_;
  std::int64_t all_ticks_;
  core::Random random_;
  std::int64_t ticks_ = 0;
  double heap_before_ = support::heap_megabytes();
  std::array<double, 2> peaks_{};
};

bool loose_the_monkey(double hours, core::Seed seed) {
  constexpr std::array<core::Vec2, 4> sizes{{{1280, 720}, {360, 640}, {640, 360}, {3840, 2160}}};
  core::Random random(seed);
  support::Disk disk;
  std::set<std::string> visited;
  std::int64_t events = 0;
  for (support::Rig rig(disk); rig.now < hours * 1h; ++events) {
    rig.send(support::monkey_event(random, rig.platform.its_display.pixels));
    if (random.chance(0.3)) rig.wait(40ms);
    if (random.chance(0.002)) rig.platform.its_display.pixels = sizes[random.below(sizes.size())];
    rig.platform.sounds.clear();
    const play::Game* game = rig.shell.arcade().top().game();
    visited.insert(fmt::format("{} {}", game ? game->id : "", rig.screen()));
  }
  const support::Rig later(disk);
  const std::size_t damaged = disk.names_with("damaged").size();
  fmt::print("monkey    {} events on {} screens, {} files damaged\n", events, visited.size(), damaged);
  return damaged == 0;
}

}  // namespace

int main(int argc, char** argv) try {
  const double hours = std::stod(argc > 1 ? argv[1] : "10");
  const core::Seed seed = argc > 2 ? std::stoull(argv[2]) : std::random_device()();
  fmt::print("{} hours each, seed {}\n", hours, seed);
  bool passed = true;
  for (const play::Game* game : support::listed_games()) {
    for (const bool by_bot : {true, false}) passed = Soak(*game, by_bot, hours, seed).run() && passed;
  }
  return loose_the_monkey(hours / 5, seed) && passed ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
