#include <fmt/core.h>

#include "desktop/folder_storage.h"
#include "measure.h"
#include "support/instance.h"
#include "support/process.h"

namespace bench {
namespace {

using Instance =
    support::Instance<desktop::FolderStorage, const std::filesystem::path&, &desktop::FolderStorage::finish>;

// The bot plays three minutes; then the pointer jumps about wildly, the worst case for size, and nobody serves.
play::Run long_run(core::Seed seed, int minutes) {
  const play::Game& game = support::game("curveball");
  const std::int64_t minute = std::int64_t{60} * game.ticks_per_second;
  play::Run run = support::bot_run(game, seed, 3 * minute);
  for (core::Random random(seed); run.ticks() < minutes * minute && !run.over();) {
    run.simulate({random.below(7000), random.below(5000)});
  }
  return run;
}

// The targets are for runs of up to half an hour.
void measure_run(const play::Run& run, core::Seed seed) {
  const std::int64_t minutes = run.ticks() / run.game().ticks_per_second / 60;
  const auto row = [&](std::string_view what, double value, std::string_view unit, std::optional<double> most = {}) {
    report(fmt::format("{}, {} min: {}", run.game().id, minutes, what), value, unit,
           minutes <= 30 && most ? std::optional(at_most(*most)) : std::nullopt);
  };
  const std::string text = play::to_text(run.replay());
  row("replay size", static_cast<double>(text.size()) / 1000, "kB", 1000);

  const support::TemporaryFolder folder;
  {
    Instance instance(folder.path);
    std::vector<double> in_frame;
    const double in_all = median_milliseconds(9, [&] {
      in_frame.push_back(milliseconds_of([&] {
        instance.library.saves(run.game()).suspended().save({"1", std::make_shared<play::Replay>(run.replay())});
      }));
      instance.settle();
    });
    row("autosave, share taken from the frame", percentile(in_frame, 0.5), "ms");
    row("autosave, until synced to disk", in_all, "ms");
  }
  row("resume, from the disk to a running game",
      median_milliseconds(9,
                          [&] {
                            Instance instance(folder.path);
                            const play::Run resumed(
                                run.game(), *instance.library.saves(run.game()).suspended().run().value().replay);
                          }),
      "ms", 50);

  std::unique_ptr<play::Playback> playback;
  row("load and verify", median_milliseconds(3, [&] { playback = support::verified(text); }), "ms");
  core::Random random(seed);
  std::vector<double> seeks(500);
  for (double& seek : seeks)
    seek = milliseconds_of([&] { playback->seek(random.below(static_cast<int>(run.ticks()))); });
  row("slowest of 500 seeks", percentile(seeks, 1), "ms", 100);
  std::string damaged = text;
  damaged[damaged.size() / 2] ^= 2;
  row("refusing a damaged copy", milliseconds_of([&] { support::refusal_of([&] { support::verified(damaged); }); }),
      "ms", 1000);
}

}  // namespace

void measure_replays(core::Seed seed) {
  for (const int minutes : {30, 300}) measure_run(long_run(seed, minutes), seed);
  const auto by_bot = [seed](std::string_view id, std::string_view mode, int minutes) {
    const play::Game& game = support::game(id);
    measure_run(support::bot_run(game, seed, std::int64_t{minutes} * 60 * game.ticks_per_second, mode), seed);
  };
  // Only two of them have a mode that lasts for hours.
  for (const std::string_view id : {"snake", "towers", "pool"}) by_bot(id, "", 30);
  for (const int minutes : {30, 300}) {
    by_bot("gems", "zen", minutes);
    by_bot("bat", "drift", minutes);
  }
}

}  // namespace bench
