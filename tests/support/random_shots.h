#pragma once

#include <string>

#include "billiards/shot.h"
#include "core/random.h"

namespace support {

// Up to sixteen balls, many frozen to each other or to a rail, with the first struck in any way at all.
std::vector<billiards::Ball> random_shot(core::Random& random);

// Plays a shot and follows it through. Returns what went wrong, or nothing.
std::string fault_in_shot(const std::vector<billiards::Ball>& balls,
                          const billiards::Table& table = billiards::pool_table());

}  // namespace support
