#include "towers/view/view.h"

#include <fmt/core.h>

#include <utility>

#include "towers/rules/building.h"
#include "towers/rules/rules.h"
#include "towers/view/sandbox.h"

namespace towers {
namespace {

using Kind = Event::Kind;
using scene::faded;

void draw_routes(const State& state, const Maze& maze, Colour colour, float width, float seconds,
                 scene::DrawList& list) {
  for (const Point gate : state.layout().entrances) draw_route(maze.route(gate), colour, width, seconds, list);
}

// Creeps on one route would hide each other, so each keeps a little to one side.
Vec2 place_of(const Creep& creep) {
  const float room = creep.kind == CreepKind::swarm ? 0.7f : 0.25f;
  return from_units(creep.position()) +
         Vec2(creep.id * 5 % 9 - 4, creep.id * 7 % 9 - 4) * (creep.flies() ? 1.5f : room);
}

// Fliers come last, so that they are on top. Both lists are in the order of their ids.
void draw_creeps(const State& previous, const State& current, float blend, scene::DrawList& list) {
  for (const bool air : {false, true}) {
    auto before = previous.creeps.begin();
    for (const Creep& creep : current.creeps) {
      while (before != previous.creeps.end() && before->id < creep.id) ++before;
      if (creep.flies() != air) continue;
      const bool was_there = before != previous.creeps.end() && before->id == creep.id;
      const Vec2 at = was_there ? glm::mix(place_of(*before), place_of(creep), blend) : place_of(creep);
      const Vec2 facing =
          creep.from == creep.to ? Vec2(1, 0) : glm::normalize(centre_of(creep.to) - centre_of(creep.from));
      draw_creep(creep.kind, at, facing, creep.chilled > 0, list);
      const float share = static_cast<float>(creep.health) /
                          static_cast<float>(health_of(creep.kind, creep.wave, current.health_percent));
      if (share < 1) draw_health(creep.kind, at, share, list);
    }
  }
}

void outline(Vec2 centre, float size, Colour colour, scene::DrawList& list) {
  list.add(scene::box(Rect::around(centre, Vec2(size)), 3, faded(colour, 0.12f), colour, 1.4f));
}

void draw_ghost(TowerKind kind, Point site, bool allowed, scene::DrawList& list) {
  const TowerPose pose{.kind = kind, .at = centre_of(site) + cell_size / 2, .opacity = 0.75f};
  draw_range(pose.at, range_of(kind, 0), allowed ? palette::good : palette::bad, list);
  draw_tower_base(pose, list);
  outline(pose.at, 21, allowed ? palette::good : palette::bad, list);
  if (allowed) return draw_tower_top(pose, list);
  for (const float slant : {-6.0f, 6.0f}) {
    list.add(scene::Stroke{.from = {pose.at - Vec2(6, slant), 0},
                           .width = 2,
                           .to = {pose.at + Vec2(6, slant), 0},
                           .colour = palette::bad});
  }
}

double longest_route(const State& state, const Maze& maze) {
  double longest = 0;
  for (const Point gate : state.layout().entrances)
    longest = std::max(longest, maze.field.route_length(maze.grid, gate));
  return longest;
}

}  // namespace

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  ++ticks_;
  effects_.react(events);
  foley_.react(events, cues);
  if (std::exchange(presses_heard_, builder_.button_presses()) != presses_heard_) cues.push_back({&switch_click});
  if (state.sandbox && (!solve_microseconds_ || !events.empty())) solve_microseconds_ = time_solving(state);
  for (const Event& event : events) {
    if (event.kind == Kind::refused) {
      refusal_ = {explain(event.objection), palette::bad};
      refusal_until_ = ticks_ + 2 * ticks_per_second;
    } else if (event.kind == Kind::won) {
      banner_ = {"You held all forty! Now it never ends.", palette::good};
      banner_until_ = ticks_ + 7 * ticks_per_second;
    } else if (event.kind == Kind::wave_began && banner_until_ < ticks_ + 2 * ticks_per_second) {
      banner_ = {fmt::format("wave {}: {}", state.wave, name_of(event.creep)), colour_of(event.creep)};
      banner_until_ = ticks_ + 2 * ticks_per_second;
    }
  }
}

void View::draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const {
  const bool with_panel = frame.showing != play::Showing::backdrop;
  const Layout layout(frame.area, with_panel, with_panel ? builder_.desk().zoom_on : std::nullopt);
  const float seconds = frame.reduced_motion ? 0 : (static_cast<float>(ticks_) + frame.blend) / ticks_per_second;
  list.begin({layout.page, palette::paper});
  list.begin(
      {.camera = layout.field, .background = palette::field, .clip = layout.page.pixels_of(field_rect.inset(-0.7f))});
  const Message message =
      current.sandbox ? draw_sandbox(current, seconds, list) : draw_battle(previous, current, frame, seconds, list);
  if (!with_panel) return;
  list.begin({layout.page});
  draw_panel(builder_.desk(), current, ticks_ < refusal_until_ ? refusal_ : message, layout, frame, list);
  if (frame.showing == play::Showing::everything) draw_banner(current, list);
}

