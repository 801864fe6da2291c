#include "pool/view/scoreboard.h"

#include <fmt/core.h>

#include "pool/rules/career.h"
#include "pool/rules/referee.h"
#include "pool/view/sounds.h"

namespace pool {
namespace {

using scene::faded;
using scene::rgb;

constexpr scene::Colour brass = rgb(0xe8bd6a);
constexpr scene::Colour cream = rgb(0xf5eedc);
constexpr scene::Colour warning = rgb(0xff8d7a);

std::string name_of(const State& state, int player) {
  if (state.mode == Mode::two_players) return fmt::format("Player {}", player + 1);
  return player == 0 ? "You" : std::string(rival_of(state).name);
}

std::string whose(const State& state, int player) {
  const std::string name = name_of(state, player);
  return name == "You" ? "Your" : name + "'s";
}

// It stands until the next shot has been judged.
std::string ruling(const State& state) {
  constexpr std::array fouls{"",
                             "the cue ball dropped",
                             "no ball was hit",
                             "the wrong ball was hit first",
                             "no ball reached a rail",
                             "the cue ball must cross the line first",
                             "the break was too weak"};
  constexpr std::array verdicts{"",
                                "",
                                "",
                                "That pot was not the one called. ",
                                "Push out. ",
                                "The 8 dropped on the break. ",
                                "",
                                "The 8 dropped out of turn or uncalled. ",
                                "Three fouls in a row. ",
                                "No ball was called: a safety. "};
  const Rack& rack = state.rack;
  const char* const verdict = verdicts[static_cast<std::size_t>(rack.verdict)];
  if (rack.foul == Foul::none) return verdict;
  return fmt::format("{} foul: {}. {}", whose(state, 1 - rack.turn), fouls[static_cast<std::size_t>(rack.foul)],
                     verdict);
}

std::string last_shot(const State& state) {
  std::string words = ruling(state);
  if (state.shot && state.shot->stroke().miscues()) words += "Miscue. ";
  for (std::size_t i = 0; i < skill_count && state.shooter == 0 && state.shot; ++i) {
    if (state.earned[i] > 0) words += fmt::format("+{} {}. ", state.earned[i], names(Skill{})[i]);
  }
  return words;
}

std::string what_to_do(const State& state, const Stance& stance, const play::Frame& frame) {
  const bool with_keys = frame.live != nullptr && frame.live->by_buttons();
  if (stance.adjusting) return fmt::format("set it, then press {}.", frame.primary_name);
  if (stance.focus) return fmt::format("pick a control, or press {} to aim again.", frame.secondary_name);
  if (stance.carrying)
    return with_keys ? fmt::format("move the ball, then press {}.", frame.primary_name) : "drag the ball into place.";
  const std::string on_two =
      state.rack.game == Game::nine_ball && state.rack.players[state.rack.turn].fouls_in_a_row == 2 ? "on two fouls; "
                                                                                                    : "";
  if (state.rack.in_hand != InHand::no && !state.rack.is_break && state.mode != Mode::practice) {
    return on_two + (state.rack.in_hand == InHand::anywhere ? "ball in hand. Place it, and shoot."
                                                            : "ball in hand behind the line.");
  }
  if (!with_keys) return on_two + "drag to aim, then pull the power down and let go.";
  // The keys are named when no ruling needs the room.
  if (!last_shot(state).empty()) return on_two + fmt::format("aim, set the power, and press {}.", frame.primary_name);
  return on_two + fmt::format("left and right aim, up and down set power, {} shoots. More: {}.", frame.primary_name,
                              frame.secondary_name);
}

void write(std::string text, scene::Vec2 at, float size, scene::Colour colour, float width, scene::DrawList& list,
           scene::Align align = scene::Align::centre) {
  list.add(scene::Label{
      .text = std::move(text), .at = {at, 0}, .size = size, .colour = colour, .align = align, .max_width = width});
}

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
  write(fmt::format("{}  {}/{}", name_of(state, player), theirs.players[player].racks, state.race_to), name_at, 7,
        at_table ? brass : cream, name_width, list, scene::Align::left);
  if (open)
    return write("open table", balls_at - scene::Vec2(5, 0), 6, faded(cream, 0.6f), 90, list, scene::Align::left);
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
  write(label, {track.centre().x, control.y + 9}, 5.5f, cream, control.width - 8, list);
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
  write("spin", {ball.centre().x, layout.tip.y + 9}, 5.5f, cream, layout.tip.width, list);

  // A knurled wheel, which turns with the aim.
  const Rect wheel = track_of(layout.fine_aim).inset(-3);
  list.add(scene::box(wheel, 4, rgb(0x0b0908), faded(brass, 0.5f), 0.8f));
  const float first = wheel.y + 2 + 7 * glm::fract(static_cast<float>(-stroke.aim) / 84);
  for (int ridge = 0; first + static_cast<float>(ridge) * 7 < wheel.bottom() - 2; ++ridge) {
    list.add(
        scene::box({wheel.x + 3, first + static_cast<float>(ridge) * 7, wheel.width - 6, 1}, 0, faded(cream, 0.55f)));
  }
  write("fine aim", {wheel.centre().x, layout.fine_aim.y + 8}, 5.5f, cream, layout.fine_aim.width - 4, list);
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

std::string announcement(const State& state, const Stance& stance, const play::Frame& frame) {
  const std::string player = name_of(state, state.rack.turn);
  switch (state.phase) {
    case Phase::rolling:
      if (state.replaying) return "Replay of the last shot.";
      // The computer may shoot before the ruling has been read.
      return fmt::format("{}{} played.", state.computers_turn() ? ruling(state) : "", player);
    case Phase::deciding: return fmt::format("{}{} must choose.", last_shot(state), player);
    case Phase::between_racks:
    case Phase::finished:
      return fmt::format("{}{} won the {}.", last_shot(state), name_of(state, state.rack.winner.value_or(0)),
                         state.phase == Phase::finished ? "match" : "rack");
    case Phase::aiming: break;
  }
  if (state.computers_turn()) return fmt::format("{}{} is thinking.", last_shot(state), player);
  const std::string_view task = state.rack.is_break ? "break" : "shot";
  return fmt::format("{}{} {}: {}", last_shot(state), whose(state, state.rack.turn), task,
                     what_to_do(state, stance, frame));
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
  write(scored ? fmt::format("score {}", state.score)
               : std::string(names(Game{})[static_cast<std::size_t>(state.rack.game)]),
        status.centre(), 8, brass, status.width * 0.17f, list);

  const std::string words = announcement(state, stance, frame);
  const std::vector<std::string> lines =
      layout.wide ? std::vector{words} : scene::wrap(words, {}, 7, layout.message.width);
  const bool fouled = state.rack.foul != Foul::none && (state.phase != Phase::rolling || state.computers_turn());
  scene::Vec2 at = layout.message.centre() - scene::Vec2(0, 13 * (static_cast<float>(lines.size()) + 1) / 2);
  for (const std::string& line : lines)
    write(line, at += scene::Vec2(0, 13), 7, fouled ? warning : cream, layout.message.width, list);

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
