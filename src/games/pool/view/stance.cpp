#include "pool/view/stance.h"

#include <fmt/core.h>

#include <bit>
#include <utility>

#include "pool/rules/referee.h"
#include "pool/rules/sighting.h"

namespace pool {
namespace {

using play::Action;

constexpr std::size_t first_button = 2;
constexpr float least_power = 0.03f;  // Letting go above this puts the cue down again.
constexpr float least_pull = 6;       // A click or a tap only sets the power.
// A press meant to hurry the last shot along must not play the next.
constexpr int settling_ticks = 20;

bool at_table(const State& state) { return state.phase == Phase::aiming && !state.computers_turn(); }
bool may_move_balls(const State& state) { return state.mode == Mode::practice || state.rack.in_hand != InHand::no; }

// How far down a control's track a point is, from 0 to 1.
float share_down(const Rect& control, scene::Vec2 point) {
  const Rect track = track_of(control);
  return std::clamp((point.y - track.y) / track.height, 0.0f, 1.0f);
}

scene::Vec2 within_tip_range(scene::Vec2 tip) {
  return tip * std::min(1.0f, farthest_tip / std::max(glm::length(tip), 1.0f));
}

int next_of(Balls balls, int after) {
  const auto later = static_cast<unsigned>(balls >> (after + 1) << (after + 1));
  return std::countr_zero(later != 0 ? later : static_cast<unsigned>(balls | only(ball_count))) % ball_count;
}

}  // namespace

Input Stance::stroke(const State& state) const {
  const Intention meant = intention_of(state.rack.balls, radians_of(aim_));
  // The square gives fine control over the soft shots that most are.
  return {.command = Command::shoot,
          .aim = static_cast<int>(std::lround(aim_)),
          .speed = slowest_cue + static_cast<int>((0.2f * power + 0.8f * power * power) * (fastest_cue - slowest_cue)),
          .x = static_cast<int>(tip_.x),
          .y = static_cast<int>(tip_.y),
          .elevation = static_cast<int>(elevation_),
          .ball = called_ball_.value_or(meant.contact.ball),
          .pocket = called_pocket_.value_or(meant.pocket),
          .push_out = push_out};
}

scene::Camera Stance::camera(const State& state, const Layout& layout) const {
  if (state.phase == Phase::rolling) {
    const bool persons = state.shooter == 0 || state.mode == Mode::two_players;
    return layout.table_camera(behind_cue && persons, state.shot->start[0].at(), state.shot->aim);
  }
  return layout.table_camera(behind_cue && at_table(state) && !carrying, state.rack.balls[0].at(), radians_of(aim_));
}

std::vector<scene::Widget> Stance::widgets(const State& state, const Layout& layout) {
  std::vector<scene::Widget> all;
  for (const Rect& control : {layout.tip, layout.elevation}) {
    all.push_back({.kind = scene::Widget::Kind::entry, .rect = control, .press = [this] { adjusting = !adjusting; }});
  }
  const auto add = [&all](std::string label, std::function<void()> press, bool selected = false) {
    all.push_back({.kind = scene::Widget::Kind::link,
                   .label = std::move(label),
                   .selected = selected,
                   .size = 7.5f,
                   .press = std::move(press)});
  };
  const auto order = [this](Command command, int option = 0) {
    return [this, command, option] { command_ = {.command = command, .ball = option}; };
  };
  if (state.phase == Phase::deciding && !state.computers_turn()) {
    constexpr std::array labels{"play on", "break again", "make them break", "hand it back"};
    int index = 0;
    for (const Option option : options_of(state.rack))
      add(labels[static_cast<std::size_t>(option)], order(Command::choose, index++));
  } else {
    add(
        "view", [this] { behind_cue = !behind_cue; }, behind_cue);
  }
  if (state.phase == Phase::rolling) add("faster", order(Command::hurry), state.hurried);
  if (at_table(state)) {
    const Input call = stroke(state);
    if (may_move_balls(state))
      add(
          "move ball", [this, &state] { pick_up_next(state); }, carrying.has_value());
    if (state.rack.may_push_out)
      add(
          "push out", [this] { push_out = !push_out; }, push_out);
    if (needs_call(state)) {
      // The calls go round the legal balls and the cue ball, which stands for a safety.
      const char* const no_ball = called_ball_ ? "call: safety" : "call ball";
      add(
          call.ball == 0 ? no_ball : fmt::format("call: {}", call.ball),
          [this, &state, call] { called_ball_ = next_of(legal_targets(state.rack) | only(0), call.ball); },
          called_ball_.has_value());
      add(
          "pocket", [this, call] { called_pocket_ = (call.pocket + 1) % pocket_count; }, called_pocket_.has_value());
    }
    if (!state.history.empty()) add("undo", order(Command::undo));
    if (state.shot) add("replay", order(Command::replay));
  }
  const auto count = static_cast<float>(all.size() - first_button);
  const float width = std::min(layout.buttons.width / count, 130.0f);
  Rect cell{layout.buttons.centre().x - width * count / 2, layout.buttons.y, width, layout.buttons.height};
  for (std::size_t i = first_button; i < all.size(); ++i, cell.x += width) all[i].rect = cell;
  return all;
}

Input Stance::read(const play::Controls& controls, const State& state) {
  const Layout layout(controls.area, true);
  if (!std::exchange(was_at_table_, at_table(state) || state.replaying) && at_table(state))
    face_new_shot(state, controls.by_buttons());
  if (state.phase == Phase::deciding && !state.computers_turn() && focus < first_button && controls.by_buttons())
    focus = first_button;
  ticks_at_table_ = std::min(ticks_at_table_ + 1, settling_ticks);
  if (controls.pointer.pressed) press(*controls.pointer.pressed, layout, state);
  if (controls.pointer.moved && at_table(state)) drag(controls.pointer, layout, state);
  if (!controls.pointer.down && std::exchange(drag_, Drag::nothing) == Drag::ball) carrying.reset();
  for (const Action action : controls.presses) push(action, layout, state);
  if (at_table(state)) hold(controls.direction(), layout, state);
  aim_ = std::fmod(aim_, 360'000);
  return std::exchange(command_, {});
}

// Towards the nearest ball that may be hit, with a plain stroke.
void Stance::face_new_shot(const State& state, bool with_keys) {
  const Spots& balls = state.rack.balls;
  Vec2 nearest(0, 10);
  for (int ball = 1; ball < ball_count; ++ball) {
    const Vec2 way = balls[ball].at() - balls[0].at();
    if (has(legal_targets(state.rack), ball) && glm::length(way) < glm::length(nearest)) nearest = way;
  }
  const bool was_behind_cue = behind_cue;
  *this = {};
  behind_cue = was_behind_cue;
  was_at_table_ = true;
  aim_ = aim_along(nearest);
  power = state.rack.is_break ? 0.9f : power;
  if (with_keys && state.rack.in_hand != InHand::no && !state.rack.is_break && state.mode != Mode::practice)
    pick_up_next(state);
}

void Stance::press(scene::Vec2 pixel, const Layout& layout, const State& state) {
  const scene::Vec2 point = layout.page.pick(pixel);
  const std::vector<scene::Widget> all = widgets(state, layout);
  focus.reset();
  adjusting = false;
  pulled_ = 0;
  if (const auto index = scene::widget_at(all, point); index >= first_button) return all[*index].press();
  if (!at_table(state)) return;
  for (const auto& [control, kind] : {std::pair{layout.power, Drag::power},
                                      {layout.tip, Drag::tip},
                                      {layout.elevation, Drag::elevation},
                                      {layout.fine_aim, Drag::fine_aim}}) {
    if (control.contains(point)) drag_ = kind;
  }
  if (drag_ != Drag::nothing) return carrying.reset();
  const Vec2 on_table = camera(state, layout).pick(pixel);
  double reach = 0.075;
  for (int ball = 0; ball < (state.mode == Mode::practice ? ball_count : 1) && may_move_balls(state) && !behind_cue;
       ++ball) {
    const double distance = glm::distance(on_table, state.rack.balls[ball].at());
    if (!state.rack.balls[ball].on_table || distance > reach) continue;
    carrying = ball;
    reach = distance;
  }
  drag_ = carrying ? Drag::ball : Drag::aim;
  if (drag_ == Drag::aim && behind_cue) drag_ = Drag::orbit;
}

void Stance::drag(const play::Pointer& pointer, const Layout& layout, const State& state) {
  const scene::Vec2 point = layout.page.pick(pointer.at);
  const scene::Vec2 travel = pointer.dragged / layout.page.pixels_per_unit({0, 0, 0});
  switch (drag_) {
    case Drag::nothing: return;
    case Drag::aim: aim_ = aim_along(Vec2(camera(state, layout).pick(pointer.at)) - state.rack.balls[0].at()); return;
    case Drag::orbit: aim_ -= travel.x * 120; return;
    case Drag::fine_aim: aim_ -= travel.y * 12; return;
    case Drag::tip:
      tip_ = within_tip_range((point - tip_ball_of(layout.tip).centre()) / tip_ball_of(layout.tip).size() *
                              scene::Vec2(2000, -2000));
      return;
    case Drag::elevation: elevation_ = (1 - share_down(layout.elevation, point)) * steepest_cue; return;
    case Drag::ball: return carry(camera(state, layout).pick(pointer.at), state);
    case Drag::power:
      power = share_down(layout.power, point);
      if (std::abs(pulled_) < least_pull) pulled_ += travel.y;
      if (pointer.released && power > least_power && std::abs(pulled_) >= least_pull) command_ = stroke(state);
  }
}

void Stance::push(Action action, const Layout& layout, const State& state) {
  const std::vector<scene::Widget> all = widgets(state, layout);
  if (focus >= all.size()) focus = all.size() - 1;
  if (action == Action::secondary) {
    // With a ball in hand, "move ball" is the likely errand.
    focus = focus ? std::nullopt : std::optional(first_button + (carrying && at_table(state) ? 1 : 0));
    adjusting = false;
  } else if (action == Action::primary && focus) {
    all[*focus].press();
    if (carrying || command_.command != Command::none) focus.reset();
  } else if (action == Action::primary && carrying) {
    carrying.reset();
  } else if (action == Action::primary && state.phase == Phase::rolling) {
    command_ = {Command::hurry};
  } else if (action == Action::primary && at_table(state) && (!state.shot || ticks_at_table_ == settling_ticks)) {
    command_ = stroke(state);
  } else if (action <= Action::right && focus && !adjusting) {
    const bool forwards = action == Action::right || action == Action::down;
    focus = (*focus + (forwards ? 1 : all.size() - 1)) % all.size();
  }
}

// A tap is a hair's breadth, and a key that is held gathers speed.
void Stance::hold(scene::Vec2 way, const Layout& layout, const State& state) {
  ticks_holding_ = way == scene::Vec2(0) ? 0 : std::min(ticks_holding_ + 1, 70);
  const auto held = static_cast<float>(ticks_holding_);
  if (ticks_holding_ == 0 || (focus && !adjusting)) return;
  if (focus == 0) {
    tip_ = within_tip_range(tip_ + way * scene::Vec2(14, -14));
  } else if (focus) {
    elevation_ = std::clamp<float>(elevation_ - way.y, 0, steepest_cue);
  } else if (carrying) {
    const scene::Camera view = camera(state, layout);
    carry(carried_to + Vec2(view.right * way.x + view.down * way.y) * (0.001 + 0.0003 * held), state);
  } else {
    aim_ -= way.x * std::abs(way.x) * (8 + 0.32f * held * held);
    power = std::clamp(power - way.y * 0.009f, least_power, 1.0f);
  }
}

// The ball follows wherever it may be, and waits at the last such place where it may not.
void Stance::carry(Vec2 to, const State& state) {
  const double limit = state.rack.in_hand == InHand::behind_string && state.mode != Mode::practice
                           ? billiards::head_string
                           : billiards::table_length;
  const double margin = billiards::radius + 0.0002;
  const Vec2 most(billiards::table_width - margin, std::min(limit - 0.0002, billiards::table_length - margin));
  carried_to = glm::clamp(to, Vec2(margin), most);
  command_ = placing(carrying.value_or(0), carried_to);
}

// In practice, each press takes the next ball.
void Stance::pick_up_next(const State& state) {
  const int last = carrying.value_or(-1);
  if (state.mode != Mode::practice && carrying) return carrying.reset();
  carrying = next_of(on_table(state.rack.balls) | only(0), last);
  carried_to = state.rack.balls[*carrying].at();
}

}  // namespace pool
