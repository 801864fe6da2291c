#pragma once

#include <fmt/core.h>

#include <system_error>

#include "core/error.h"
#include "core/text.h"

namespace app {

// Does some work on a file, and puts the file's name in front of any error.
auto naming_file(const std::string& path, auto work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw core::Refusal(fmt::format("{}: {}", core::printable(path), core::lower_case(error.code().message())));
  } catch (const core::Refusal& refusal) {
    throw core::Refusal(fmt::format("{}: {}", core::printable(path), refusal.what()));
  }
}

}  // namespace app
