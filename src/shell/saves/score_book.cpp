#include "shell/saves/score_book.h"

#include <algorithm>

#include "core/text.h"

namespace shell {
namespace {

bool has(const std::vector<Result>& results, std::string_view id) {
  return std::any_of(results.begin(), results.end(), [id](const Result& result) { return result.id == id; });
}

void insert(std::vector<Result>& results, const Result& result, std::size_t most, auto comes_first) {
  if (has(results, result.id)) return;
  results.insert(std::upper_bound(results.begin(), results.end(), result, comes_first), result);
  if (results.size() > most) results.pop_back();
}

void for_each_result(auto& book, auto visit) {
  for (auto& [mode, table] : book.tables) std::for_each(table.begin(), table.end(), visit);
  std::for_each(book.recent.begin(), book.recent.end(), visit);
}

}  // namespace

void ScoreBook::check() {
  const auto too_long = [](const auto& entry) { return entry.second.size() > table_rows; };
  if (std::any_of(tables.begin(), tables.end(), too_long) || recent.size() > recent_runs_kept) {
    throw core::Refusal("it lists too many runs");
  }
  for_each_result(*this, [](const Result& result) {
    if (!is_result_id(result.id)) throw core::Refusal("it lists a run with an impossible id");
    if (result.name.size() + result.date.size() + result.mode.size() > 1000) {
      throw core::Refusal("it lists a run with an impossibly long name");
    }
  });
}

const std::vector<Result>& ScoreBook::table(std::string_view mode) const {
  static const std::vector<Result> empty;
  const auto found = tables.find(mode);
  return found == tables.end() ? empty : found->second;
}

bool ScoreBook::lists(std::string_view id) const {
  return std::any_of(tables.begin(), tables.end(), [id](const auto& entry) { return has(entry.second, id); });
}

bool ScoreBook::has_overtaken(std::string_view run_id, std::int64_t ticks) const {
  bool found = false;
  for_each_result(
      *this, [&](const Result& result) { found = found || (result.id.starts_with(run_id) && result.ticks >= ticks); });
  return found;
}

std::vector<std::string> ScoreBook::ids() const {
  std::vector<std::string> all;
  for_each_result(*this, [&all](const Result& result) { all.push_back(result.id); });
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

void ScoreBook::add_score(const Result& result) {
  if (result.score <= 0) return;
  insert(tables[result.mode], result, table_rows,
         [](const Result& a, const Result& b) { return a.score != b.score ? a.score > b.score : a.id < b.id; });
}

void ScoreBook::add_recent(const Result& result) {
  insert(recent, result, recent_runs_kept, [](const Result& a, const Result& b) { return a.id > b.id; });
}

void ScoreBook::rename(std::string_view id, const std::string& name) {
  for_each_result(*this, [&](Result& result) {
    if (result.id == id) result.name = name;
  });
}

bool is_result_id(std::string_view id) {
  return !id.empty() && id.size() <= 64 && id.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

std::string tidy_name(std::string_view name) {
  std::u32string characters = core::decode_utf8(name);
  std::erase_if(characters, core::is_control);
  return core::encode_utf8(characters.substr(0, longest_name));
}

}  // namespace shell
