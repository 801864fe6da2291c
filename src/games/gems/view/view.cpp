#include "gems/view/view.h"

#include "gems/view/readouts.h"
#include "gems/view/sounds.h"

namespace gems {
namespace {

using Poses = std::array<Pose, cell_count>;
using scene::Rect;

constexpr float half_turn = scene::full_turn / 2;

// The gem that was moved passes in front of the other. A swap that matches nothing goes on to slide back.
void pose_swap(const State& state, float ticks, Poses& poses) {
  const float there = 1 - std::abs(std::min(ticks / swap_ticks, 2.0f) - 1);
  const Vec2 shift = (centre_of(state.swap.to) - centre_of(state.swap.from)) * glm::smoothstep(0.0f, 1.0f, there);
  const float lift = 0.16f * std::sin(there * half_turn);
  poses[state.swap.from].at += shift;
  poses[state.swap.from].size += lift;
  poses[state.swap.to].at -= shift;
  poses[state.swap.to].size -= lift;
}

// Gems swell, flare and vanish, and a special gem grows where one is born.
void pose_clearing(const State& state, float ticks, bool calm, Poses& poses) {
  const float progress = std::min(ticks / clear_ticks, 1.0f);
  for_each_cell(state.doomed, [&](Cell cell) {
    poses[cell].size *= std::max((1 + (calm ? 0 : 1.6f) * progress) * (1 - progress), 0.001f);
    poses[cell].glow = calm ? 0 : std::min(progress * 1.4f, 0.85f);
  });
  for (const Birth& birth : state.births) {
    poses[birth.cell] = {birth.gem, centre_of(birth.cell), Vec2(1 + 0.35f * std::sin(progress * half_turn)), 0,
                         calm ? 0 : 1 - progress};
  }
}

// A gem gathers speed, is squashed as it lands, and hops once.
void pose_fall(const State& state, float ticks, bool calm, Poses& poses) {
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const auto drop = static_cast<float>(state.drops[cell]);
    const float bounce = (ticks - static_cast<float>(fall_ticks(state.drops[cell]))) / bounce_ticks;
    if (bounce < 0) poses[cell].at.y -= drop - static_cast<float>(gravity) / 2 * ticks * ticks;
    if (drop == 0 || bounce < 0 || bounce > 1 || calm) continue;
    const float force = std::min(0.05f * std::sqrt(drop), 0.11f);
    const float squash = 1.4f * force * std::sin(bounce * scene::full_turn);
    poses[cell].size += Vec2(squash, -squash);
    poses[cell].at.y += squash * (squash > 0 ? 0.4f : 0.8f);
  }
}

Poses pose_board(const State& state, const play::Frame& frame) {
  Poses poses;
  for (Cell cell = 0; cell < cell_count; ++cell) poses[cell] = {state.board[cell], centre_of(cell)};
  const float ticks = static_cast<float>(state.phase_ticks) + frame.blend;
  if (state.phase == Phase::swapping) pose_swap(state, ticks, poses);
  if (state.phase == Phase::clearing) pose_clearing(state, ticks, frame.reduced_motion, poses);
  if (state.phase == Phase::falling) pose_fall(state, ticks, frame.reduced_motion, poses);
  return poses;
}

void outline(Move cells, scene::Colour colour, float width, float wash, scene::DrawList& list) {
  const Vec2 from = centre_of(cells.from);
  const Vec2 to = centre_of(cells.to);
  list.add(scene::box(Rect::around((from + to) / 2.0f, glm::abs(to - from) + 0.98f), 0.18f, scene::faded(colour, wash),
                      colour, width));
}

}  // namespace

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  ++ticks_;
  effects_.react(state, events);
  for (const Event& event : events) add_cues(event, state, cues);
  if (hand_.held() && hand_.held() != held_before_) cues.push_back({&clink});
  held_before_ = hand_.held();
  const std::int64_t gap = state.score - shown_score_.value_or(state.score);
  shown_score_ = state.score - (ticks_ % 2 == 0 ? gap * 7 / 8 : gap);
}

void View::draw(const State& /*previous*/, const State& current, const play::Frame& frame,
                scene::DrawList& list) const {
  const bool with_readouts = frame.showing != play::Showing::backdrop;
  const Layout layout(frame.area, with_readouts);
  const float seconds = frame.reduced_motion ? 0 : (static_cast<float>(ticks_) + frame.blend) / ticks_per_second;
  // The lamp swings slowly, and the facets catch it in turn.
  const scene::Light light{glm::normalize(scene::Vec3(scene::heading(4 + 1.1f * std::sin(seconds * 0.6f)), -0.9f))};

  draw_setting(layout, list);
  list.begin({.camera = layout.camera, .clip = layout.camera.pixels_of(board_rect), .light = light});
  // With the clock stopped, the board is not there to be studied.
  if (frame.showing != play::Showing::under_menu || current.mode != Mode::classic) {
    draw_markers(current, frame, layout.camera, seconds, list);
    Poses poses = pose_board(current, frame);
    if (const std::optional<Cell> held = hand_.held()) {
      poses[*held].size *= 1.1f;
      poses[*held].turn = 0.55f * std::sin(seconds * 6);
    }
    if (current.hint && current.phase == Phase::waiting) {
      const Vec2 nudge =
          (centre_of(current.hint->to) - centre_of(current.hint->from)) * 0.07f * std::abs(std::sin(seconds * 4));
      poses[current.hint->from].at += nudge;
      poses[current.hint->to].at -= nudge;
    }
    draw_jewels(poses, seconds, list);
  }

  list.begin({.camera = layout.camera, .light = light});
  if (with_readouts)
    draw_readouts(current, current.finished ? current.score : shown_score_.value_or(current.score), layout, frame,
                  list);
  effects_.draw(frame, layout.notice, list);
  if (current.finished && frame.showing == play::Showing::everything) draw_ending(current, list);
}

void View::draw_markers(const State& state, const play::Frame& frame, const scene::Camera& camera, float seconds,
                        scene::DrawList& list) const {
  if (state.hint)
    outline(*state.hint, scene::faded(scene::rgb(0x8ff0ff), 0.8f + 0.2f * std::cos(seconds * 8)), 0.05f, 0.2f, list);
  for (const Move move : state.queue) outline(move, scene::faded(gilt, 0.7f), 0.03f, 0.2f, list);
  if (const std::optional<Cell> held = hand_.held()) return outline({*held, *held}, gilt, 0.06f, 0.3f, list);
  if (!frame.live || frame.live->device == play::Device::touch) return;
  if (frame.live->device != play::Device::mouse)
    return outline({hand_.cursor(), hand_.cursor()}, ivory, 0.05f, 0.12f, list);
  if (const Vec2 at = camera.pick(frame.live->pointer.at); board_rect.contains(at)) {
    outline({cell_under(at), cell_under(at)}, ivory, 0, 0.12f, list);
  }
}

}  // namespace gems
