#include <gtest/gtest.h>

#include "support/samples.h"

namespace {

using play::Replay;

const Replay& sound_replay() {
  static const Replay replay = support::bot_run(support::game("curveball"), 1, 4000).replay();
  return replay;
}

std::string refusal_of_text(const std::string& text) {
  return support::refusal_of([&text] { support::verified(text); });
}

// As a forger would, with a checksum that matches.
std::string refusal_of_forgery(const std::function<void(Replay&)>& alter) {
  Replay replay = sound_replay();
  alter(replay);
  return refusal_of_text(play::to_text(replay));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(InputLog, GivesBackWhatWasWritten) {
  core::Random random(1);
  std::vector<play::InputCode> codes;
  play::InputWriter writer;
  for (play::InputCode code{}; codes.size() < 5000; codes.push_back(code)) {
    while (random.chance(0.4))
      code[random.below(code.size())] = static_cast<std::int32_t>(random.next()) >> random.below(32);
    writer.append(code);
  }
  const std::string text = writer.text();
  play::InputReader reader(text);
  for (const play::InputCode& code : codes) ASSERT_EQ(reader.next(), code);
  EXPECT_TRUE(reader.at_end());
  EXPECT_THROW(reader.next(), core::Refusal);
}

TEST(Replay, SurvivesBeingSavedByAnEditor) {
  const std::string text = play::to_text(sound_replay());
  EXPECT_EQ(refusal_of_text("\xef\xbb\xbf" + replaced(text, R"("data":{)", "\r\n  \"data\": {\r\n") + "\r\n"),
            "accepted");
}

TEST(Replay, EveryTruncationAndAlteredByteIsRefused) {
  const std::string text = play::to_text(support::bot_run(support::game("curveball"), 1, 90).replay());
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    ASSERT_NE(refusal_of_text(text.substr(0, i)), "accepted") << i;
    std::string altered = text;
    altered[i] ^= 4;
    // The seventeenth digit of a real number can change without changing its value.
    if (refusal_of_text(altered) == "accepted") {
      ASSERT_EQ(play::to_text(play::from_text<Replay>(altered)), text) << i;
    }
  }
}

TEST(Replay, DamageIsRefusedWithItsReason) {
  const std::string text = play::to_text(sound_replay());
  EXPECT_EQ(refusal_of_text(""), "it is empty");
  EXPECT_EQ(refusal_of_text(text.substr(0, 500)), "it is cut short");
  EXPECT_EQ(refusal_of_text("[1, 2]"), "it is not an Afterflash file");
  EXPECT_EQ(refusal_of_text("[NaN]"), "it is not valid UTF-8 JSON at byte 2");
  EXPECT_EQ(refusal_of_text("[1e999]"), "it holds a number that is too large");
  EXPECT_EQ(refusal_of_text(replaced(text, R"("seed":1)", R"("seed":2)")),
            "its checksum does not match: it was damaged or altered");
  EXPECT_EQ(refusal_of_text(replaced(text, R"("version":1)", R"("version":2)")),
            "it comes from a newer release of Afterflash");
  EXPECT_EQ(refusal_of_text(std::string(100'000, '[')), "it nests more than 32 deep");
  EXPECT_EQ(refusal_of_text('[' + std::string(2'000'000, ',')), "it holds more than 1000000 values");
  EXPECT_EQ(refusal_of_text(text + std::string(Replay::format.most_bytes, ' ')), "it is over 32 MiB");
}

TEST(Replay, AbsurdClaimsAreRefusedWithTheirReason) {
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.game = "\x1b[2J"; }), R"(this release has no game "\u001b[2J")");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.rules_version = 2; }), "it comes from a newer release of Afterflash");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.options.mode = "easy"; }), R"(Curveball has no mode "easy")");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.options.choices["level"] = 5; }), R"(its option "level" cannot be 5)");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.ticks = 1'000'000'000'000; }),
            "it claims 1000000000000 ticks, and a run lasts at most 12 hours");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { ++r.ticks; }), "its inputs are malformed or too few");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.inputs += "AA"; }), "it has more inputs than ticks");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { r.checkpoints.pop_back(); }), "it has no checkpoint at its last tick");
  EXPECT_EQ(refusal_of_forgery([](Replay& r) { std::swap(r.checkpoints[0], r.checkpoints[1]); }),
            "its checkpoints are out of order");
  EXPECT_TRUE(refusal_of_forgery([](Replay& r) { r.score = 7; }).starts_with("it claims a score of 7, but ends with"));
}

TEST(Replay, ImpossibleCheckpointsAreRefused) {
  const auto with = [](std::string_view from, std::string_view to) {
    return refusal_of_forgery(
        [=](Replay& r) { r.checkpoints[0].state.text = replaced(r.checkpoints[0].state.text, from, to); });
  };
  const std::string reason = "its checkpoint at tick 1800 is impossible: ";
  EXPECT_EQ(with(R"("level":)", R"("level":-)"), reason + "the game cannot be in that state");
  EXPECT_EQ(with(R"("level":)", R"("level":99999999999)"), reason + R"("level" is out of range)");
  EXPECT_EQ(with(R"("phase":")", R"("phase":"x)"), reason + R"("phase" is not a known name)");
  EXPECT_EQ(with(R"("hit":)", R"("miss":)"), reason + R"("awards.hit" is missing)");
}

TEST(Replay, InputsThatDoNotGiveTheCheckpointsAreRefused) {
  const std::string other_inputs = support::bot_run(support::game("curveball"), 2, 4000).replay().inputs;
  EXPECT_EQ(refusal_of_forgery([&](Replay& r) { r.inputs = other_inputs; }),
            "its inputs do not give its checkpoint at tick 1800");
}

TEST(Replay, OneFromEarlierRulesIsPutRightAtEachCheckpoint) {
  play::Game newer = support::game("curveball");
  newer.rules_version = 2;
  // Other inputs stand in for rules under which the same inputs go differently.
  Replay replay = sound_replay();
  replay.inputs = support::bot_run(newer, 2, 4000).replay().inputs;
  play::Playback playback(replay, std::array<const play::Game*, 1>{&newer});
  playback.check(5000);
  ASSERT_TRUE(playback.checked());
  EXPECT_TRUE(playback.earlier_rules());
  for (const play::Checkpoint& checkpoint : replay.checkpoints) {
    playback.seek(checkpoint.tick);
    EXPECT_EQ(playback.cabinet().save(), checkpoint.state);
  }
}

TEST(Run, EndsAtTheLongestLengthThatAReplayMayHave) {
  const play::Game& game = support::game("curveball");
  play::Run run(game, game.options(game.modes.front()), 1);
  while (!run.over()) run.simulate({});  // Nobody ever serves.
  EXPECT_EQ(run.ticks(), play::most_ticks(game));
  EXPECT_EQ(refusal_of_text(play::to_text(run.replay())), "accepted");
}

}  // namespace
