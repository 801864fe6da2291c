#include "support/samples.h"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

namespace support {

const play::Game& game(std::string_view id) { return *play::find_game(app::games(), id); }

std::vector<const play::Game*> listed_games() {
  std::vector listed(app::games().begin(), app::games().end());
  std::erase(listed, &game("example"));
  return listed;
}

std::string source_file(std::string_view path) {
  const std::ifstream file(fmt::format("{}/{}", SOURCE_FOLDER, path), std::ios::binary);
  if (!file) throw std::runtime_error(fmt::format("{} is missing", path));
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string stored_replay(const play::Game& game) {
  return source_file(fmt::format("src/games/{}/sample.afreplay", game.id));
}

void play_by_bot(play::Run& run, std::int64_t ticks) {
  for (; ticks > 0 && !run.over(); --ticks) run.simulate(run.cabinet().think());
}

play::Run bot_run(const play::Game& game, core::Seed seed, std::int64_t ticks, std::string_view mode) {
  play::Run run(game, game.options(mode.empty() ? game.modes.front() : *game.find_mode(mode)), seed);
  play_by_bot(run, ticks);
  return run;
}

std::unique_ptr<play::Playback> verified(std::string_view replay_text) {
  auto playback = std::make_unique<play::Playback>(play::from_text<play::Replay>(replay_text), app::games());
  while (!playback->checked()) playback->check(1000);
  return playback;
}

std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const core::Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

play::Controls random_controls(core::Random& random) {
  play::Controls controls{.area = {0, 0, 700, 500}, .device = static_cast<play::Device>(random.below(4))};
  const auto point = [&random] { return core::Vec2{random.between(-100, 800), random.between(-100, 600)}; };
  const core::Vec2 at = random.chance(0.4) ? core::Vec2(350, 250) : point();
  controls.pointer = {at, controls.device == play::Device::touch, random.chance(0.5), random.chance(0.8),
                      point() / 10.0f - 30.0f};
  if (random.chance(0.2)) controls.pointer.pressed = at;
  if (random.chance(0.2)) controls.pointer.released = point();
  if (random.chance(0.2)) controls.stick = {random.real(-1, 1), random.real(-1, 1)};
  for (bool& held : controls.held) held = random.chance(0.15);
  if (random.chance(0.05)) controls.pointer.side_pressed = point();
  while (random.chance(0.3)) controls.presses.push_back(static_cast<play::Action>(random.below(6)));
  return controls;
}

}  // namespace support
