#include "curveball/view/sounds.h"

namespace curveball {
namespace {

using scene::Sound;

// Low thuds, built to the length, peak, decay and strongest frequencies measured from the original's five sounds.
constexpr scene::Tone faint_ring{1040, 0.022f, 0.06f};

const Sound player{.seconds = 0.61f,
                   .peak = 1,
                   .attack = 0.004f,
                   .tones = {{77, 1, 0.038f},
                             {242, 0.9f, 0.03f},
                             {304, 0.75f, 0.028f},
                             {128, 0.55f, 0.03f},
                             {500, 0.45f, 0.02f},
                             faint_ring},
                   .hisses = {{900, 0.3f, 0.006f}}};

const Sound opponent{.seconds = 0.315f,
                     .peak = 0.74f,
                     .attack = 0.004f,
                     .tones = {{46, 1, 0.036f}, {144, 1, 0.024f}, {249, 0.9f, 0.02f}, {191, 0.7f, 0.02f}, faint_ring},
                     .hisses = {{600, 0.25f, 0.006f}}};

const Sound wall_x{.seconds = 0.425f,
                   .peak = 0.58f,
                   .attack = 0.005f,
                   .tones = {{235, 1, 0.036f}, {96, 0.75f, 0.036f}, {282, 0.5f, 0.034f}, faint_ring},
                   .hisses = {{700, 0.15f, 0.006f}}};

const Sound wall_y{.seconds = 0.5f,
                   .peak = 0.49f,
                   .attack = 0.005f,
                   .tones = {{96, 1, 0.031f}, {282, 0.75f, 0.03f}, {143, 0.5f, 0.03f}, faint_ring},
                   .hisses = {{700, 0.15f, 0.006f}}};

const Sound miss{.seconds = 0.425f,
                 .peak = 0.75f,
                 .attack = 0.008f,
                 .tones = {{49, 1, 0.06f}, {185, 0.75f, 0.056f}, {260, 0.55f, 0.05f}},
                 .hisses = {{300, 0.2f, 0.02f}}};

}  // namespace

const Sound* sound_of(Event event) {
  switch (event) {
    case Event::player: return &player;
    case Event::opponent: return &opponent;
    case Event::wall_x: return &wall_x;
    case Event::wall_y: return &wall_y;
    case Event::miss: return &miss;
    case Event::level_reached: break;
  }
  return nullptr;
}

}  // namespace curveball
