#pragma once

#include <deque>

#include "shell/ui/page.h"

namespace shell {

// Messages for the player, shown one at a time across the top for long enough to read.
class Notices {
 public:
  void add(std::string message);
  // Returns true if what is shown changed.
  bool advance(Time now);
  void draw(const Page& page, scene::DrawList& list) const;

 private:
  std::deque<std::string> messages_;
  std::optional<Time> shown_until_;
};

}  // namespace shell
