#pragma once

#include <memory>
#include <set>

#include "play/document.h"
#include "shell/saves/storage.h"

namespace shell {

// A transaction, and what the player should be told of it.
struct Visit {
  Transaction& files;
  bool short_of_space = false;  // Write only what must not be lost.
  std::vector<std::string> notices{};
  bool left_a_file_alone = false;

  // Hands a file's text to `parse`, unless it is missing. A damaged file is set aside. Returns false for a file that
  // must be left as it is, because it is unreadable or from a newer release.
  bool read(const std::string& name, const std::function<void(std::string_view)>& parse);
};

// Storage, with the same answer to trouble for every kind of file.
class Store {
 public:
  explicit Store(Storage& storage) : storage_(storage) {}

  // When the disk is full this removes what is expendable and tries again, and then once more, short of space.
  // So `edit` may run several times. `done` is told whether the changes were made.
  void visit(std::vector<std::string> prefixes, std::function<void(Visit&)> edit, std::function<void(bool)> done = {});

  const std::string& instance() const { return storage_.instance(); }
  bool busy() const { return jobs_ > 0; }
  // Whether any file could not be read, or any change could not be made.
  bool has_failed() const { return has_failed_; }
  // As of the last visit.
  bool exists(std::string_view name) const { return names_.contains(name); }

  std::function<void(const std::string&)> notify = [](const std::string&) {};
  std::function<void()> changed = [] {};
  // Names the files that can be spared.
  std::function<std::vector<std::string>()> expendable = [] { return std::vector<std::string>(); };

 private:
  struct Errand;

  void submit(const std::shared_ptr<Errand>& errand);
  void finish(const std::shared_ptr<Errand>& errand, const Outcome& outcome);
  void say_once(const std::string& notice);

  Storage& storage_;
  int jobs_ = 0;
  bool has_failed_ = false;
  std::set<std::string, std::less<>> names_;
  std::set<std::string> said_;
};

}  // namespace shell
