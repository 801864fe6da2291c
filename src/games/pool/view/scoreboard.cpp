#include "pool/view/scoreboard.h"

#include <fmt/core.h>

#include "pool/rules/referee.h"
#include "pool/view/announcer.h"
#include "pool/view/sounds.h"

namespace pool {
namespace {

using scene::faded;
using scene::rgb;

constexpr scene::Colour brass = rgb(0xe8bd6a);
constexpr scene::Colour cream = rgb(0xf5eedc);
constexpr scene::Colour warning = rgb(0xff8d7a);

// Each player's name and racks, over the balls that they have yet to pot.
void draw_player(const State& state, int player, const Rect& place, scene::DrawList& list) {
  const bool at_table = state.rack.turn == player;
  Rack theirs = state.rack;
  theirs.turn = player;
  const bool open = theirs.game == Game::eight_ball && theirs.players[player].group == Group::open;
  const float name_width = place.height > 30 ? place.width - 12 : place.width - 104;
  const scene::Vec2 name_at(place.x + 7, place.height > 30 ? place.y + 12 : place.centre().y);
  const scene::Vec2 balls_at(place.height > 30 ? place.x + 12 : place.right() - 88,
                             place.height > 30 ? place.y + 30 : place.centre().y);
  list.add(scene::box(place.inset(1), 5, faded(at_table ? rgb(0x3a2a12) : rgb(0x141110), 0.9f),
                      faded(brass, at_table ? 1 : 0.25f), 1));
  list.write(fmt::format("{}  {}/{}", name_of(state, player), theirs.players[player].racks, state.race_to), name_at, 7,
             at_table ? brass : cream, name_width, scene::Align::left);
  if (open)
    return list.write("open table", balls_at - scene::Vec2(5, 0), 6, faded(cream, 0.6f), 90, scene::Align::left);
  float x = balls_at.x;
  for (int ball = 1; ball < ball_count; ++ball) {
    if (!has(legal_targets(theirs), ball)) continue;
    draw_ball({ball, {x, balls_at.y, 0}, {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}, 6.2f, list);
    x += 13;
  }
}

void draw_slider(const Rect& control, const char* label, float from, float to, scene::DrawList& list) {
  const Rect track = track_of(control);
  list.add(scene::box(track, 7, rgb(0x0b0908), faded(brass, 0.5f), 0.8f));
  list.add(scene::box(
      Rect{track.x, track.y + track.height * std::min(from, to), track.width, track.height * std::abs(to - from)}, 7,
      faded(brass, 0.6f)));
  list.add(scene::box(Rect::around({track.centre().x, track.y + track.height * to}, {26, 8}), 3, cream));
  list.write(label, {track.centre().x, control.y + 9}, 5.5f, cream, control.width - 8);
}

void draw_stroke_controls(const Input& stroke, const Stance& stance, const Layout& layout, scene::DrawList& list) {
  draw_slider(layout.power, "power", 0, stance.power, list);
  draw_slider(layout.elevation, "raise", 1, 1 - static_cast<float>(stroke.elevation) / steepest_cue, list);

  const Rect ball = tip_ball_of(layout.tip);
  const scene::Vec2 tip = scene::Vec2(stroke.x, -stroke.y) / 1000.0f;
  const auto safe = static_cast<float>(billiards::miscue_offset);
  list.add(scene::box(ball, 50, cream));
  list.add(
      scene::box(Rect::around(ball.centre(), ball.size() * safe), 50, scene::clear, faded(scene::black, 0.3f), 0.6f));
  list.add(scene::disc({ball.centre() + tip * ball.size() / 2.0f, 0}, 3.2f,
                       glm::length(tip) > safe ? rgb(0xe02020) : rgb(0x2f6fc0)));
  list.write("spin", {ball.centre().x, layout.tip.y + 9}, 5.5f, cream, layout.tip.width);

  // A knurled wheel, which turns with the aim.
  const Rect wheel = track_of(layout.fine_aim).inset(-3);
  list.add(scene::box(wheel, 4, rgb(0x0b0908), faded(brass, 0.5f), 0.8f));
  const float first = wheel.y + 2 + 7 * glm::fract(static_cast<float>(-stroke.aim) / 84);
  for (int ridge = 0; first + static_cast<float>(ridge) * 7 < wheel.bottom() - 2; ++ridge) {
    list.add(
        scene::box({wheel.x + 3, first + static_cast<float>(ridge) * 7, wheel.width - 6, 1}, 0, faded(cream, 0.55f)));
  }
  list.write("fine aim", {wheel.centre().x, layout.fine_aim.y + 8}, 5.5f, cream, layout.fine_aim.width - 4);
}

}  // namespace

const scene::Theme& theme() {
  static const scene::Theme club{.background = rgb(0x0b0908),
                                 .heading = cream,
                                 .text = rgb(0xe2d7bf),
                                 .accent = brass,
                                 .button = brass,
                                 .button_text = rgb(0x1c1206),
                                 .corner_radius = 6,
                                 .music = &music(),
                                 .press_sound = &chalk};
  return club;
}

void draw_scoreboard(const State& state, const Stance& stance, const Layout& layout, const play::Frame& frame,
                     scene::DrawList& list) {
  list.begin({.camera = layout.page, .light = {glm::normalize(scene::Vec3(-0.3f, -0.4f, -1)), 0.6f}});
  const Rect& status = layout.status;
  // The table or the cue may lie under the words.
  for (const Rect& place : {status, layout.message}) list.add(scene::box(place, 4, faded(theme().background, 0.85f)));
  const float share = layout.wide ? 0.41f : 0.39f;
  if (state.mode != Mode::practice) {
    draw_player(state, 0, {status.x, status.y, status.width * share, status.height}, list);
    draw_player(state, 1, {status.right() - status.width * share, status.y, status.width * share, status.height}, list);
  }
  const bool scored = state.mode == Mode::computer || state.mode == Mode::career;
  list.write(scored ? fmt::format("score {}", state.score)
                    : std::string(names(Game{})[static_cast<std::size_t>(state.rack.game)]),
             status.centre(), 8, brass, status.width * 0.17f);

  const std::string words = announcement(state, stance, frame);
  const bool fouled = state.rack.foul != Foul::none && (state.phase != Phase::rolling || state.computers_turn());
  const scene::Colour colour = fouled ? warning : cream;
  // A wide page has room for one line only, which shrinks to fit.
  if (layout.wide) list.write(words, layout.message.centre(), 7, colour, layout.message.width);
  if (!layout.wide) list.write_lines(words, layout.message.centre(), 7, colour, layout.message.width, 13);

  if (frame.live == nullptr) return;
  Stance untouched = stance;
  const std::vector<scene::Widget> widgets = untouched.widgets(state, layout);
  for (const auto draw_part : {scene::draw_plate, scene::draw_face}) {
    for (std::size_t i = 0; i < widgets.size(); ++i) {
      const bool focused = stance.focus == i;
      if (focused || widgets[i].kind == scene::Widget::Kind::link)
        draw_part(widgets[i], {focused, focused && stance.adjusting}, theme(), list);
    }
  }
  list.begin({.camera = layout.page, .opacity = state.phase == Phase::aiming && !state.computers_turn() ? 1 : 0.3f});
  draw_stroke_controls(stance.stroke(state), stance, layout, list);
}

}  // namespace pool
