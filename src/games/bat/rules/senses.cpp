#include "bat/rules/senses.h"

#include "bat/rules/abilities.h"
#include "bat/rules/prey.h"

namespace bat {
namespace {

double brightness_given(double view, const Flight& flight, Point at) {
  const double distance = glm::distance(at, flight.bat.at);
  if (distance > flight.sight) return 0;
  double brightest = 0.6 * (1 - glm::smoothstep(view / 2, view, distance));
  for (const Pulse& pulse : flight.pulses) {
    const double from_origin = glm::distance(at, pulse.origin);
    const double seconds_lit = (pulse.travelled() - from_origin) / Pulse::speed;
    if (from_origin < pulse.range && seconds_lit >= 0)
      brightest = std::max(brightest, 1 - seconds_lit / pulse.glow_seconds);
  }
  return brightest;
}

}  // namespace

double brightness(const Flight& flight, Point at) { return brightness_given(near_view, flight, at); }

double brightness(const Flight& flight, Point at, Prey prey) {
  return brightness_given(spec_of(prey).glows ? 2 * flight.sight : near_view_of_insects, flight, at);
}

}  // namespace bat
