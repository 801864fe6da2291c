#include "shell/saves/suspended_slot.h"

#include <fmt/core.h>

#include "shell/saves/score_book.h"

namespace shell {
namespace {

constexpr std::string_view no_instance = "0";

struct Found {
  std::string file;
  SuspendedRun run;
};

// Newest first. With `own_instance`, only those whose instance is gone.
std::vector<Found> find_runs(Visit& visit, const std::string& prefix, const play::Game& game,
                             const std::optional<std::string>& own_instance) {
  std::vector<Found> found;
  for (const auto& entry : visit.files.contents) {
    const std::string& file = entry.first;
    if (!file.ends_with(play::replay_extension)) continue;
    const std::string stem = file.substr(prefix.size(), file.size() - prefix.size() - play::replay_extension.size());
    const std::size_t dash = stem.find('-');
    if (dash == std::string::npos || !is_result_id(stem)) continue;
    const std::string instance = stem.substr(dash + 1);
    if (own_instance && (instance == own_instance || visit.files.is_running(instance))) continue;
    visit.read(file, [&](std::string_view text) {
      auto replay = std::make_shared<const play::Replay>(play::from_text<play::Replay>(text));
      play::inspect(*replay, std::array{&game});
      found.insert(found.begin(), {file, {stem.substr(0, dash), replay}});
    });
  }
  return found;
}

}  // namespace

void SuspendedSlot::refresh(std::function<bool(const SuspendedRun&)> has_ended) {
  if (owned_) return;
  auto orphans = std::make_shared<std::vector<Found>>();
  store_.visit(
      {prefix()},
      [orphans, prefix = prefix(), &game = game_, instance = store_.instance()](Visit& visit) {
        *orphans = find_runs(visit, prefix, game, instance);
      },
      [this, orphans, generation = generation_, has_ended = std::move(has_ended)](bool /*saved*/) {
        if (generation != generation_) return;
        run_.reset();
        inherited_file_.clear();
        for (const Found& orphan : *orphans) {
          if (has_ended(orphan.run)) {
            // Its instance was killed between storing the score and removing this.
            store_.visit({}, [file = orphan.file](Visit& visit) { visit.files.remove(file); });
          } else if (!run_) {
            run_ = orphan.run;
            inherited_file_ = orphan.file;
          }
        }
        if (!run_ && unstored_ && !has_ended(*unstored_)) run_ = unstored_;
      });
}

void SuspendedSlot::read_all(std::function<void(play::Named<std::string>)> done) {
  auto texts = std::make_shared<play::Named<std::string>>();
  store_.visit(
      {prefix()},
      [texts, prefix = prefix(), &game = game_](Visit& visit) {
        for (const Found& found : find_runs(visit, prefix, game, std::nullopt)) {
          (*texts)[found.run.id] = *visit.files.contents[found.file];
        }
      },
      [texts, run = run_, done = std::move(done)](bool /*saved*/) {
        if (run) (*texts)[run->id] = play::to_text(*run->replay);  // It may be ahead of its file, or have none.
        done(std::move(*texts));
      });
}

void SuspendedSlot::save(SuspendedRun run) {
  ++generation_;
  owned_ = true;
  ++saves_under_way_;
  store_.visit(
      {},
      [replay = run.replay, file = file_name(run.id, store_.instance()), inherited = inherited_file_](Visit& visit) {
        // A rename takes no space, and leaves no moment with two copies or none.
        if (visit.files.exists(inherited)) visit.files.rename(inherited, file);
        visit.files.write(file, play::to_text(*replay));
      },
      [this](bool /*saved*/) { --saves_under_way_; });
  run_ = std::move(run);
}

void SuspendedSlot::add(const SuspendedRun& run) {
  store_.visit(
      {prefix() + run.id + '-'},
      [run, prefix = prefix(), &game = game_, instance = store_.instance(),
       file = file_name(run.id, no_instance)](Visit& visit) {
        const auto as_far = [&run](const Found& copy) { return copy.run.replay->ticks >= run.replay->ticks; };
        const std::vector<Found> copies = find_runs(visit, prefix, game, std::nullopt);
        if (std::any_of(copies.begin(), copies.end(), as_far)) return;
        visit.files.write(file, play::to_text(*run.replay));
        for (const Found& behind : find_runs(visit, prefix, game, instance)) {
          if (behind.file != file) visit.files.remove(behind.file);
        }
      },
      [this, run](bool saved) {
        if (!saved) unstored_ = run;
      });
}

std::vector<std::string> SuspendedSlot::release() {
  std::vector<std::string> files;
  if (run_) files = {file_name(run_->id, store_.instance()), inherited_file_};
  ++generation_;
  owned_ = false;
  run_.reset();
  inherited_file_.clear();
  return files;
}

std::string SuspendedSlot::prefix() const { return fmt::format("{}/suspended-", game_.id); }

std::string SuspendedSlot::file_name(const std::string& run_id, std::string_view instance) const {
  return fmt::format("{}{}-{}{}", prefix(), run_id, instance, play::replay_extension);
}

}  // namespace shell