Message View::draw_battle(const State& previous, const State& current, const play::Frame& frame, float seconds,
                          scene::DrawList& list) const {
  const Desk& desk = builder_.desk();
  const bool pointing = frame.live != nullptr && desk.cursor_shown;
  const Tower* under = pointing ? current.tower_on(desk.cell()) : nullptr;
  const bool placing = pointing && desk.tool && under == nullptr;
  const Proposal proposal = placing ? propose(current, desk.site(), *desk.tool) : Proposal{};
  const bool reroutes = proposal.maze && proposal.objection != Objection::blocks_route;

  draw_ground(current, list);
  draw_routes(current, current.maze(), faded(palette::pale, reroutes ? 0.35f : 0.7f), 1.1f, seconds, list);
  if (reroutes) draw_routes(current, *proposal.maze, palette::good, 1.5f, seconds, list);
  draw_towers(current, list);
  draw_creeps(previous, current, frame.blend, list);
  effects_.draw(frame, list);

  for (const Tower* tower : {under, desk.selected_tower(current)}) {
    if (tower == nullptr) continue;
    draw_range(from_units(tower->centre()), range_of(tower->kind, tower->level), colour_of(tower->kind), list);
    outline(from_units(tower->centre()), 22, tower->at == desk.selected ? palette::gold : palette::chalk, list);
  }
  if (pointing && !placing && under == nullptr) outline(centre_of(desk.cell()), cell_size, palette::chalk, list);
  Message message = advice(desk, current, frame);
  if (!placing) return message;
  draw_ghost(*desk.tool, desk.site(), !proposal.objection, list);
  if (proposal.objection) return {explain(*proposal.objection), palette::bad};
  if (message.colour == palette::good || desk.selected) return message;
  const long before = std::lround(longest_route(current, current.maze()));
  const long after = std::lround(longest_route(current, *proposal.maze));
  const std::string change =
      before == after ? fmt::format("stays at {}", before) : fmt::format("goes from {} to {}", before, after);
  return {fmt::format("{} for ${}. The route {}.", name_of(*desk.tool), spec_of(*desk.tool).cost, change),
          palette::chalk};
}

Message View::draw_sandbox(const State& state, float seconds, scene::DrawList& list) const {
  const Desk& desk = builder_.desk();
  const Maze& maze = state.maze();
  draw_flow_field(state, desk, list);
  draw_ground(state, list);
  std::string words = solve_microseconds_ ? fmt::format("Solved in {:.1f} \u00b5s.", *solve_microseconds_) : "";
  if (!desk.cursor_shown) return {words + " Point at the field to see the route from there."};
  // The dark edge keeps it in sight where the heat map is as bright as it is.
  const std::vector<Point> route = maze.route(desk.cell());
  draw_route(route, palette::paper, 4.2f, seconds, list);
  draw_route(route, palette::good, 2.4f, seconds, list);
  outline(centre_of(desk.cell()), cell_size + 2, palette::good, list);
  if (!maze.cost(desk.cell())) return {words + " There is no route from here."};
  return {fmt::format("{} From here it is {:.2f} cells.", words, maze.field.route_length(maze.grid, desk.cell()))};
}

void View::draw_towers(const State& state, scene::DrawList& list) const {
  for (const auto draw_part : {draw_tower_base, draw_tower_top}) {
    for (const Tower& tower : state.towers) {
      const float left =
          tower.dismantling > 0 ? 0.2f + 0.6f * static_cast<float>(tower.dismantling) / dismantling_beats : 1;
      draw_part({tower.kind, from_units(tower.centre()), tower.level, effects_.aim_of(tower), left}, list);
    }
  }
}

void View::draw_banner(const State& state, scene::DrawList& list) const {
  if (!state.finished() && ticks_ >= banner_until_) return;
  const Message ending{fmt::format("{} at wave {}", state.lives == 0 ? "Overrun" : "Still standing", state.wave),
                       palette::chalk};
  const Message& banner = state.finished() ? ending : banner_;
  const float size = state.finished() ? 16 : 9;
  const Vec2 at(field_rect.centre().x, state.finished() ? field_rect.centre().y : 18);
  list.add(scene::box(Rect::around(at, {scene::text_width(banner.text, {}, size) + 24, size * 2.6f}), 3,
                      faded(palette::paper, 0.92f), banner.colour, 1));
  list.add(scene::Label{banner.text, {at, 0}, size, banner.colour});
}

}  // namespace towers
