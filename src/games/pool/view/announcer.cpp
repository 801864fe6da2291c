#include "pool/view/announcer.h"

#include <fmt/core.h>

#include "pool/rules/career.h"

namespace pool {
namespace {

std::string whose(const State& state, int player) {
  const std::string name = name_of(state, player);
  return name == "You" ? "Your" : name + "'s";
}

// It stands until the next shot has been judged.
std::string ruling(const State& state) {
  constexpr std::array fouls{"",
                             "the cue ball dropped",
                             "no ball was hit",
                             "the wrong ball was hit first",
                             "no ball reached a rail",
                             "the cue ball must cross the line first",
                             "the break was too weak"};
  constexpr std::array verdicts{"",
                                "",
                                "",
                                "That pot was not the one called. ",
                                "Push out. ",
                                "The 8 dropped on the break. ",
                                "",
                                "The 8 dropped out of turn or uncalled. ",
                                "Three fouls in a row. ",
                                "No ball was called: a safety. "};
  const Rack& rack = state.rack;
  const char* const verdict = verdicts[static_cast<std::size_t>(rack.verdict)];
  if (rack.foul == Foul::none) return verdict;
  return fmt::format("{} foul: {}. {}", whose(state, 1 - rack.turn), fouls[static_cast<std::size_t>(rack.foul)],
                     verdict);
}

std::string last_shot(const State& state) {
  std::string words = ruling(state);
  if (state.shot && state.shot->stroke().miscues()) words += "Miscue. ";
  for (std::size_t i = 0; i < skill_count && state.shooter == 0 && state.shot; ++i) {
    if (state.earned[i] > 0) words += fmt::format("+{} {}. ", state.earned[i], names(Skill{})[i]);
  }
  return words;
}

std::string what_to_do(const State& state, const Stance& stance, const play::Frame& frame) {
  const bool with_keys = frame.live != nullptr && frame.live->by_buttons();
  if (stance.adjusting) return fmt::format("set it, then press {}.", frame.primary_name);
  if (stance.focus) return fmt::format("pick a control, or press {} to aim again.", frame.secondary_name);
  if (stance.carrying)
    return with_keys ? fmt::format("move the ball, then press {}.", frame.primary_name) : "drag the ball into place.";
  const std::string on_two =
      state.rack.game == Game::nine_ball && state.rack.players[state.rack.turn].fouls_in_a_row == 2 ? "on two fouls; "
                                                                                                    : "";
  if (state.rack.in_hand != InHand::no && !state.rack.is_break && state.mode != Mode::practice) {
    return on_two + (state.rack.in_hand == InHand::anywhere ? "ball in hand. Place it, and shoot."
                                                            : "ball in hand behind the line.");
  }
  if (!with_keys) return on_two + "drag to aim, then pull the power down and let go.";
  // The keys are named when no ruling needs the room.
  if (!last_shot(state).empty()) return on_two + fmt::format("aim, set the power, and press {}.", frame.primary_name);
  return on_two + fmt::format("left and right aim, up and down set power, {} shoots. More: {}.", frame.primary_name,
                              frame.secondary_name);
}

}  // namespace

std::string name_of(const State& state, int player) {
  if (state.mode == Mode::two_players) return fmt::format("Player {}", player + 1);
  return player == 0 ? "You" : std::string(rival_of(state).name);
}

std::string announcement(const State& state, const Stance& stance, const play::Frame& frame) {
  const std::string player = name_of(state, state.rack.turn);
  switch (state.phase) {
    case Phase::rolling:
      if (state.replaying) return "Replay of the last shot.";
      // The computer may shoot before the ruling has been read.
      return fmt::format("{}{} played.", state.computers_turn() ? ruling(state) : "", player);
    case Phase::deciding: return fmt::format("{}{} must choose.", last_shot(state), player);
    case Phase::between_racks:
    case Phase::finished:
      return fmt::format("{}{} won the {}.", last_shot(state), name_of(state, state.rack.winner.value_or(0)),
                         state.phase == Phase::finished ? "match" : "rack");
    case Phase::aiming: break;
  }
  if (state.computers_turn()) return fmt::format("{}{} is thinking.", last_shot(state), player);
  const std::string_view task = state.rack.is_break ? "break" : "shot";
  return fmt::format("{}{} {}: {}", last_shot(state), whose(state, state.rack.turn), task,
                     what_to_do(state, stance, frame));
}

}  // namespace pool
