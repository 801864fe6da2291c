#include "bat/view/echoes.h"

#include <algorithm>
#include <utility>

#include "bat/rules/prey.h"

namespace bat {

const scene::Sound Echoes::off_wood{
    .seconds = 0.35f, .peak = 0.13f, .attack = 0.004f, .tones = {{1900, 1, 0.04f, -3.5f}, {950, 0.5f, 0.06f, -3.5f}}};
const scene::Sound Echoes::off_insect{
    .seconds = 0.35f, .peak = 0.12f, .attack = 0.002f, .tones = {{3520, 1, 0.02f}, {4186, 0.7f, 0.04f, 0, 0.04f}}};

scene::Cue heard(const scene::Sound& sound, Point from, const Bat& bat, double range) {
  const double nearness = std::max(1 - glm::distance(from, bat.at) / range, 0.0);
  const double pan = std::clamp(1.4 * glm::dot(unit(from - bat.at), right_of(bat.heading)), -0.95, 0.95);
  return {.sound = &sound, .gain = static_cast<float>(nearness), .pan = static_cast<float>(pan)};
}

// A few of the nearest things ahead: every trunk in the forest would be a wash of noise.
void Echoes::send(const State& state) {
  const Bat& bat = state.flight.bat;
  const double range = state.flight.pulses.back().range;
  const auto keep_nearest = [&](std::vector<Point> sources, const scene::Sound& sound, int count) {
    std::erase_if(sources, [&](Point at) {
      return glm::dot(unit(at - bat.at), bat.forward()) < 0.5 || glm::distance(at, bat.at) > range;
    });
    for (; count > 0 && !sources.empty(); --count) {
      const auto nearest = std::min_element(sources.begin(), sources.end(), [&bat](Point a, Point b) {
        return glm::distance(a, bat.at) < glm::distance(b, bat.at);
      });
      pending_.push_back({&sound, *nearest, -glm::distance(*nearest, bat.at), range});
      sources.erase(nearest);
    }
  };
  constexpr double earshot = 36;
  const Forest forest = state.forest();
  std::vector<Point> trunks;
  forest.for_each_plot(bat.at, earshot, [&](int x, int z) {
    for (const Tree& tree : forest.plot(x, z).trees) trunks.emplace_back(tree.root.x, bat.at.y, tree.root.z);
  });
  keep_nearest(trunks, off_wood, 4);
  std::vector<Point> insects;
  const Haunt* last = nullptr;
  for (const Flier& flier : fliers_near(state, bat.at, earshot)) {
    if (std::exchange(last, flier.haunt) != flier.haunt) insects.push_back(flier.at);
  }
  keep_nearest(insects, off_insect, 2);
}

void Echoes::listen(const Bat& bat, scene::Cues& cues) {
  const auto has_arrived = [&bat](const Echo& each) { return each.way_back >= glm::distance(each.source, bat.at); };
  for (Echo& each : pending_) {
    each.way_back += Pulse::speed * tick_seconds;
    if (has_arrived(each)) cues.push_back(heard(*each.sound, each.source, bat, each.range));
  }
  std::erase_if(pending_, has_arrived);
}

}  // namespace bat
