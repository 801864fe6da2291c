#pragma once

#include "play/document.h"

namespace shell {

constexpr std::size_t table_rows = 10;
constexpr std::size_t recent_runs_kept = 5;
constexpr std::size_t longest_name = 20;  // In code points.

// A run that has ended.
struct Result {
  std::string id;  // Names its replay, and sorts by when the run began.
  std::string mode;
  std::string name;
  std::string date;
  std::int64_t score = 0;
  int stage = 0;
  std::int64_t ticks = 0;

  void fields(auto& field) {
    field("id", id);
    field("mode", mode);
    field("name", name);
    field("date", date);
    field("score", score);
    field("stage", stage);
    field("ticks", ticks);
  }
  bool operator==(const Result&) const = default;
};

// One game's tables and last few runs. Every change can be made twice to the same effect.
struct ScoreBook {
  static constexpr play::Format format{.name = "afterflash-scores"};

  play::Named<std::vector<Result>> tables;  // By mode, best first.
  std::vector<Result> recent;               // Newest first.

  void fields(auto& field) {
    field("tables", tables);
    field("recent", recent);
  }
  // Throws core::Refusal.
  void check();

  const std::vector<Result>& table(std::string_view mode) const;
  bool lists(std::string_view id) const;
  // Whether a run that began as `run_id` has ended, having got at least that far.
  bool has_overtaken(std::string_view run_id, std::int64_t ticks) const;
  // Of every run in a table or among the recent ones, once each.
  std::vector<std::string> ids() const;

  // A score of 0 is never listed, and the earlier of two equal scores ranks first.
  void add_score(const Result& result);
  void add_recent(const Result& result);
  void rename(std::string_view id, const std::string& name);
};

// An id becomes a file name, so it holds only hexadecimal digits and dashes.
bool is_result_id(std::string_view id);

// Without control characters, and cut to length.
std::string tidy_name(std::string_view name);

}  // namespace shell
