#pragma once

#include <optional>
#include <string>

#include "play/game.h"

// The subcommands. Each prints its results, and throws an exception with a one-line message if it fails.
namespace app {

struct PlayRequest {
  const play::Game* game = nullptr;
  std::optional<core::Seed> seed;
  bool fullscreen = false;
  bool mute = false;
  std::optional<std::string> replay;
};
void play(const PlayRequest& request);

struct DemoRequest {
  const play::Game* game = nullptr;
  core::Seed seed = 1;
  std::optional<double> seconds;
  std::optional<std::string> record;
  std::optional<std::string> screenshot;
  glm::ivec2 size{1280, 720};
};
void demo(const DemoRequest& request);

void verify(const std::string& path);

// With no game, those of all.
void print_scores(const play::Game* game);
void export_data(const std::string& path);
void import_data(const std::string& path);

void lab_curveball(const std::string& path, int level, bool paddle_first);
void lab_path(const std::string& map_path, const std::string& scenario_path, bool four_moves);
void lab_pool(const std::string& path, int repeats);

}  // namespace app
