#pragma once

#include "bat/view/palette.h"

// How the sky, the ground and the trees are coloured: by mist, by distance, and by the waves of the bat's chirps.
namespace bat {

constexpr Vec3 towards_moon(0.1650f, 0.3500f, -0.9221f);
constexpr float moon_radians = 0.27f;  // Its radius.

const scene::Material& sky_material();
const scene::Material& ground_material();
const scene::Material& bark_material();

// What a limb of that material has in place of a colour. A float holds the 24 bits of a tint exactly.
constexpr Colour bark(std::uint32_t tint, float opacity, float hidden_below) {
  return {static_cast<float>(tint), hidden_below, 0, opacity};
}

// From 0 at night to 1 when the sun is up.
float daylight(const Flight& flight);

// A pass in which those materials work. `ticks_ago` places the frame between two ticks.
scene::Pass forest_pass(const scene::Camera& camera, const Flight& flight, Vec3 bat, float ticks_ago, bool calm);

}  // namespace bat
