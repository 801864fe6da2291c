#include "shell/saves/store.h"

#include <fmt/core.h>

namespace shell {
namespace {

std::string unused_name(const Transaction& files, const std::string& name) {
  for (int number = 1;; ++number) {
    std::string candidate = fmt::format("{}.damaged-{}", name, number);
    if (!files.exists(candidate)) return candidate;
  }
}

}  // namespace

bool Visit::read(const std::string& name, const std::function<void(std::string_view)>& parse) {
  const auto found = files.contents.find(name);
  if (found == files.contents.end()) return true;
  if (!found->second) {
    notices.push_back(fmt::format("{} cannot be read, so it is left as it is.", name));
    left_a_file_alone = true;
    return false;
  }
  try {
    parse(*found->second);
  } catch (const play::NewerFormat&) {
    notices.push_back(fmt::format("{} is from a newer release, so it is left as it is and not used.", name));
    left_a_file_alone = true;
    return false;
  } catch (const core::Refusal& refusal) {
    const std::string aside = unused_name(files, name);
    files.rename(name, aside);
    notices.push_back(fmt::format("A damaged file was set aside as {}: {}.", aside, refusal.what()));
  }
  return true;
}

struct Store::Errand {
  enum class Attempt { first, after_making_room, short_of_space };

  std::vector<std::string> prefixes;
  std::function<void(Visit&)> edit;
  std::function<void(bool)> done;
  Attempt attempt = Attempt::first;
  std::vector<std::string> to_remove{};

  // Filled in by the transaction.
  std::vector<std::string> notices{};
  bool left_a_file_alone = false;
  std::set<std::string, std::less<>> names_before{};
  std::set<std::string, std::less<>> names_after{};

  void run(Transaction& files) {
    for (const std::string& name : to_remove) {
      if (files.exists(name)) files.remove(name);
    }
    Visit visit{files, attempt == Attempt::short_of_space};
    edit(visit);
    notices = std::move(visit.notices);
    left_a_file_alone = visit.left_a_file_alone;
    names_after = names_before = {files.names.begin(), files.names.end()};
    for (const Transaction::Change& change : files.changes) {
      names_after.erase(change.name);
      if (change.kind == Transaction::Change::Kind::write) names_after.insert(change.name);
    }
  }
};

void Store::visit(std::vector<std::string> prefixes, std::function<void(Visit&)> edit, std::function<void(bool)> done) {
  submit(std::make_shared<Errand>(Errand{std::move(prefixes), std::move(edit), std::move(done)}));
}

void Store::submit(const std::shared_ptr<Errand>& errand) {
  ++jobs_;
  storage_.submit({errand->prefixes, [errand](Transaction& files) { errand->run(files); },
                   [this, errand](const Outcome& outcome) { finish(errand, outcome); }});
}

void Store::finish(const std::shared_ptr<Errand>& errand, const Outcome& outcome) {
  using Attempt = Errand::Attempt;
  --jobs_;
  const bool full = outcome.kind == Outcome::Kind::full;
  if (full && errand->attempt != Attempt::short_of_space) {
    errand->attempt = errand->attempt == Attempt::first ? Attempt::after_making_room : Attempt::short_of_space;
    errand->to_remove = expendable();
    return submit(errand);
  }

  const bool saved = outcome.kind == Outcome::Kind::done;
  has_failed_ = has_failed_ || !saved || errand->left_a_file_alone;
  names_ = std::move(saved ? errand->names_after : errand->names_before);
  for (const std::string& notice : errand->notices) say_once(notice);
  if (!saved) {
    say_once(
        fmt::format("Nothing new can be saved: {}. Earlier saves are safe. Export your data in settings to keep it.",
                    outcome.reason));
  }
  if (errand->done) errand->done(saved);
  changed();
}

void Store::say_once(const std::string& notice) {
  if (said_.insert(notice).second) notify(notice);
}

}  // namespace shell
