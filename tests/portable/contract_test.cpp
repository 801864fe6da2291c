// What every game must do. A game is tested here by being registered.
#include <gtest/gtest.h>

#include "support/rig.h"

namespace {

using namespace std::chrono_literals;

class Contract : public testing::TestWithParam<const play::Game*> {
 protected:
  const play::Game& game = *GetParam();
  const std::int64_t minute = std::int64_t{60} * game.ticks_per_second;

  play::Options random_options(const play::Mode& mode, core::Random& random) const {
    play::Options options = game.options(mode);
    for (auto& [id, value] : options.choices) value = random.below(game.find_choice(id)->count());
    return options;
  }
};

TEST_P(Contract, ARecordedRunVerifiesInEveryMode) {
  for (const play::Mode& mode : game.modes) {
    const play::Run run = support::bot_run(game, 5, minute * 3 / 2, mode.id);
    EXPECT_EQ(support::verified(play::to_text(run.replay()))->cabinet().save(), run.cabinet().save()) << mode.id;
  }
}

TEST_P(Contract, TheBotScoresAndComesToAnEnd) {
  const play::Run run = support::bot_run(game, 2, play::most_ticks(game));
  EXPECT_TRUE(run.standing().finished);
  EXPECT_GT(run.standing().score, 0);
}

TEST_P(Contract, SuspendingAtRandomTicksChangesNothing) {
  core::Random random(11);
  for (const play::Mode& mode : game.modes) {
    const play::Options options = random_options(mode, random);
    play::Run whole(game, options, 9);
    play::Run broken(game, options, 9);
    while (whole.ticks() < minute * 3 / 2 && !whole.over()) {
      if (random.chance(0.01) || whole.ticks() % minute == 0) {
        auto stored = play::from_text<play::Replay>(play::to_text(broken.replay()));
        broken = play::Run(play::inspect(stored, app::games()), stored);
      }
      const play::InputCode input = whole.cabinet().think();
      whole.simulate(input);
      broken.simulate(input);
    }
    EXPECT_EQ(play::to_text(broken.replay()), play::to_text(whole.replay())) << mode.id;
  }
}

TEST_P(Contract, RandomControlsKeepTheStateValidAndDrawable) {
  core::Random random(12);
  scene::DrawList list;
  for (std::size_t round = 0; round < 2 * game.modes.size(); ++round) {
    play::Run run(game, random_options(game.modes[round % game.modes.size()], random), random.next());
    // Play goes on a little past the end, as it does under the closing menu.
    for (int tick = 0, after_end = 0; tick < minute && after_end < 100; ++tick, after_end += run.over() ? 1 : 0) {
      scene::Cues cues;
      const play::Controls controls = support::random_controls(random);
      run.play(run.cabinet().read(controls), cues);
      if (tick % 16 != 0) continue;
      list.reset();
      run.cabinet().draw({.area = controls.area, .blend = 0.5f, .reduced_motion = round % 2 == 0, .live = &controls},
                         list);
      ASSERT_FALSE(list.batches.empty());
      ASSERT_NO_THROW(game.open(run.options(), 0)->load(run.cabinet().save()));
    }
    EXPECT_NO_THROW(support::verified(play::to_text(run.replay())));
  }
}

TEST_P(Contract, AnyInputCodeIsSafe) {
  core::Random random(13);
  for (const play::Mode& mode : game.modes) {
    play::Run run(game, random_options(mode, random), 1);
    while (run.ticks() < minute && !run.over()) {
      play::InputCode code{};
      for (std::int32_t& value : code) value = static_cast<std::int32_t>(random.next()) >> random.below(32);
      run.simulate(code);
    }
    EXPECT_NO_THROW(support::verified(play::to_text(run.replay())));
  }
}

shell::Event random_event(core::Random& random) {
  using Pointer = shell::PointerEvent;
  constexpr std::array keys{shell::keys::up, shell::keys::down, shell::keys::left, shell::keys::right,
                            shell::keys::space};
  if (random.chance(0.1)) return shell::KeyEvent{keys[random.below(keys.size())], random.chance(0.5)};
  const core::Vec2 at{random.between(250, 450), random.between(170, 330)};
  if (random.chance(0.8)) return Pointer{Pointer::Kind::move, at};
  return Pointer{random.chance(0.5) ? Pointer::Kind::down : Pointer::Kind::up, at};
}

play::Replay play_timed_stream(const play::Game& game, float refresh_rate) {
  support::Disk disk;
  support::Rig rig(disk, {&game, 4}, {.pixels = {700, 500}, .refresh_rate = refresh_rate});
  // Every display draws a frame on the whole second, so the run begins at the same moment on each.
  rig.wait(999ms - rig.now);
  rig.send(shell::KeyEvent{shell::keys::enter, true});
  rig.send(shell::KeyEvent{shell::keys::enter, false});
  core::Random random(14);
  while (rig.now < 8s) {
    rig.wait(std::chrono::microseconds(random.between(1000, 30'000)));
    rig.send(random_event(random));
  }
  rig.wait(9s - rig.now);
  if (rig.saves(game.id).scores().recent.empty()) return rig.run_so_far();
  return play::from_text<play::Replay>(disk.files.at(disk.names_with("/replays/").at(0)));
}

TEST_P(Contract, OneTimedInputStreamGivesTheSameGameAtAnyRefreshRate) {
  const play::Replay at_30 = play_timed_stream(game, 30);
  EXPECT_GT(at_30.inputs.size(), 20U);
  for (const float rate : {60.0f, 144.0f, 240.0f}) {
    EXPECT_EQ(play::to_text(play_timed_stream(game, rate)), play::to_text(at_30)) << rate << " Hz";
  }
}

TEST_P(Contract, ItsStoredReplayVerifies) {
  const auto playback = support::verified(support::stored_replay(game));
  EXPECT_FALSE(playback->earlier_rules()) << "record a new sample.afreplay, and keep the old one in tests/data";
  EXPECT_GT(playback->replay().score, 0);
}

TEST_P(Contract, SeekingGivesTheStateOfThatTick) {
  play::Run run = support::bot_run(game, 6, 0);
  std::map<std::int64_t, play::Json> states;
  for (core::Random random(15); !run.over() && run.ticks() < minute;
       support::play_by_bot(run, random.between(1, 200))) {
    states[run.ticks()] = run.cabinet().save();
  }
  const auto playback = support::verified(play::to_text(run.replay()));
  for (auto state = states.rbegin(); state != states.rend(); ++state) {
    playback->seek(state->first);
    ASSERT_EQ(playback->cabinet().save(), state->second) << state->first;
  }
}

// Games that end sooner are played again until the half hour is up.
TEST_P(Contract, HalfAnHourOfWildInputStaysUnderAMegabyte) {
  core::Random random(16);
  std::size_t bytes = 0;
  for (std::int64_t left = 30 * minute; left > 0;) {
    play::Run run(game, game.options(game.modes.front()), random.next());
    for (; left > 0 && !run.over(); --left) run.simulate(run.cabinet().read(support::random_controls(random)));
    bytes += play::to_text(run.replay()).size();
  }
  EXPECT_LT(bytes, 1'000'000U);
}

INSTANTIATE_TEST_SUITE_P(Games, Contract, testing::ValuesIn(app::games().begin(), app::games().end()),
                         [](const auto& each) { return std::string(each.param->id); });

}  // namespace
