#include "snake/view/view.h"

#include <fmt/core.h>

#include "snake/view/figures.h"
#include "snake/view/outlines.h"
#include "snake/view/sounds.h"

namespace snake {
namespace {

using scene::Rect;

constexpr int ticks_per_leaf = 9;
constexpr int sparkle_ticks = 27;
constexpr Rect board{0, 0, columns, rows};

// The notes go in the margin on a wide page, and above the board on a tall one.
bool is_wide(const Rect& area) { return area.width > area.height * 1.3f; }

scene::Camera camera_for(const Rect& area, bool with_notes) {
  if (!with_notes) return scene::Camera::framing(area, board.inset(-1.2f));
  return scene::Camera::framing(area, is_wide(area) ? Rect{-6, -0.8f, columns + 7.6f, rows + 1.6f}
                                                    : Rect{-0.6f, -3.6f, columns + 1.2f, rows + 4.4f});
}

void write(std::string text, Vec2 at, float size, scene::Colour colour, scene::DrawList& list) {
  list.add(scene::Label{std::move(text), {at, 0}, size, colour, scene::Align::centre, handwriting(), columns - 2});
}

void draw_notes(const State& state, const play::Frame& frame, int leaf, scene::DrawList& list) {
  const bool wide = is_wide(frame.area);
  const Vec2 score = wide ? Vec2(-3, 2.7f) : Vec2(6.3f, -1.8f);
  write("score", score - (wide ? Vec2(0, 1.9f) : Vec2(4, 0)), 0.6f, ink::graphite, list);
  write(std::to_string(state.score()), score, 1.3f, ink::blue, list);
  if (frame.goal.score == 0) return;

  const Vec2 goal = wide ? Vec2(-3, 7.4f) : Vec2(15.8f, -1.8f);
  const bool beaten = state.score() > frame.goal.score;
  write(std::string(frame.goal.name()), goal - (wide ? Vec2(0, 1.9f) : Vec2(3.6f, 0)), 0.6f, ink::graphite, list);
  write(std::to_string(frame.goal.score), goal, 0.8f, ink::red, list);
  Pen pen(list, leaf, ink::red, 0.07f);
  pen.ring(beaten ? score : goal, beaten ? 1.45f : 1.15f);
  if (!beaten) return;
  for (const float slant : {-0.6f, 0.6f}) pen.line(goal - Vec2(0.9f, slant), goal + Vec2(0.9f, slant));
}

// On a scrap of paper, in the half of the board that the head is not in.
void draw_caption(const State& state, std::string text, float size, scene::Colour colour, int leaf,
                  scene::DrawList& list) {
  const Vec2 at(board.centre().x, row_of(state.body.front()) < rows / 2 ? rows - 4 : 4);
  const Rect scrap =
      Rect::around(at, {std::min(scene::text_width(text, handwriting(), size), board.width - 2) + 1.4f, size * 2.7f});
  list.add(scene::box(scrap.moved({0.12f, 0.16f}), 0.1f, scene::faded(ink::graphite, 0.25f)));
  list.add(scene::box(scrap, 0, scene::rgb(0xfff6b8)));
  Pen(list, leaf, ink::graphite, 0.06f, 0.3f).frame(scrap);
  write(std::move(text), at, size, colour, list);
}

std::string start_prompt(play::Device device) {
  if (device == play::Device::touch) return "swipe to set off, and to turn";
  return device == play::Device::mouse ? "press an arrow key, or click where to go"
                                       : "steer up, down or right to set off";
}

}  // namespace

scene::Lettering handwriting() { return {&scene::hand_font()}; }

Input View::read(const play::Controls& controls, const State& state) {
  return steering_.read(controls, camera_for(controls.area, true), state);
}

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  ++ticks_;
  for (const Event event : events) {
    add_cues(event, state, cues);
    if (event == Event::crashed || event == Event::won) ended_at_ = ticks_;
    if (event != Event::ate) continue;
    ate_at_ = ticks_;
    ate_in_ = state.body.front();
  }
}

// A flip book does not blend: the snake moves a whole cell at a time.
void View::draw(const State& /*previous*/, const State& current, const play::Frame& frame,
                scene::DrawList& list) const {
  const int leaf = frame.reduced_motion ? 0 : ticks_ / ticks_per_leaf;
  const bool with_notes = frame.showing != play::Showing::backdrop;
  const scene::Camera camera = camera_for(frame.area, with_notes);
  draw_paper(camera, list);
  draw_shading(current, leaf, list);
  list.begin({camera});
  draw_outlines(current, leaf, list);
  list.begin({camera});
  draw_details(current, leaf, list);
  draw_exclamations(current, frame, leaf, list);
  if (with_notes) draw_notes(current, frame, leaf, list);

  if (frame.showing != play::Showing::everything) return;
  if (current.phase == Phase::ready && frame.live)
    draw_caption(current, start_prompt(frame.live->device), 0.6f, ink::blue, leaf, list);
  if (current.phase == Phase::crashed) draw_caption(current, "Ouch!", 1.3f, ink::red, leaf, list);
  if (current.phase == Phase::won) draw_caption(current, "A full page!", 1.3f, ink::green, leaf, list);
}

void View::draw_exclamations(const State& state, const play::Frame& frame, int leaf, scene::DrawList& list) const {
  const auto spread = [&](int since) {
    return frame.reduced_motion ? 0.5f : std::min(static_cast<float>((ticks_ - since) & ~3) / sparkle_ticks, 1.0f);
  };
  if (ticks_ - ate_at_ < sparkle_ticks) {
    const float out = spread(ate_at_);
    Pen(list, leaf, scene::rgb(0xe8902d), 0.08f).rays(centre_of(ate_in_), 0.75f + out * 0.7f, 1.2f + out * 0.4f, 8);
    if (frame.showing == play::Showing::everything)
      write("+1", centre_of(ate_in_) - Vec2(0, 1.2f + out), 0.5f, ink::red, list);
  }
  if (state.phase == Phase::crashed) {
    const Vec2 bump = centre_of(state.body.front()) + vector_of(state.heading) * 0.5f;
    Pen(list, leaf, ink::red, 0.1f).rays(bump, 0.9f, 1.2f + spread(ended_at_) * 0.6f, 11);
  }
}

}  // namespace snake
