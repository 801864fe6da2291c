#pragma once

#include "play/frame.h"
#include "play/input_log.h"
#include "scene/draw_list.h"
#include "scene/sound.h"

namespace play {

// One game in progress, with its view and its bot, and with their types erased. adapter.h makes one from a game.
class Cabinet {
 public:
  virtual ~Cabinet() = default;

  virtual InputCode read(const Controls& controls) = 0;
  virtual InputCode think() = 0;

  // One tick of the rules alone.
  virtual void simulate(const InputCode& input) = 0;
  // One tick that the view sees too.
  virtual void play(const InputCode& input, scene::Cues& cues) = 0;
  // Raises the profile's marks by the last tick's events.
  virtual void remember(Profile& profile) const = 0;

  virtual Standing standing() const = 0;
  virtual void draw(const Frame& frame, scene::DrawList& list) const = 0;

  virtual Json save() const = 0;
  // Throws core::Refusal, and changes nothing, if the state is impossible.
  virtual void load(const Json& state) = 0;

  // States kept in memory, numbered from 0 in the order they were kept.
  virtual void keep() = 0;
  virtual void recall(std::size_t kept) = 0;
};

}  // namespace play
