#include <fmt/core.h>

#include "desktop/window.h"
#include "measure.h"
#include "support/rig.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

struct Budget {
  std::optional<Target> million_ticks;
  double own_ms;
  double whole_ms;
};

Budget budget_of(const play::Game& /*game*/) { return {at_least(10), 0.3, 8}; }

}  // namespace

void measure_rules(const play::Game& game, core::Seed seed) {
  play::Run run = support::bot_run(game, seed, 0);
  std::vector<play::InputCode> inputs;
  while (!run.over() && inputs.size() < 200'000) run.simulate(inputs.emplace_back(run.cabinet().think()));
  const double milliseconds = median_milliseconds(51, [&] {
    const auto cabinet = game.open(run.options(), seed);
    for (const play::InputCode& input : inputs) cabinet->simulate(input);
  });
  report(fmt::format("{}: rule ticks a second", game.id), static_cast<double>(inputs.size()) / milliseconds / 1000, "M",
         budget_of(game).million_ticks);
}

// The whole shell in play, with a pointer that moves a thousand times a second and clicks now and then.
void measure_frames(const play::Game& game, core::Seed seed) {
  constexpr core::Vec2 pixels(1280, 720);
  desktop::Window window(pixels);
  support::Disk disk;
  support::Rig rig(disk, {&game, seed}, {pixels});
  rig.press("start game");
  std::vector<double> own;
  std::vector<double> whole;
  while (own.size() < 1500 && rig.screen() == "playing") {
    const scene::DrawList* list = nullptr;
    own.push_back(milliseconds_of([&] {
      for (int i = 0; i < 16; ++i) {
        const float phase = shell::seconds(rig.now += 1ms) * 3;
        const auto kind = static_cast<shell::PointerEvent::Kind>(own.size() % 20 == 0 && i < 3 ? i : 0);
        rig.send(
            shell::PointerEvent{kind, pixels / 2.0f + 70.0f * core::Vec2(std::sin(phase), std::cos(phase * 1.3f))});
      }
      list = rig.shell.frame(rig.now);
    }));
    whole.push_back(own.back() + milliseconds_of([&] {
                      window.draw(*list);
                      desktop::Window::finish();
                    }));
    rig.platform.memory.pump();
  }
  const Budget budget = budget_of(game);
  report(fmt::format("{}: own CPU a frame, before GL", game.id), percentile(own, 0.5), "ms", at_most(budget.own_ms));
  report(fmt::format("{}: own CPU, slowest frame (saves included)", game.id), percentile(own, 1), "ms");
  report(fmt::format("{}: whole 1280x720 frame", game.id), percentile(whole, 0.5), "ms", at_most(budget.whole_ms));
  report(fmt::format("{}: whole frame, 99th percentile", game.id), percentile(whole, 0.99), "ms");
}

}  // namespace bench
