#include "bat/bot.h"

#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"
#include "bat/rules/flying.h"
#include "bat/rules/prey.h"
#include "bat/rules/senses.h"

namespace bat {
namespace {

constexpr int ticks_between_thoughts = 8;
constexpr double visible = 0.15;
constexpr double hunting_range = 40;

int tilt_for(double share) { return static_cast<int>(std::clamp(share, -1.0, 1.0) * full_tilt); }

double bearing_of(const Bat& bat, Point at) { return wrapped(heading_of(at - bat.at) - bat.heading); }

// The most food for the least flying. What lies inside the turning circle takes a whole loop to reach.
std::optional<Point> choose_quarry(const State& state) {
  const Flight& flight = state.flight;
  std::optional<Point> best;
  double best_worth = 0;
  for (const Flier& flier : fliers_near(state, flight.bat.at, hunting_range)) {
    const PreySpec spec = spec_of(flier.haunt->prey);
    const double bearing = std::abs(bearing_of(flight.bat, flier.at));
    if (bearing > 1 || brightness(flight, flier.at, flier.haunt->prey) < visible) continue;
    const double distance = glm::distance(flier.at, flight.bat.at);
    const double detour = distance + 1.5 < 9 * core::sin(bearing) ? 30 : 8 * bearing;
    const double worth = (8 + spec.food * spec.members) / (distance + detour + 1);
    if (worth <= best_worth) continue;
    best = flier.at;
    best_worth = worth;
  }
  return best;
}

// How many of the next few moments pass before this course meets something that the bat can perceive.
constexpr int moments = 4;
int clear_moments(const State& state, const Input& course) {
  constexpr double seconds = 0.18;
  Bat bat = state.flight.bat;
  for (int moment = 0; moment < moments; ++moment) {
    steer(bat, state, course, seconds / 2);
    const Point direction = bat.forward();
    const double length = bat.speed * seconds;
    const std::optional<Hit> hit = sweep(state.forest(), bat.at, direction, length, bat_radius + 0.2);
    if (hit && brightness(state.flight, bat.at + direction * hit->distance) >= visible) return moment;
    bat.at += direction * length;
    steer(bat, state, course, seconds / 2);
  }
  return moments;
}

// The clear course that is most like the wish.
Input avoid_trees(const State& state, const Input& wish) {
  constexpr std::array<std::pair<int, int>, 13> swerves{{{0, 0},
                                                         {6, 0},
                                                         {-6, 0},
                                                         {0, -8},
                                                         {0, 8},
                                                         {13, 0},
                                                         {-13, 0},
                                                         {10, -12},
                                                         {-10, -12},
                                                         {10, 12},
                                                         {-10, 12},
                                                         {32, 0},
                                                         {-32, 0}}};
  Input best = wish;
  int best_moments = -1;
  for (const auto& [turn, climb] : swerves) {
    const Input course{.turn = wish.turn + turn, .climb = wish.climb + climb};
    const int clear = clear_moments(state, course);
    if (clear > best_moments) best = course;
    best_moments = std::max(best_moments, clear);
    if (clear == moments) break;
  }
  return best;
}

// The cheapest upgrade first.
Order shop(const State& state) {
  Order order = Order::fly_on;
  int cheapest = state.larder + 1;
  for (const Upgrade upgrade : {Upgrade::stamina, Upgrade::chirp, Upgrade::agility, Upgrade::sight}) {
    const int price = price_of(state, upgrade).value_or(cheapest);
    if (price < cheapest) order = order_for(upgrade);
    cheapest = std::min(cheapest, price);
  }
  return order;
}

bool wants_to_chirp(const Flight& flight) {
  const bool is_dim = flight.pulses.empty() || flight.pulses.back().age > 3 * ticks_per_second;
  return is_dim && !flight.owl && (flight.noise < 0.8 || flight.has(Prey::silence));
}

}  // namespace

Input Bot::think(const State& state) {
  if (state.is_dawn()) return {.order = shop(state)};
  if (state.flight.ticks % ticks_between_thoughts != 0) return course_;
  course_ = avoid_trees(state, wish(state));
  return {.turn = course_.turn, .climb = course_.climb, .chirp = chirps_ && wants_to_chirp(state.flight)};
}

Input Bot::wish(const State& state) {
  const Bat& bat = state.flight.bat;
  if (state.flight.owl && state.flight.owl->mood == Owl::Mood::swooping) return {.turn = full_tilt};
  const std::optional<Point> quarry = choose_quarry(state);
  if (!quarry) {
    if (random_.chance(0.05)) roaming_turn_ = random_.between(-2, 2);
    return {.turn = roaming_turn_, .climb = tilt_for((state.forest().ground(bat.at) + 3 - bat.at.y) * 0.3)};
  }
  const double rise = unit(*quarry - bat.at).y;
  return {.turn = tilt_for(bearing_of(bat, *quarry) * 2.2 - bat.turning * 0.15),
          .climb = tilt_for(rise * 1.6 + (rise - bat.pitch) * 1.5)};
}

}  // namespace bat
