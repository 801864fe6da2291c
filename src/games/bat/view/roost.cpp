#include "bat/view/roost.h"

#include <fmt/core.h>

#include "bat/rules/abilities.h"
#include "bat/view/sprites.h"
#include "scene/widget.h"

namespace bat {
namespace {

using scene::Align;
using scene::Widget;

// Chirps meant for the end of the night must not buy anything, so the page waits for this long a lull.
constexpr int deaf_ticks = 50;

Rect panel_of(const Layout& layout) {
  return Rect::around(layout.size / 2.0f,
                      layout.wide() ? Vec2(520, 380) : Vec2(344, std::min(layout.size.y - 30, 500.0f)));
}

// The four upgrades, then the way out.
std::vector<Widget> buttons_of(const Layout& layout) {
  const Rect room = panel_of(layout).inset(14);
  const int columns = layout.wide() ? 2 : 1;
  const Rect shelves{room.x, room.y + 172, room.width, room.height - 172 - 56};
  const Vec2 size = shelves.size() / Vec2(columns, upgrade_kinds / columns);
  std::vector<Widget> buttons;
  for (int i = 0; i < upgrade_kinds; ++i) {
    const Rect cell = Rect{shelves.x, shelves.y, size.x, size.y}.moved(size * Vec2(i % columns, i / columns));
    buttons.push_back({.kind = Widget::Kind::link, .rect = cell, .press = [] {}});
  }
  buttons.push_back({.kind = Widget::Kind::button,
                     .rect = Rect::around({room.centre().x, room.bottom() - 25}, {220, 54}),
                     .label = "fly again at dusk",
                     .press = [] {}});
  return buttons;
}

void draw_summary(const State& state, const Layout& layout, float seconds, scene::DrawList& list) {
  const Rect panel = panel_of(layout);
  const Tally& tally = state.flight.tally;
  const auto line = [&](std::string text, float y, float size, Colour colour) {
    list.write(std::move(text), {panel.centre().x, panel.y + y}, size, colour, panel.width - 30);
  };
  line(fmt::format("Dawn after night {}", state.night), 30, 17, moonlight);
  line(fmt::format("score {}, with {} for surviving", state.score, tally.dawn_bonus), 56, 8.5f, amber);
  for (int i = 0; i < insect_kinds; ++i) {
    const Vec2 at(panel.centre().x + (static_cast<float>(i) - 1.5f) * panel.width * 0.22f, panel.y + 92);
    draw_prey(static_cast<Prey>(i), {at, 0}, 16, 1, seconds, layout.camera, list);
    constexpr std::array plurals{"gnats", "fireflies", "moths", "beetles"};
    const std::string_view name = tally.caught[i] == 1 ? names(Prey{})[i] : plurals[i];
    list.write(fmt::format("{} {}", tally.caught[i], name), at + Vec2(0, 28), 7, colour_of(static_cast<Prey>(i)));
  }
  line(fmt::format("best chain {}    chirps {}    crashes {}    owl strikes {}", tally.best_chain, tally.chirps,
                   tally.crashes, tally.owl_strikes),
       144, 7, theme().text);
  if (!state.finished()) line(fmt::format("Insects to spend: {}", state.larder), 172, 9.5f, moonlight);
}

void draw_offer(const State& state, Upgrade upgrade, const Rect& rect, scene::DrawList& list) {
  constexpr std::array gains{"See eight metres further", "Quieter, cheaper, longer glow",
                             "Tighter turns, cheaper dashes", "More energy, slower hunger"};
  const auto index = static_cast<std::size_t>(upgrade);
  const std::optional<int> price = price_of(state, upgrade);
  const float opacity = price && *price <= state.larder ? 1 : 0.5f;
  const Vec2 left(rect.x + 14, rect.centre().y);
  const Vec2 right(rect.right() - 14, rect.centre().y);
  list.write(std::string(names(Order{})[index + 1]), left - Vec2(0, 8), 10, faded(moonlight, opacity), 0, Align::left);
  list.write(gains[index], left + Vec2(0, 10), 6.5f, faded(theme().text, opacity), rect.width - 80, Align::left);
  list.write(price ? std::to_string(*price) : "best", right - Vec2(0, 8), 10, faded(amber, opacity), 0, Align::right);
  for (int level = 0; level < top_level; ++level) {
    const Rect pip = Rect::around(right + Vec2(10 * (level - top_level) + 6, 10), Vec2(7));
    list.add(scene::box(pip, 4, level < state.level(upgrade) ? echo : scene::clear, echo, 0.8f));
  }
}

}  // namespace

Order Roost::read(const play::Controls& controls) {
  const bool presses = controls.pressed(play::Action::primary) || controls.pointer.pressed;
  if (ticks_ < deaf_ticks) ticks_ = presses ? 0 : ticks_ + 1;
  if (ticks_ < deaf_ticks) return Order::none;
  const Layout layout(controls.area);
  const std::vector<Widget> buttons = buttons_of(layout);
  const play::Pointer& pointer = controls.pointer;
  const std::optional<std::size_t> pointed = scene::widget_at(buttons, layout.camera.pick(pointer.at));
  if (pointer.moved && pointed) focus_ = *pointed;
  for (const play::Action action : controls.presses) {
    if (const auto way = play::way_of(action)) focus_ = scene::neighbour(buttons, focus_, *way).value_or(focus_);
  }
  const bool pressed = controls.pressed(play::Action::primary) || (pointer.pressed && pointed);
  return pressed ? static_cast<Order>(focus_ + 1) : Order::none;
}

void Roost::draw(const State& state, const Layout& layout, float seconds, scene::DrawList& list) const {
  list.add(scene::box(panel_of(layout), 16, faded(night_sky, 0.86f), faded(amber, 0.5f), 1));
  draw_summary(state, layout, seconds, list);
  if (state.finished()) return;
  const std::vector<Widget> buttons = buttons_of(layout);
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const scene::WidgetState look{.focused = i == focus_ && ticks_ == deaf_ticks};
    scene::draw_plate(buttons[i], look, theme(), list);
    scene::draw_face(buttons[i], look, theme(), list);
    if (i < upgrade_kinds) draw_offer(state, static_cast<Upgrade>(i), buttons[i].rect, list);
  }
}

}  // namespace bat
