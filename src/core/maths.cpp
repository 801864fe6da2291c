#include "core/maths.h"

#include <cmath>
#include <numbers>

// One scalar code path, so that the result never depends on the processor's instruction set.
#define HWY_COMPILE_ONLY_SCALAR
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

namespace core {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<double> lane;

}  // namespace

double atan(double x) { return hn::GetLane(hn::Atan(lane, hn::Set(lane, x))); }
double exp(double x) { return hn::GetLane(hn::Exp(lane, hn::Set(lane, x))); }

double atan2(double y, double x) {
  constexpr double pi = std::numbers::pi;
  if (x == 0) return y < 0 ? -pi / 2 : pi / 2;
  return atan(y / x) + (x > 0 ? 0 : std::copysign(pi, y));
}

double sin(double radians) { return hn::GetLane(hn::Sin(lane, hn::Set(lane, radians))); }
double cos(double radians) { return hn::GetLane(hn::Cos(lane, hn::Set(lane, radians))); }

}  // namespace core
