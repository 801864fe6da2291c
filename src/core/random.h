#pragma once

#include <cstdint>

namespace core {

using Seed = std::uint64_t;

// SplitMix64, with its own range mapping: the standard distributions differ between libraries.
class Random {
 public:
  Random() = default;
  explicit Random(Seed seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // 0 to count - 1.
  int below(int count) { return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32); }
  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }
  double real(double low, double high) { return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53); }
  // For pictures.
  float uniform(float low, float high) { return static_cast<float>(real(low, high)); }
  bool chance(double probability) { return real(0, 1) < probability; }

  void fields(auto& field) { field("state", state_); }
  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace core
