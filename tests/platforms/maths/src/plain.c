// <math.h> alone, in a file that knows nothing of Troupe.
#define _POSIX_C_SOURCE 200809L

#include "sums.h"

// Declared before <math.h>, and used after it.
typedef struct Curves {
    float (*log)(float);
    double (*exp)(double);
} Curves;

#include <math.h>

#define ALL(f, x, y)                                                                                                   \
    sin##f(x * 40), cos##f(x * 40), tan##f(x * 40), sin##f(y * 1000000000), asin##f(x), acos##f(x), atan##f(x * 9),    \
        atan2##f(x, -y), sinh##f(x * 5), cosh##f(x * 5), tanh##f(x * 2), asinh##f(x * 5), acosh##f(x + 1),             \
        atanh##f(x), exp##f(x * 20), exp2##f(x * 20), expm1##f(x), log##f(x), log2##f(x), log10##f(x), log1p##f(x),    \
        pow##f(x * 9, y * 9), pow##f(x, 2), pow##f(2, y), cbrt##f(x), hypot##f(x, y), erf##f(x), erfc##f(x * 3),       \
        lgamma##f(x * 9), tgamma##f(x * 9), fma##f(x, y, -x), fmin##f(x * 0, y * -0.0f), fmin##f(x * -0.0f, y * 0),    \
        fmax##f(x * 0, y * -0.0f), fmax##f(x * -0.0f, y * 0), sqrt##f(x), fmod##f(x * 99, y), remainder##f(x * 99, y), \
        round##f(x * 99), floor##f(x * 99), ldexp##f(x, -130)

uint64_t sum_plain(uint64_t sum, double a, double b) {
    float x = (float)a, y = (float)b;
    Curves curves = {.log = logf, .exp = exp};
    // A compiler would like to work out those of constants itself.
    const float floats[] = {ALL(f, x, y), ALL(f, 0.37f, 0.81f), curves.log(y)};
    const double doubles[] = {ALL(, a, b), ALL(, 0.37, 0.81), curves.exp(b)};
    return fold(fold(sum, floats, sizeof floats), doubles, sizeof doubles);
}
