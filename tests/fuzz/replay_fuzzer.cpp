// Feeds the replay reader and viewer with whatever libFuzzer makes up. Anything but a Refusal is a fault.
#include <fmt/core.h>

#include "core/checksum.h"
#include "support/samples.h"

namespace {

void watch(play::Replay replay, bool as_earlier_rules) {
  // Under earlier rules the checkpoints are loaded instead of compared, so a stranger's State is played on and drawn.
  std::vector<play::Game> copies;
  std::vector<const play::Game*> games;
  copies.reserve(app::games().size());
  for (const play::Game* game : app::games()) {
    games.push_back(&copies.emplace_back(*game));
    copies.back().rules_version += as_earlier_rules ? 1 : 0;
  }
  play::Playback playback(std::move(replay), games);
  playback.check(2000);
  if (!playback.checked()) return;
  for (const play::Checkpoint& checkpoint : playback.replay().checkpoints) {
    playback.seek(checkpoint.tick);
    scene::Cues cues;
    scene::DrawList list;
    playback.play(cues);
    playback.cabinet().draw({.area = {0, 0, 700, 500}}, list);
  }
}

// Short runs of every game, with a checkpoint in the middle.
const std::vector<std::string>& seeds() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> texts;
    for (const play::Game* game : app::games()) {
      play::Run run = support::bot_run(*game, 1, 100);
      const play::Checkpoint middle{run.ticks(), run.cabinet().save()};
      support::play_by_bot(run, 60);
      play::Replay replay = run.replay();
      replay.checkpoints.insert(replay.checkpoints.begin(), middle);
      texts.push_back(play::to_json(replay).text);
    }
    return texts;
  }();
  return all;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// Starts again from a sound replay now and then, so that no corpus needs storing, and often changes only a digit.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  core::Random random(seed);
  if (size < 100 || random.chance(0.05)) {
    const std::string& text = seeds()[random.below(static_cast<int>(seeds().size()))];
    size = std::min(text.size(), most);
    std::copy_n(text.begin(), size, data);
  }
  if (random.chance(0.5)) return LLVMFuzzerMutate(data, size, most);
  constexpr std::string_view number_parts = "0123456789-e.";
  std::uint8_t* digit = std::find_if(data + random.below(static_cast<int>(size)), data + size, isdigit);
  if (digit != data + size) *digit = number_parts[random.below(number_parts.size())];
  return size;
}

// The bytes are tried as a whole file, and as a file's data past the checksum, which a forger could match.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  const std::string file = fmt::format(R"({{"format":"afterflash-replay","version":1,"checksum":"{:016x}","data":{}}})",
                                       core::checksum(bytes), bytes);
  support::refusal_of([&] { watch(play::from_text<play::Replay>(bytes), false); });
  for (const bool earlier : {false, true})
    support::refusal_of([&] { watch(play::from_text<play::Replay>(file), earlier); });
  return 0;
}
