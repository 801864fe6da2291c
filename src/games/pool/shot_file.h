#pragma once

#include "billiards/shot.h"
#include "play/archive.h"

// Shots as JSON Lines, for `afterflash lab pool`.
namespace pool {

struct ShotRecord {
  play::Json id;
  bool pockets = true;
  std::vector<billiards::Ball> balls;

  const billiards::Table& table() const {
    return pockets ? billiards::pool_table() : billiards::table_without_pockets();
  }
};

// Throws a core::Refusal that names the line.
std::vector<ShotRecord> read_shots(std::string_view text);

std::string describe_outcome(const ShotRecord& record, const billiards::Shot& shot);

}  // namespace pool
