#pragma once

#include <optional>

#include "shell/event.h"

namespace shell {

// Fixed ticks on any display. Each tick's time comes from its count, in integers, so rounding never builds up.
class Ticker {
 public:
  explicit Ticker(int ticks_per_second) : rate_(ticks_per_second) {}

  // The first tick falls one period after `now`.
  void start(Time now) {
    origin_ = now;
    ticks_ = 0;
  }

  // The time of the next tick, if it is due. Time lost beyond a few ticks is dropped instead of caught up.
  std::optional<Time> next(Time now) {
    constexpr Time most_catch_up = std::chrono::milliseconds(170);
    if (now - time_of(ticks_) > most_catch_up) start(now - most_catch_up);
    if (time_of(ticks_ + 1) > now) return std::nullopt;
    return time_of(++ticks_);
  }

  // How far `now` is from the last tick to the next.
  float blend(Time now) const {
    return glm::clamp(seconds(now - time_of(ticks_)) * static_cast<float>(rate_), 0.0f, 1.0f);
  }

 private:
  Time time_of(std::int64_t tick) const { return origin_ + Time(std::chrono::seconds(tick)) / rate_; }

  int rate_;
  Time origin_{};
  std::int64_t ticks_ = 0;
};

}  // namespace shell
