#include "shell/attract.h"

namespace shell {

Attract::Attract(const play::Game& game) : game_(&game), ticker_(game.ticks_per_second) { begin(); }

void Attract::advance(Time now) {
  while (ticker_.next(now)) {
    tick();
    if (cabinet_->standing().finished) begin();
  }
  blend_ = ticker_.blend(now);
}

void Attract::draw(play::Frame frame, scene::DrawList& list) const {
  frame.blend = blend_;
  cabinet_->draw(frame, list);
}

void Attract::begin() {
  cabinet_ = game_->open(game_->options(game_->modes.front()), seed_++);
  const auto ticks = static_cast<int>(game_->picture_seconds * game_->ticks_per_second);
  for (int i = 0; i < ticks; ++i) tick();
}

void Attract::tick() {
  scene::Cues unheard;
  cabinet_->play(cabinet_->think(), unheard);
}

}  // namespace shell
