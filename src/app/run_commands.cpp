#include <unistd.h>

#include <cmath>

#include "app/commands.h"
#include "app/games.h"
#include "app/naming_file.h"
#include "desktop/desktop.h"
#include "play/playback.h"
#include "play/run.h"

namespace app {
namespace {

std::string read_replay(const std::string& path) { return desktop::read_file(path, play::Replay::format.most_bytes); }

std::string screenshot_of(const play::Run& run, glm::ivec2 size) {
  desktop::Window window(size);
  scene::DrawList list;
  const core::Vec2 pixels = size;
  run.cabinet().draw({.area = {0, 0, pixels.x, pixels.y}, .goal = run.game().modes.front().goal(0)}, list);
  window.draw(list);
  return desktop::encode_png(render::read_picture(size));
}

void check_showing_progress(play::Playback& playback) {
  using Clock = std::chrono::steady_clock;
  constexpr auto interval = std::chrono::seconds(1);
  const bool terminal = isatty(STDERR_FILENO) != 0;
  for (Clock::time_point next_report = Clock::now() + interval; !playback.checked(); playback.check(256)) {
    if (Clock::now() < next_report) continue;
    next_report += interval;
    fmt::print(stderr, "checking: {}%{}", playback.tick() * 100 / playback.replay().ticks, terminal ? '\r' : '\n');
  }
}

}  // namespace

void play(const PlayRequest& request) {
  shell::Launch launch{request.game, request.seed, request.fullscreen, request.mute};
  if (request.replay) {
    // Damage is reported here, before any window opens.
    launch.file = naming_file(*request.replay, [&] {
      shell::FileEvent file{*request.replay, read_replay(*request.replay)};
      play::inspect(play::from_text<play::Replay>(file.bytes), games());
      return file;
    });
  }
  desktop::Desktop(games(), std::move(launch), desktop::data_folder()).run();
}

void demo(const DemoRequest& request) {
  const play::Game& game = *request.game;
  const double seconds = std::min(request.seconds.value_or(HUGE_VAL), play::longest_run_hours * 3600.0);
  const std::int64_t ticks = std::llround(seconds * game.ticks_per_second);
  play::Run run(game, game.options(game.modes.front()), request.seed);
  for (scene::Cues unheard; run.ticks() < ticks && !run.over(); unheard.clear()) {
    // Only a screenshot needs the view to follow along.
    const play::InputCode input = run.cabinet().think();
    request.screenshot ? run.play(input, unheard) : run.simulate(input);
  }

  const play::Replay replay = run.replay();
  const auto save = [](const std::string& path, const std::string& bytes) {
    naming_file(path, [&] { desktop::write_file(path, bytes); });
  };
  if (request.record) save(*request.record, play::to_text(replay));
  if (request.screenshot) save(*request.screenshot, screenshot_of(run, request.size));
  fmt::print("{}\n", play::summary(replay));
}

void verify(const std::string& path) {
  naming_file(path, [&] {
    play::Playback playback(play::from_text<play::Replay>(read_replay(path)), games());
    if (playback.earlier_rules())
      throw core::Refusal("it was made under earlier rules: it can be watched, but not proved");
    check_showing_progress(playback);
    fmt::print("{}\n", play::summary(playback.replay()));
  });
}

}  // namespace app
