#pragma once

#include "shell/arcade.h"
#include "shell/ui/overlay.h"

namespace shell {

// The whole arcade, as a platform sees it: events go in, and pictures come out. It never blocks or reads a clock.
class Shell {
 public:
  Shell(Platform& platform, play::Games games, Launch launch);
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // Times never go backwards, here or in frame().
  void handle(const Event& event, Time time);
  // Moves on to `now`, and returns the picture, or null if the last one still stands.
  const scene::DrawList* frame(Time now);
  // The last one that frame() made.
  const scene::DrawList& picture() const { return list_; }
  // Reports how long the last picture took to make and draw. It matters only while measuring().
  void frame_took(Time work) { overlay_.record(work); }
  bool measuring() { return arcade_.settings().overlay.shown; }

  // Saves what is in play. The platform then lets its storage finish.
  void shut_down();

  // For tests and benchmarks, which find their way about as a player would.
  Arcade& arcade() { return arcade_; }
  const Page& page() const { return page_; }

 private:
  void finish_launch();
  bool handle_everywhere(const Event& event);
  void handle_in_menu(const Event& event, Time time);
  void obey(Command command);
  void answer(Menu::Response response);
  void go_to(const play::Game* game);
  void settle(Time now);
  void tell_platform();
  void tune_jukebox();
  void draw(Time now);

  Arcade arcade_;
  std::optional<Launch> launch_;  // Until the saves have loaded.
  std::vector<Event> early_events_;
  Page page_;
  Commands commands_;
  Overlay overlay_;
  scene::DrawList list_;
  bool stale_ = true;
  std::optional<Time> arriving_since_;
  PointerMode pointer_mode_;
  bool typing_ = false;
  const play::Game* place_ = nullptr;
};

}  // namespace shell
