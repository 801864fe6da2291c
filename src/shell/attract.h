#pragma once

#include "play/cabinet.h"
#include "play/game.h"
#include "shell/ticker.h"

namespace shell {

// A game played silently by its bot, behind a title or on a card.
class Attract {
 public:
  explicit Attract(const play::Game& game);

  void advance(Time now);
  void draw(play::Frame frame, scene::DrawList& list) const;

 private:
  void begin();
  void tick();

  const play::Game* game_;
  core::Seed seed_ = 1;
  std::unique_ptr<play::Cabinet> cabinet_;
  Ticker ticker_;
  float blend_ = 1;
};

}  // namespace shell
