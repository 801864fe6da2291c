#include "bat/view/view.h"

#include "bat/rules/abilities.h"
#include "bat/rules/prey.h"
#include "bat/rules/senses.h"
#include "bat/view/light.h"
#include "bat/view/readouts.h"
#include "bat/view/sky.h"
#include "bat/view/sounds.h"
#include "bat/view/sprites.h"
#include "bat/view/wings.h"

namespace bat {
namespace {

// Something among the trees. They all have soft edges, so they are drawn from far to near.
struct Thing {
  enum class Kind { tree, flier, player } kind;
  float distance;
  std::size_t index = 0;
};

// Far insects are drawn larger than life, or they would be lost among the twigs.
void draw_flier(const Flier& flier, const Flight& flight, const Ground& ground, const scene::Camera& camera,
                float seconds, scene::DrawList& list) {
  constexpr std::array sizes{0.075f, 0.12f, 0.3f, 0.3f, 0.5f};
  const Prey prey = flier.haunt->prey;
  const auto distance = static_cast<float>(glm::distance(flier.at, Point(camera.eye)));
  const double lit = brightness(flight, flier.at, prey) * 2.2;
  const double within_sight = 6 * (1 - glm::distance(flier.at, flight.bat.at) / flight.sight);
  const double over_hills = 0.5 + 2 * (flier.at.y - ground.hidden_below(flier.at));
  const auto opacity = static_cast<float>(std::min({lit, within_sight, over_hills, distance - 0.8, 1.0}));
  if (opacity <= 0) return;
  const float size = sizes[std::min<std::size_t>(static_cast<std::size_t>(prey), insect_kinds)] * (1 + distance / 24);
  draw_prey(prey, flier.at, size, opacity, seconds + static_cast<float>(flier.haunt->phase + flier.member), camera,
            list);
}

void draw_hunter(const Owl& owl, const Flight& flight, const scene::Camera& camera, float seconds,
                 scene::DrawList& list) {
  const auto distance = static_cast<float>(glm::distance(owl.at, flight.bat.at));
  const float light =
      std::clamp(std::max(1.3f - distance / 30, static_cast<float>(brightness(flight, owl.at))), 0.1f, 1.0f);
  const float age = static_cast<float>(owl.ticks) / ticks_per_second;
  const float opacity = owl.mood == Owl::Mood::leaving ? 4 - age : owl.mood == Owl::Mood::hunting ? age : 1;
  const float effort = owl.mood == Owl::Mood::swooping ? 0.25f : 0.8f;
  if (opacity > 0)
    draw_owl({owl.at, unit(owl.direction), 0, seconds * 8, effort}, camera, light, std::min(opacity, 1.0f), list);
}

}  // namespace

const play::Choice detail_choice{.id = "detail", .label = "distant twigs", .values = {"few", "more", "all"}};

Input View::read(const play::Controls& controls, const State& state) {
  if (!state.is_dawn()) return steering_.read(controls);
  steering_ = {};
  return {.order = roost_.read(controls)};
}

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  ++ticks_;
  const Bat& bat = state.flight.bat;
  const bool flying = !state.is_dawn() && !state.exhausted();
  if (!state.is_dawn()) roost_ = {};
  chase_.follow(flying ? bat : Bat{.speed = 8});
  effects_.react(events);
  echoes_.listen(bat, cues);
  for (const Event& event : events) {
    add_cues(event, state, cues);
    if (event.kind == Event::Kind::chirped) echoes_.send(state);
  }
  if (state.exhausted()) fallen_ = std::min(fallen_ * 1.03f + 0.002f, 20.0f);

  // It glides in a dive, and beats harder to climb or dash.
  effort_ = glm::mix(effort_, state.exhausted() || (flying && bat.pitch < -0.35) ? 0.15f : 1, 0.1f);
  beat_step_ = 0.34f + static_cast<float>(std::max(bat.pitch * 0.2, 0.0) + std::max(bat.speed - 10, 0.0) * 0.025);
  beat_ += beat_step_;
  if (beat_ > scene::full_turn && flying) cues.push_back({&wingbeat, effort_, 0.6f + beat_step_});
  beat_ = std::fmod(beat_, scene::full_turn);
  if (flying) add_ambience(state, cues);
}

void View::draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const {
  const Moment moment = moment_of(previous, current, frame);
  draw_forest(moment, list);
  if (frame.showing != play::Showing::backdrop) draw_page(moment, list);
}

View::Moment View::moment_of(const State& previous, const State& current, const play::Frame& frame) const {
  const Flight& before = previous.flight;
  const double ago = before.ticks + 1 == current.flight.ticks ? 1 - frame.blend : 0;
  Bat bat = current.flight.bat;
  bat.at += (before.bat.at - bat.at) * ago;
  bat.heading += wrapped(before.bat.heading - bat.heading) * ago;
  bat.pitch += (before.bat.pitch - bat.pitch) * ago;
  std::optional<Owl> owl = current.flight.owl;
  if (owl && before.owl) owl->at += (before.owl->at - owl->at) * ago;
  const scene::Camera camera =
      frame.showing == play::Showing::backdrop
          ? poster_camera(current.forest(), bat, frame.area)
          : chase_.camera(current.forest(), bat, frame.area, frame.blend, frame.reduced_motion);
  const float seconds = (static_cast<float>(ticks_) + frame.blend) / ticks_per_second;
  return {current, frame, bat, owl, static_cast<float>(ago), seconds, camera};
}

