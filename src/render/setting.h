#pragma once

#include <optional>

namespace render {

// What a piece of GL state was last set to. In a browser even a call that changes nothing costs microseconds.
template <class Value>
class Setting {
 public:
  // Returns true if GL has to be told.
  bool changes_to(const Value& value) {
    if (value_ == value) return false;
    value_ = value;
    return true;
  }

 private:
  std::optional<Value> value_;
};

}  // namespace render
