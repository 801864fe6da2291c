#pragma once

#include "play/game.h"
#include "shell/input/commands.h"
#include "shell/ui/menu.h"

namespace shell {

class Arcade;

// One entry in the stack of screens. Only the top one has widgets and gets events.
class Screen {
 public:
  // With no game it takes the arcade's own look.
  Screen(Arcade& arcade, const play::Game* game) : arcade_(arcade), game_(game) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual std::string_view name() const = 0;
  virtual void lay_out(Page& page) = 0;

  // A screen with no scenery of its own stands in front of the nearest one below that has, dimmed.
  virtual bool has_scenery() const { return false; }
  virtual void draw_scenery(const Page& /*page*/, bool /*on_top*/, scene::DrawList& /*list*/) const {}
  // Told whenever the stack changes.
  virtual void set_scenery_in_view(bool /*in_view*/) {}

  // Moves on to that time. Returns true if there is something new to draw.
  virtual bool advance(Time /*now*/) { return false; }
  // Returns true to keep the event from the menu.
  virtual bool handle(const Event& /*event*/, Time /*time*/) { return false; }
  virtual void back();

  // It has come to the top, whether new or uncovered.
  virtual void shown() {}
  // The player's attention has gone, or the program is about to.
  virtual void interrupt() {}

  virtual PointerMode pointer_mode() const { return {}; }
  // The text being typed, if any.
  virtual std::optional<std::string_view> field() const { return std::nullopt; }

  const play::Game* game() const { return game_; }
  Menu menu;

 protected:
  Arcade& arcade() const { return arcade_; }
  Widget back_button();

 private:
  Arcade& arcade_;
  const play::Game* game_;
};

}  // namespace shell
