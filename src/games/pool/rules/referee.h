#pragma once

#include "pool/rules/state.h"

// The rules of the World Pool-Billiard Association, for 8-ball and 9-ball.
namespace pool {

// Sets up a new rack for that player to break, keeping the racks won.
void rack_up(Rack& rack, int breaker, core::Random& random);

Balls on_table(const Spots& balls);
// Those that the player at the table may hit first.
Balls legal_targets(const Rack& rack);

bool has_room(const Spots& balls, int ball, Vec2 at);
bool may_place_cue_ball(const Rack& rack, Vec2 at);
// Puts a ball on the first free place from a spot along the table.
void spot_ball(Spots& balls, int ball, Vec2 spot);

billiards::Shot play_out(const Played& played, billiards::Keep keep);

// Moves the rack on by a shot. Returns how many balls count as the shooter's legal pots.
int judge(Rack& rack, const Played& played, const billiards::Shot& shot);

// What the player at the table must choose between before play goes on, if anything.
enum class Option { play_on, break_again, make_them_break, hand_back };
std::vector<Option> options_of(const Rack& rack);
void choose(Rack& rack, Option option, core::Random& random);

}  // namespace pool
