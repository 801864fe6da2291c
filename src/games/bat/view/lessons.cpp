#include "bat/view/lessons.h"

#include <fmt/core.h>

#include "bat/rules/abilities.h"

namespace bat {
namespace {

// Each lesson stays until it has been put into practice, or its time is up.
std::string first_minute(const Flight& flight, const play::Frame& frame) {
  const auto device = static_cast<std::size_t>(frame.live->device);
  constexpr std::array steering{"The bat flies towards the pointer.", "Steer with the direction keys.",
                                "Steer with the stick.", "Drag anywhere to steer."};
  const auto press = [&](const char* mouse, std::string_view key, const char* touch) {
    if (frame.live->device == play::Device::mouse) return std::string(mouse);
    return frame.live->device == play::Device::touch ? std::string(touch) : fmt::format("Press {}", key);
  };
  const int seconds = flight.ticks / ticks_per_second;
  const Tally& tally = flight.tally;
  if (tally.chirps == 0) return press("Click", frame.primary_name, "Tap") + " to chirp. You see by its echo.";
  if (seconds < 7) return steering[device];
  if (seconds < 14 || tally.best_chain == 0) return "Fly through insects to keep your energy up.";
  if (seconds < 24 && flight.pulses.empty()) return "Chirp again: only fireflies show in the dark.";
  if (seconds >= 24 && seconds < 31) return "Moths dodge when they hear you. Chirp from afar.";
  if (seconds >= 31 && seconds < 41 && tally.dashes == 0)
    return press("Right-click", frame.secondary_name, "Tap the small button") + " to dash. Diving gains speed too.";
  if (seconds >= 42 && seconds < 49) return "Catch again within four seconds to build a chain.";
  if (seconds >= 51 && seconds < 58) return "Last until dawn, and you can spend your catch.";
  return {};
}

}  // namespace

std::string lesson(const State& state, const play::Frame& frame) {
  const Flight& flight = state.flight;
  if (frame.live == nullptr) return {};
  if (flight.owl && flight.owl->mood == Owl::Mood::swooping) return "Turn away!";
  if (flight.owl && flight.owl->mood == Owl::Mood::hunting) return "The owl has heard you. Keep quiet.";
  if (flight.energy < 0.2 * most_energy(state)) return "You are starving. Find food!";
  if (state.night > 1) return {};
  if (flight.noise > 0.75 && !flight.owl) return "Too much noise will wake the owl.";
  return flight.ticks < 60 * ticks_per_second ? first_minute(flight, frame) : "";
}

}  // namespace bat
