#include "measure.h"

#include <fmt/core.h>

#include <algorithm>

void bench::report(std::string_view what, double value, std::string_view unit, std::optional<Target> target) {
  std::string verdict;
  if (target) {
    const bool upper = target->bound == Target::Bound::at_most;
    const bool met = upper ? value <= target->value : value >= target->value;
    verdict = fmt::format("{} {}{}", upper ? "at most" : "at least", target->value, met ? "" : "  MISSED");
  }
  fmt::print("{:<62}{:>10.3f} {:<6} {}\n", what, value, unit, verdict);
  std::fflush(stdout);
}

double bench::percentile(std::vector<double> samples, double share) {
  std::sort(samples.begin(), samples.end());
  return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}
