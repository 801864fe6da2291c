#include "pool/rules/referee.h"

#include <gtest/gtest.h>

#include "pool/planner.h"
#include "support/samples.h"

namespace pool {
namespace {

using Kind = billiards::Event::Kind;

billiards::Event hit(int ball) { return {0, Kind::ball, 0, ball}; }
billiards::Event rail(int ball) { return {0, Kind::cushion, ball}; }
billiards::Event drop(int ball, int pocket = 0) { return {0, Kind::pocket, ball, pocket}; }

class Referee : public testing::Test {
 protected:
  void begin(Game game, bool after_break = true, Group group = Group::open) {
    rack = {.game = game};
    rack_up(rack, 0, random);
    rack.is_break = !after_break;
    if (after_break) rack.in_hand = InHand::no;
    rack.players[0].group = group;
  }
  // A shot in which just these things happen.
  int see(std::vector<billiards::Event> events, int called = 0, bool push_out = false) {
    billiards::Shot shot{{}, std::move(events)};
    for (const Spot& spot : rack.balls) shot.rest.push_back({.position = spot.at(), .pocketed = !spot.on_table});
    for (const billiards::Event& event : shot.events) shot.rest[event.ball].pocketed |= event.kind == Kind::pocket;
    return judge(rack, {.start = rack.balls, .called_ball = called, .push_out = push_out}, shot);
  }
  void clear_solids() {
    for (int ball = 1; ball < 8; ++ball) rack.balls[ball].on_table = false;
  }

