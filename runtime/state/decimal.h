// The fewest decimal digits that read back as a given number. It needs no locale and tries nothing twice.
#ifndef TR_STATE_DECIMAL_H
#define TR_STATE_DECIMAL_H

#include <stdint.h>

// `digits` times ten to the `exponent`.
typedef struct TrDecimal {
    uint64_t digits;
    int exponent;
} TrDecimal;

// Of a finite number above 0. A float's digits read back by way of a double too, as a JSON reader takes them.
TrDecimal tr_decimal_of_float(float value);
TrDecimal tr_decimal_of_double(double value);

#endif
