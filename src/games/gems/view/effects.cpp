#include "gems/view/effects.h"

#include <fmt/core.h>

#include "gems/view/layout.h"

namespace gems {
namespace {

using Kind = Event::Kind;
using scene::faded;
using scene::rgb;

constexpr scene::Colour gold = rgb(0xffd873);
constexpr scene::Colour ebony = rgb(0x12061c);
constexpr scene::Colour loss = rgb(0xff8f8f);
constexpr std::size_t most_flashes = 8;  // More would only add up to white.
constexpr int sparks_per_clearing = 190;

float opacity_at(float age, int life) {
  return std::clamp(std::min(age / 4, (static_cast<float>(life) - age) / 14), 0.0f, 1.0f);
}

// The smallest rectangle round some cells.
scene::Rect bounds_of(Cells cells) {
  Vec2 least(side);
  Vec2 most(0);
  for_each_cell(cells, [&](Cell cell) {
    least = glm::min(least, centre_of(cell));
    most = glm::max(most, centre_of(cell));
  });
  return scene::Rect::around((least + most) / 2.0f, most - least + 1.0f);
}

std::string with_cost(std::string_view what, std::int64_t cost) {
  return cost > 0 ? fmt::format("{}: \u2212{}", what, cost) : std::string(what);
}

}  // namespace

void Effects::react(const State& state, const Events& events) {
  sparks_.grow_older();
  flashes_.grow_older();
  notes_.grow_older();
  announcement_.grow_older();
  // Now and then a gem at rest catches the light.
  if (state.phase == Phase::waiting && random_.chance(0.05)) {
    sparks_.add({centre_of(random_.below(cell_count)) - Vec2(0.14f, 0.15f), Vec2(0), scene::white, 0.5f, 0}, 40);
  }
  for (const Event& event : events) {
    if (event.kind == Kind::cleared) burst(state, event);
    if (event.kind == Kind::blast && flashes_.size() < most_flashes)
      flashes_.add({event, colour_of(state.board[event.cell].kind)}, 22);
    if (event.kind == Kind::hinted && event.amount > 0)
      announce(with_cost("Hint after 10 seconds", event.amount), loss);
    if (event.kind == Kind::stuck) announce(with_cost("No moves left", event.amount), event.amount > 0 ? loss : gold);
    if (event.kind == Kind::level_won)
      announce(fmt::format("Level {}!  Spare moves +{}", state.level, event.amount), gold);
  }
}

void Effects::burst(const State& state, const Event& cleared) {
  const int per_gem = std::min(sparks_per_clearing / std::popcount(cleared.cells), 10);
  for_each_cell(cleared.cells, [&](Cell cell) {
    for (int i = 0; i < per_gem; ++i) {
      const Vec2 velocity = scene::heading(random_.uniform(0, scene::full_turn)) * random_.uniform(0.02f, 0.085f);
      sparks_.add({centre_of(cell), velocity - Vec2(0, 0.025f), colour_of(state.board[cell].kind),
                   random_.uniform(0.16f, 0.38f), 0.0016f},
                  random_.between(24, 44));
    }
  });
  const int gems = std::popcount(cleared.cells);
  const Vec2 at = glm::clamp(bounds_of(cleared.cells).centre(), Vec2(1.2f, 1), Vec2(side - 1.2f, side));
  notes_.add({state.cascade > 1 ? fmt::format("+{} \u00d7{}", gems, state.cascade) : fmt::format("+{}", gems), at,
              0.3f + 0.04f * static_cast<float>(std::min(state.cascade, 5)), state.cascade > 1 ? gold : scene::white},
             55);
}

void Effects::announce(std::string text, scene::Colour colour) {
  announcement_ = {};
  announcement_.add({std::move(text), Vec2(0), 0.2f, colour}, 200);
}

void Effects::draw(const play::Frame& frame, const scene::Rect& notice_board, scene::DrawList& list) const {
  if (!frame.reduced_motion) {
    for (const auto& flash : flashes_) draw_flash(flash, flash.progress(frame.blend), list);
    for (const auto& spark : sparks_) {
      const float age = spark.age_at(frame.blend);
      const float progress = spark.progress(frame.blend);
      const float swell = std::min(progress * (spark.weight > 0 ? 10.0f : 2.5f), 1.0f) * (1 - progress * progress);
      const Vec2 at = spark.at + spark.velocity * age * (1 - progress / 3) + Vec2(0, spark.weight * age * age);
      if (swell > 0.02f) draw_glint(at, spark.size * swell, progress * 1.2f, spark.colour, list);
    }
  }
  if (frame.showing != play::Showing::everything) return;
  for (const auto& note : notes_) draw_note(note, note.age_at(frame.blend), frame.reduced_motion, list);
  for (const auto& note : announcement_) draw_announcement(note, notice_board, list);
}

void Effects::draw_flash(const Flash& flash, float progress, scene::DrawList& list) {
  const Event& blast = flash.blast;
  const scene::Colour light = faded(glm::mix(flash.colour, scene::white, 0.45f), 1 - progress);
  const scene::Rect bounds = bounds_of(blast.cells);
  if (blast.power == Power::star) {
    return for_each_cell(blast.cells, [&](Cell cell) {
      list.add(scene::Stroke{.from = {centre_of(blast.cell), 0},
                             .width = 0.07f * (1 - progress),
                             .to = {centre_of(cell), 0},
                             .colour = light},
               {.additive = true});
    });
  }
  scene::Shape shape = scene::box(bounds, 1, light);
  if (blast.power == Power::bomb) {
    shape = scene::disc({centre_of(blast.cell), 0}, std::max(bounds.width, bounds.height) * 0.6f * std::sqrt(progress),
                        faded(light, 0.45f));
    shape.outline = light;
    shape.outline_width = 0.22f;
  } else {
    shape.half_size[blast.power == Power::row ? 1 : 0] *= 0.6f * (1 - progress);
  }
  shape.blur = 0.14f;
  list.add(shape, {.additive = true});
}

void Effects::draw_note(const ShownNote& note, float age, bool still, scene::DrawList& list) {
  const float opacity = opacity_at(age, note.life);
  const Vec2 at = note.at - Vec2(0, still ? 0 : 0.11f * std::sqrt(age));
  const Vec2 size(scene::text_width(note.text, {}, note.size) + note.size * 1.6f, note.size * 2.4f);
  scene::Shape shade = scene::box(scene::Rect::around(at, size), 1, faded(ebony, 0.6f * opacity));
  shade.blur = 0.16f;
  list.add(shade);
  list.add(scene::Label{note.text, {at, 0}, note.size, faded(note.colour, opacity)});
}

void Effects::draw_announcement(const ShownNote& note, const scene::Rect& place, scene::DrawList& list) {
  const scene::Colour colour = faded(note.colour, opacity_at(static_cast<float>(note.age), note.life));
  list.add(scene::box(place, 0.22f, faded(ebony, colour.w), colour, 0.04f));
  list.write_lines(note.text, place.centre(), note.size, colour, place.width - 0.3f, note.size * 2);
}

}  // namespace gems
