#include "sums.h"

#include <tgmath.h>

#define ALL(x, y) sin(x), cos(x), tanh(x), exp(x), log(x), log10(x), pow(x, y), atan2(x, y), cbrt(x), hypot(x, y)

uint64_t sum_generic(uint64_t sum, double a, double b) {
    float x = (float)a, y = (float)b;
    _Static_assert(sizeof sin(x) == sizeof(float) && sizeof sin(a) == sizeof(double), "the macros choose by type");
    const float floats[] = {ALL(x, y)};
    const double doubles[] = {ALL(a, b)};
    return fold(fold(sum, floats, sizeof floats), doubles, sizeof doubles);
}
