#pragma once

#include "play/archive.h"

namespace play {

// What outlives runs, such as levels reached, as named high-water marks. A mark only rises, so an event counts once
// however often it is seen, and two copies of a profile merge without loss.
struct Profile {
  Named<std::int64_t> marks;

  std::int64_t mark(std::string_view name) const {
    const auto found = marks.find(name);
    return found == marks.end() ? 0 : found->second;
  }
  void raise(const std::string& name, std::int64_t value) {
    if (value > mark(name)) marks[name] = value;
  }
  void merge(const Profile& other) {
    for (const auto& [name, value] : other.marks) raise(name, value);
  }

  void fields(auto& field) { field("marks", marks); }
  bool operator==(const Profile&) const = default;
};

// With the seed, all that decides how a run starts.
struct Options {
  std::string mode;
  Named<int> choices{};
  Profile profile{};  // As it stood, for a mode that uses it.

  void fields(auto& field) {
    field("mode", mode);
    field("choices", choices);
    field("profile", profile);
  }
};

}  // namespace play
