#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <string>

// The rules a second time, as flatly as they can be written and sharing nothing with the game's own.
struct PlainModel {
  bool paddle_first = false;
  int level = 1;

  std::string phase = "card";
  int frame = 0, card_start = 1, missed_on = 0, ball_due = 48;
  int player_lives = 5, opponent_lives = 3, score = 0, bonus = 3000, tick = 10;
  int hit = 100, curve = 50, super = 150, accuracy = 100;
  bool has_ball = false, has_player = false, has_opponent = false;
  double x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, cx = 0, cy = 0, mx = 0, my = 0, mvx = 0, mvy = 0;
  double px = 0, py = 0, pvx = 0, pvy = 0, ox = 0, oy = 0, ovx = 0, ovy = 0;
  std::string sounds, player_zone, opponent_zone, banner;
  int player_flash_ends = 0, opponent_flash_ends = 0, banner_ends = 0;

  double by_level(std::array<double, 10> row) const { return row[std::min(level, 10) - 1]; }
  double speed() const { return by_level({2, 2.33, 2.66, 3, 3.33, 3.66, 4, 4.33, 4.66, 6}); }
  double lag() const { return by_level({17, 14, 11, 9, 7, 5, 3.5, 2.75, 2, 1}); }
  double stiffness() const { return by_level({25, 22.5, 20, 17.5, 15, 12.5, 10, 10, 10, 10}); }

  static double scale(double depth) { return (90 - std::atan(depth / 31.066017) * 180 / std::numbers::pi) / 90; }
  static double twips(double centre, double at, double depth) {
    return std::trunc((centre - (centre - at) * scale(depth)) * 20);
  }

  bool touches(double box_x, double box_y, double half_width, double half_height) const {
    const double half = std::round(300 * scale(z));
    return std::abs(twips(175.5, x, z) - box_x) <= half + half_width &&
           std::abs(twips(125.5, y, z) - box_y) <= half + half_height;
  }
  bool touches_player() const { return touches(std::trunc(px * 20), std::trunc(py * 20), 600, 400); }

  std::string zone(double at_x, double at_y) const {
    if (x <= at_x + 7 && x >= at_x - 7 && y <= at_y + 5 && y >= at_y - 5) return "centre";
    return std::string(y < at_y ? "top" : "bottom") + (x >= at_x ? "_right" : "_left");
  }

  void award(int& value, int less, const std::string& name, int ends) {
    score += value;
    value = value > less ? value - less : 0;
    if (name.empty()) return;
    banner = name;
    banner_ends = ends;
  }

  void strike(int head_start) {
    player_zone = zone(mx, my);
    player_flash_ends = frame + 9 - head_start;
    const int ends = frame + 60 - head_start;
    const bool is_super = std::abs(cx) > 0.1 && std::abs(cy) > 0.1;
    if (player_zone == "centre") award(accuracy, 10, "accuracy", ends);
    if (head_start == 0) award(hit, 10, "", 0);
    if (is_super) award(super, 15, "super", ends);
    if (!is_super && (std::abs(cx) > 0.05 || std::abs(cy) > 0.05)) award(curve, 5, "curve", ends);
    sounds += "player ";
  }

  void click() {
    if (!has_ball || vz != 0 || !touches_player()) return;
    vz = speed();
    cx = -mvx / stiffness();
    cy = mvy / stiffness();
    if (std::abs(cx) < 0.01) cx = mx < 175.5 ? 0.01 : -0.01;
    if (std::abs(cy) < 0.01) cy = my > 125.5 ? 0.01 : -0.01;
    strike(1);
    if (phase == "serve") phase = "rally";
  }

  void fill_awards() { hit = 100, curve = 50, super = 150, accuracy = 100; }

  void miss(int& lives) {
    vx = vy = vz = cx = cy = 0;
    lives -= 1;
    sounds += "miss ";
    phase = "dead";
    missed_on = frame;
  }

  void ball(bool touched_player) {
    const bool touched_opponent = touches(twips(175.5, ox, 75), twips(125.5, oy, 75), 150, 100);
    const double wall = (1.004 - 1) * 50 + 1;
    mx = px, my = py, mvx = pvx, mvy = pvy;
    vx += cx, vy += cy, z += vz, x += vx, y -= vy, cx /= 1.004, cy /= 1.004;
    if (y - 15 < 25 || y + 15 > 226) y = y < 100 ? 40 : 211, cy /= wall, vy = -vy, sounds += "wall_y ";
    if (x - 15 < 25 || x + 15 > 326) x = x < 100 ? 40 : 311, cx /= wall, vx = -vx, sounds += "wall_x ";
    if (z > 75 && touched_opponent) {
      z = 75, vz = -vz, cx = ovx / stiffness(), cy = -ovy / stiffness();
      opponent_zone = zone(ox, oy);
      opponent_flash_ends = frame + 9;
      sounds += "opponent ";
    } else if (z > 75) {
      miss(opponent_lives);
    } else if (z < 0 && touched_player) {
      z = 0, vz = -vz, cx = -mvx / stiffness(), cy = mvy / stiffness();
      strike(0);
    } else if (z < 0) {
      fill_awards();
      miss(player_lives);
    }
    if (vz != 0 && bonus > 0) tick -= 1;
    if (tick < 0) tick = 10, bonus -= 25;
  }

  void remove_ball() {
    has_ball = false;
    if (opponent_lives == 0) {
      level += 1, opponent_lives = 3, score += bonus, has_opponent = false, banner_ends = 0, opponent_flash_ends = 0;
      phase = "card", card_start = frame, ball_due = frame + 47;
    } else if (player_lives == 0) {
      phase = "over", has_player = has_opponent = false;
    } else {
      phase = "setup", ball_due = frame + 1;
    }
  }

  static void move(double& at, double& velocity, double target, double divisor, double low, double high) {
    const double moved = std::fmin(std::fmax(at - (at - target) / divisor, low), high);
    velocity = moved - at;
    at = moved;
  }

  void move_player(double pointer_x, double pointer_y) {
    move(px, pvx, pointer_x, 1.5, 55, 296);
    move(py, pvy, pointer_y, 1.5, 45, 206);
  }

  void appear() {
    if (frame == 1) has_player = true, px = 175.5, py = 125.5, pvx = pvy = 0;
    if (frame == card_start + 45) phase = "setup", bonus = 3000, tick = 10, fill_awards();
    if (frame == card_start + 46) has_opponent = true, ox = 175.5, oy = 125.5, ovx = ovy = 0;
    if (frame != ball_due) return;
    phase = "serve", has_ball = true, x = 175.5, y = 125.5;
    z = vx = vy = vz = cx = cy = mx = my = mvx = mvy = 0;
  }

  void step(double pointer_x, double pointer_y, bool clicked) {
    frame += 1;
    sounds.clear();
    if (clicked) click();
    const bool touched_player = touches_player();
    if (paddle_first) move_player(pointer_x, pointer_y);
    if (phase == "serve" || phase == "rally") {
      ball(touched_player);
    } else if (phase == "dead" && frame == missed_on + 19) {
      remove_ball();
    }
    const bool chasing = phase == "rally" && vz > 0;
    move(ox, ovx, chasing ? x : 175.5, chasing ? lag() : 15, 55, 296);
    move(oy, ovy, chasing ? y : 125.5, chasing ? lag() : 15, 45, 206);
    if (!paddle_first) move_player(pointer_x, pointer_y);
    appear();
  }
};
