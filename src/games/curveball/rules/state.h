#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace curveball {

enum class Phase { card, setup, serve, rally, dead, over, won };
enum class Zone { centre, top_left, top_right, bottom_left, bottom_right };
enum class Award { accuracy, curve, super };

constexpr std::array<std::string_view, 7> names(Phase /*tag*/) {
  return {"card", "setup", "serve", "rally", "dead", "over", "won"};
}
constexpr std::array<std::string_view, 5> names(Zone /*tag*/) {
  return {"centre", "top_left", "top_right", "bottom_left", "bottom_right"};
}
constexpr std::array<std::string_view, 3> names(Award /*tag*/) { return {"accuracy", "curve", "super"}; }

constexpr int flash_frames = 9;
constexpr int banner_frames = 60;

struct Flash {
  Zone zone = Zone::centre;
  int age = 0;

  void fields(auto& field) {
    field("zone", zone);
    field("age", age);
  }
};

struct Banner {
  Award award = Award::accuracy;
  int age = 0;

  void fields(auto& field) {
    field("award", award);
    field("age", age);
  }
};

// A paddle's centre and its last step, in stage pixels with y down.
struct Motion {
  double x = 0;
  double y = 0;
  double vx = 0;
  double vy = 0;

  void fields(auto& field) {
    field("x", x);
    field("y", y);
    field("vx", vx);
    field("vy", vy);
  }
};

struct Paddle : Motion {
  std::optional<Flash> flash;

  void fields(auto& field) {
    Motion::fields(field);
    field("flash", flash);
  }
};

// Unlike a paddle's, the ball's vy and curve_y point up.
struct Ball {
  double x = 0;
  double y = 0;
  double z = 0;
  double vx = 0;
  double vy = 0;
  double vz = 0;
  double curve_x = 0;
  double curve_y = 0;
  Motion memory;  // The player's paddle as the ball last saw it; spin and zone come from here.

  void fields(auto& field) {
    field("x", x);
    field("y", y);
    field("z", z);
    field("vx", vx);
    field("vy", vy);
    field("vz", vz);
    field("curve_x", curve_x);
    field("curve_y", curve_y);
    field("memory", memory);
  }
};

// What each award would pay next.
struct AwardValues {
  int hit = 100;
  int curve = 50;
  int super = 150;
  int accuracy = 100;

  void fields(auto& field) {
    field("hit", hit);
    field("curve", curve);
    field("super", super);
    field("accuracy", accuracy);
  }
};

constexpr int full_player_lives = 5;
constexpr int full_opponent_lives = 3;
constexpr int full_time_bonus = 3000;
constexpr int full_time_tick = 10;

struct State {
  bool beyond = false;        // Levels 10 to 15 can be won, and the game ends after them.
  bool paddle_first = false;  // The player's paddle moves before the ball instead of last.

  Phase phase = Phase::card;
  // Frames into a card (the first is 1; before it the tunnel is empty), or since the miss.
  int phase_frame = 0;
  int level = 1;
  int player_lives = full_player_lives;
  int opponent_lives = full_opponent_lives;
  std::int64_t score = 0;
  int time_bonus = full_time_bonus;
  int time_tick = full_time_tick;
  AwardValues awards;
  std::optional<Ball> ball;
  std::optional<Paddle> player;
  std::optional<Paddle> opponent;
  std::optional<Banner> banner;

  void fields(auto& field) {
    field("beyond", beyond);
    field("paddle_first", paddle_first);
    field("phase", phase);
    field("phase_frame", phase_frame);
    field("level", level);
    field("player_lives", player_lives);
    field("opponent_lives", opponent_lives);
    field("score", score);
    field("time_bonus", time_bonus);
    field("time_tick", time_tick);
    field("awards", awards);
    field("ball", ball);
    field("player", player);
    field("opponent", opponent);
    field("banner", banner);
  }
};

// One frame's intent: the pointer in twips, and whether the button went down since the last frame.
struct Input {
  int x = 0;
  int y = 0;
  bool click = false;

  void fields(auto& field) {
    field("x", x);
    field("y", y);
    field("click", click);
  }
};

// The first five are the original's sounds.
enum class Event { player, opponent, wall_x, wall_y, miss, level_reached };

constexpr std::array<std::string_view, 6> names(Event /*tag*/) {
  return {"player", "opponent", "wall_x", "wall_y", "miss", "level_reached"};
}

}  // namespace curveball