void View::draw_forest(const Moment& moment, scene::DrawList& list) const {
  const Flight& flight = moment.state.flight;
  const scene::Camera& camera = moment.camera;
  const Forest forest = moment.state.forest();
  const Field field(camera, moment.bat.at, static_cast<float>(flight.sight));
  const bool calm = moment.frame.reduced_motion;
  list.begin(forest_pass(camera, flight, moment.bat.at, moment.ticks_ago, calm));
  ground_.look_from(forest.world(), camera.eye, field.sight);
  draw_sky(camera, daylight(flight), calm ? 0 : moment.seconds, list);
  ground_.draw(list);
  grass_.draw(forest, field, ground_, list);

  const auto [trees, haunts] = survey(forest, field);
  std::vector<Flier> fliers;
  for (const Haunt* haunt : haunts)
    add_members(flight, *haunt, static_cast<float>(flight.ticks) - moment.ticks_ago, fliers);
  std::vector<Thing> things;
  const auto add = [&](Thing::Kind kind, Vec3 at, std::size_t index) {
    things.push_back({kind, glm::distance(Vec2(at.x, at.z), Vec2(camera.eye.x, camera.eye.z)), index});
  };
  for (std::size_t i = 0; i < trees.size(); ++i) add(Thing::Kind::tree, trees[i]->root, i);
  for (std::size_t i = 0; i < fliers.size(); ++i) {
    if (field.shows(fliers[i].at, 1, 0)) add(Thing::Kind::flier, fliers[i].haunt->home, i);
  }
  add(Thing::Kind::player, moment.bat.at, 0);
  std::sort(things.begin(), things.end(), [](const Thing& a, const Thing& b) {
    return a.distance != b.distance ? a.distance > b.distance : a.index < b.index;
  });

  // A denser forest shares the same triangles among more trees, and a small picture has no pixels for far twigs.
  const auto detail =
      static_cast<float>(std::array{0.45, 0.8, 45.0}[detail_choice.value_in(moment.frame)] /
                         tree_chance(moment.state.night) * std::min(moment.frame.area.height / 500.0, 1.0));
  for (const Thing& thing : things) {
    switch (thing.kind) {
      case Thing::Kind::tree: draw_tree(*trees[thing.index], field, ground_, detail, list); break;
      case Thing::Kind::flier: draw_flier(fliers[thing.index], flight, ground_, camera, moment.seconds, list); break;
      case Thing::Kind::player: draw_player(moment, list); break;
    }
  }
  // No tree hides the owl: it would be unfair.
  if (moment.owl) draw_hunter(*moment.owl, flight, camera, moment.seconds, list);
  if (moment.frame.showing != play::Showing::backdrop) effects_.draw(moment.bat, camera, moment.frame, list);
}

void View::draw_player(const Moment& moment, scene::DrawList& list) const {
  const Bat& bat = moment.bat;
  const bool poster = moment.frame.showing == play::Showing::backdrop;
  Point at = bat.at;
  if (!poster) at.y = std::max(at.y - fallen_, moment.state.forest().ground(at) + 0.15);
  const Pose pose{at, bat.forward(), static_cast<float>(bat.turning) * 0.36f,
                  beat_ - beat_step_ * (1 - moment.frame.blend), effort_};
  draw_bat(pose, poster ? rgb(0x120a1c) : glm::mix(rgb(0xcdb8ff), alarm, effects_.pain()), list);
  if (!moment.state.flight.has(Prey::shield) || poster) return;
  scene::Shape bubble = scene::disc(Vec3(at), 0.7f, faded(colour_of(Prey::shield), 0.06f));
  bubble.outline = faded(colour_of(Prey::shield), 0.5f);
  bubble.outline_width = 0.012f;
  list.add(bubble);
}

void View::draw_page(const Moment& moment, scene::DrawList& list) const {
  const State& state = moment.state;
  const play::Frame& frame = moment.frame;
  const Layout layout(frame.area);
  const bool uncovered = frame.showing == play::Showing::everything;
  list.begin({layout.camera});
  if (state.is_dawn() && uncovered) return roost_.draw(state, layout, moment.seconds, list);
  draw_readouts(state, layout, frame, list);
  if (!uncovered) return;
  draw_captions(state, layout, frame, list);
  if (state.exhausted()) return;

  const auto on_page = [&](Point at) { return layout.camera.pick(moment.camera.to_pixels(at)); };
  effects_.draw_numbers(on_page(moment.bat.at), list);
  if (moment.owl && moment.owl->mood != Owl::Mood::leaving)
    draw_owl_bearing(moment.owl->at, moment.camera, layout, list);
  if (frame.live == nullptr) return;
  // Where the bat will be in a second, which is hard to judge from behind it.
  const Rect aim = Rect::around(on_page(moment.bat.at + moment.bat.forward() * 8.0), Vec2(9));
  list.add(scene::box(aim, 9, scene::clear, faded(moonlight, 0.5f), 1));
  if (frame.live->device == play::Device::touch)
    draw_touch_controls(state.flight, layout, steering_.anchor(), layout.camera.pick(frame.live->pointer.at), list);
}

}  // namespace bat
