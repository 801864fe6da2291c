#pragma once

#include <stdexcept>

namespace core {

// Input that we refuse. The message is one line, written for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace core