  core::Random random{1};
  Rack rack;
};

TEST_F(Referee, ALostCueBallIsAFoulAndComesBackInHand) {
  begin(Game::eight_ball);
  EXPECT_EQ(see({hit(3), drop(3), drop(0)}, 3), 0);
  EXPECT_EQ(std::tuple(rack.foul, rack.turn, rack.in_hand, rack.balls[0].on_table),
            std::tuple(Foul::scratch, 1, InHand::anywhere, true));
}

TEST_F(Referee, NamesEachFoul) {
  for (const auto& [events, foul] : {std::pair{std::vector{rail(0)}, Foul::no_contact},
                                     {{hit(9), rail(9)}, Foul::wrong_ball},
                                     {{hit(8), rail(8)}, Foul::wrong_ball},
                                     {{rail(0), hit(2)}, Foul::no_rail},
                                     {{hit(2), rail(0)}, Foul::none}}) {
    begin(Game::eight_ball, true, Group::solids);
    see(events);
    EXPECT_EQ(rack.foul, foul);
  }
}

TEST_F(Referee, OnlyACalledPotKeepsTheTurnAndSettlesTheGroups) {
  begin(Game::eight_ball);
  see({hit(11), drop(11, 2)}, 11);
  EXPECT_EQ(std::tuple(rack.verdict, rack.turn, rack.players[0].group),
            std::tuple(Verdict::not_as_called, 1, Group::open));
  EXPECT_EQ(see({hit(12), drop(12), drop(13, 4)}, 12), 2);
  EXPECT_EQ(std::tuple(rack.turn, rack.players[0].group), std::tuple(1, Group::solids));
}

TEST_F(Referee, WhenOnlyTheOpponentsBallDropsTheTurnPassesWithNoFoul) {
  begin(Game::eight_ball, true, Group::solids);
  see({hit(2), drop(10)}, 2);
  EXPECT_EQ(std::pair(rack.foul, rack.turn), std::pair(Foul::none, 1));
}

TEST_F(Referee, TheEightWinsOnlyAfterTheGroupInItsPocketAndWithNoFoul) {
  for (const auto& [cleared, events, winner] : {std::tuple{true, std::vector{hit(8), drop(8)}, 0},
                                                {true, {hit(8), drop(8, 1)}, 1},
                                                {true, {hit(8), drop(8), drop(0)}, 1},
                                                {false, {hit(1), drop(8)}, 1}}) {
    begin(Game::eight_ball, true, Group::solids);
    if (cleared) clear_solids();
    see(events, 8);
    EXPECT_EQ(rack.winner, winner);
  }
}

TEST_F(Referee, TheBreakHasRulesOfItsOwn) {
  begin(Game::eight_ball, false);
  see({hit(1), rail(1), rail(2), rail(3), rail(0)});
  EXPECT_EQ(options_of(rack).size(), 3U);
  choose(rack, Option::make_them_break, random);
  EXPECT_TRUE(rack.is_break && rack.turn == 0);
  see({hit(1), drop(8)});
  EXPECT_TRUE(rack.balls[8].on_table && !rack.winner && rack.turn == 0 && options_of(rack).size() == 2);
  choose(rack, Option::break_again, random);
  see({hit(1), drop(3), drop(0)});
  EXPECT_EQ(rack.in_hand, InHand::behind_string);
  EXPECT_FALSE(may_place_cue_ball(rack, {0.3, 1}));
}

TEST_F(Referee, ASafetyLeavesItsBallDownAndPassesTheTurn) {
  begin(Game::eight_ball, true, Group::solids);
  EXPECT_EQ(see({hit(3), drop(3)}, 0), 0);
  EXPECT_EQ(std::tuple(rack.foul, rack.verdict, rack.turn, rack.balls[3].on_table),
            std::tuple(Foul::none, Verdict::safety, 1, false));
}

TEST_F(Referee, FromBehindTheStringTheCueBallMustCrossItBeforeHittingABallThere) {
  const auto foul_of = [&](Vec2 object, double aim) {
    begin(Game::eight_ball);
    rack.in_hand = InHand::behind_string;
    rack.balls[0] = {0.2, 0.2, true};
    rack.balls[3] = {object.x, object.y, true};
    const Played played{.start = rack.balls, .aim = aim, .speed = 3};
    judge(rack, played, play_out(played, billiards::Keep::outcome));
    return rack.foul;
  };
  EXPECT_EQ(foul_of({0.2, 0.5}, 1.5708), Foul::behind_string) << "straight at it";
  EXPECT_EQ(foul_of({0.9, 0.44}, 0.17), Foul::behind_string) << "off a side rail, short of the string";
  EXPECT_EQ(foul_of({0.2, 0.1}, 1.5708), Foul::none) << "off the foot rail";
}

TEST_F(Referee, ABallIsSpottedWhenAllThatMayBeHitLieBehindTheString) {
  begin(Game::eight_ball, false);
  for (int ball = 1; ball < ball_count; ++ball) rack.balls[ball] = {0.08 * ball, ball == 5 ? 0.4 : 0.2, true};
  rack.balls[8].y = 2;
  see({hit(1), drop(0)});
  EXPECT_EQ(rack.balls[5].at(), billiards::foot_spot);
  EXPECT_EQ(rack.balls[6].y, 0.2);
}

TEST_F(Referee, AScratchWhilePottingTheNineSpotsItAndGivesBallInHand) {
  begin(Game::nine_ball);
  see({hit(1), drop(9), drop(0)});
  EXPECT_TRUE(!rack.winner && rack.balls[9].on_table && has_room(rack.balls, 9, rack.balls[9].at()));
  EXPECT_EQ(rack.in_hand, InHand::anywhere);
  see({hit(1), drop(9)});
  EXPECT_EQ(rack.winner, 1);
}

TEST_F(Referee, NineBallHasAPushOutAndThreeFoulsLose) {
  begin(Game::nine_ball, false);
  see({hit(1), drop(4)});
  ASSERT_TRUE(rack.may_push_out);
  see({}, 0, true);
  choose(rack, Option::hand_back, random);
  EXPECT_EQ(std::pair(rack.turn, rack.players[0].fouls_in_a_row), std::pair(0, 0));
  for (int turn = 0; turn < 5; ++turn) turn % 2 == 0 ? see({hit(2), rail(2)}) : see({hit(1), rail(1)});
  EXPECT_EQ(std::pair(rack.verdict, rack.winner), std::pair(Verdict::three_fouls, std::optional(1)));
}

TEST(Career, OnlyThereDoesAPersonsStrokeWobbleAndLessWithEachShotOfItsKind) {
  const auto spread = [](const State& state, Skill skill) { return wobble_of(state.rack.players[0], skill, {}).aim; };
  EXPECT_EQ(spread(new_game({}, 1), Skill::long_pots), 0);
  const State long_player = new_game({.mode = Mode::career, .experience = {50, 500}}, 1);
  EXPECT_LT(spread(long_player, Skill::long_pots), spread(long_player, Skill::short_pots));
  EXPECT_GT(mastery(100) - mastery(0), mastery(200) - mastery(100));
}

TEST(Career, ShotsAndWinsRaiseTheProfileWhichStartsTheNextMatch) {
  const play::Game& game = support::game("pool");
  play::Profile profile;
  for (core::Seed seed = 0; seed < 6 && profile.mark("ladder") < 2; ++seed) {
    play::Run run(game, game.options(*game.find_mode("career"), {}, profile), seed);
    EXPECT_EQ(run.standing().stage, profile.mark("ladder") + 1);
    while (!run.over()) {
      run.simulate(run.cabinet().think());
      run.cabinet().remember(profile);
    }
  }
  EXPECT_EQ(profile.mark("ladder"), 2);
  EXPECT_GT(profile.mark("short pots"), 0);
  EXPECT_TRUE(game.find_choice("cue")->offers(1, profile));
  EXPECT_FALSE(game.find_choice("cloth")->offers(2, profile));
}

}  // namespace
}  // namespace pool
