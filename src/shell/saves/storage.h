#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/archive.h"

namespace shell {

// No file of ours comes near this. Platforms refuse to read a larger one.
constexpr std::size_t largest_file = std::size_t{256} << 20;

// The stored files, seen while no other instance can change them.
struct Transaction {
  struct Change {
    enum class Kind { write, remove, rename };
    Kind kind;
    std::string name;
    std::string argument{};  // The bytes, or the new name.
  };

  std::vector<std::string> names;                    // Of every file, with '/' between folders.
  play::Named<std::optional<std::string>> contents;  // Of those asked for; empty if one could not be read.
  std::function<bool(std::string_view instance)> is_running;
  // Made in order. Each is all or nothing, and the first to fail stops the rest.
  std::vector<Change> changes;

  bool exists(std::string_view name) const { return std::find(names.begin(), names.end(), name) != names.end(); }
  void write(std::string name, std::string bytes) {
    changes.push_back({Change::Kind::write, std::move(name), std::move(bytes)});
  }
  void remove(std::string name) { changes.push_back({Change::Kind::remove, std::move(name)}); }
  void rename(std::string from, std::string to) {
    changes.push_back({Change::Kind::rename, std::move(from), std::move(to)});
  }
};

struct Outcome {
  enum class Kind { done, full, refused };
  Kind kind = Kind::done;
  std::string reason{};
};

struct Job {
  std::vector<std::string> prefixes;  // Files whose names begin with one of these are read.
  // May run on another thread, so it uses only what it owns.
  std::function<void(Transaction&)> edit;
  // Runs later, on the shell's thread.
  std::function<void(const Outcome&)> done;

  bool reads(std::string_view name) const {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [name](const auto& prefix) { return name.starts_with(prefix); });
  }
};

// Named files, reached without blocking. Jobs run one at a time, in order, across all instances.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual void submit(Job job) = 0;
  // This window's or tab's name, in hexadecimal digits.
  virtual const std::string& instance() const = 0;
};

}  // namespace shell
