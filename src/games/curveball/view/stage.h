#pragma once

#include "scene/camera.h"

namespace curveball {

// Shows the whole 350 x 250 stage in the middle of an area, through the arctangent projection.
scene::Camera stage_camera(const scene::Rect& area);

}  // namespace curveball
