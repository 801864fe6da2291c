#pragma once

#include "gems/rules/rules.h"
#include "gems/view/layout.h"
#include "play/frame.h"
#include "scene/draw_list.h"

namespace gems {

constexpr scene::Colour velvet = scene::rgb(0x170822);
constexpr scene::Colour gilt = scene::rgb(0xe3b95c);
constexpr scene::Colour ivory = scene::rgb(0xf6ecf7);

// The cloth, and the tray that the gems lie in. Begins a pass.
void draw_setting(const Layout& layout, scene::DrawList& list);

// `shown_score` counts towards the real one.
void draw_readouts(const State& state, std::int64_t shown_score, const Layout& layout, const play::Frame& frame,
                   scene::DrawList& list);
void draw_ending(const State& state, scene::DrawList& list);

}  // namespace gems
