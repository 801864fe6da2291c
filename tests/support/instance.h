#pragma once

#include "shell/saves/library.h"
#include "support/samples.h"

namespace support {

// Files a run of the bot's as ended, with whatever score the test needs.
inline shell::Result finish_run(shell::GameSaves& saves, int number, std::int64_t score, std::int64_t ticks = 100) {
  const auto replay = std::make_shared<const play::Replay>(bot_run(saves.game(), number, ticks).replay());
  return saves.finish({shell::new_run_id(number, 0), replay}, {.score = score, .stage = 1}, "Tester", "2027-01-15");
}

inline void suspend_run(shell::GameSaves& saves, int number, std::int64_t ticks) {
  saves.suspended().save({shell::new_run_id(number, 0),
                          std::make_shared<const play::Replay>(bot_run(saves.game(), number, ticks).replay())});
}

// A running program's saves, without its screens. `drain` is the member that lets the storage finish its jobs.
template <class Storage, class Place, void (Storage::*drain)()>
struct Instance {
  explicit Instance(Place place) : storage(place) {
    library.store().notify = [this](const std::string& notice) { notices.push_back(notice); };
    refresh();
  }

  void settle() { (storage.*drain)(); }
  void refresh() {
    library.refresh();
    settle();
  }
  std::vector<std::int64_t> scores() const {
    std::vector<std::int64_t> all;
    for (const shell::Result& result : saves.scores().table("classic")) all.push_back(result.score);
    return all;
  }
  bool was_told(std::string_view words) const {
    return std::any_of(notices.begin(), notices.end(),
                       [words](const auto& notice) { return notice.find(words) != notice.npos; });
  }

  Storage storage;
  shell::Library library{storage, app::games()};
  shell::GameSaves& saves = library.saves(game("curveball"));
  std::vector<std::string> notices;
};

}  // namespace support
