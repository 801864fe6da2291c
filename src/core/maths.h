#pragma once

// Functions that give the same bits on every platform, which those of <cmath> do not.
namespace core {

double atan(double x);
double atan2(double y, double x);
double exp(double x);

// Valid for |radians| <= 39000.
double sin(double radians);
double cos(double radians);

}  // namespace core
