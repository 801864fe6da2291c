#pragma once

#include "bat/view/palette.h"

// How the sky, the ground and the trees are coloured: by mist, by distance, and by the waves of the bat's chirps.
namespace bat {

constexpr Vec3 towards_moon(0.1650f, 0.3500f, -0.9221f);
constexpr float moon_radians = 0.27f;  // Its radius.

const scene::Material& sky_material();
const scene::Material& ground_material();
const scene::Material& bark_material();

// From 0 at night to 1 when the sun is up.
float daylight(const Flight& flight);

// A pass in which those materials work. `ticks_ago` places the frame between two ticks.
scene::Pass forest_pass(const scene::Camera& camera, const Flight& flight, Vec3 bat, float ticks_ago, bool calm);

}  // namespace bat
