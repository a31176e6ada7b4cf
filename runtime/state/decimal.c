// The ends of the interval that rounds to the number are scaled exactly to whole numbers of about 18 digits. Then
// digits are dropped for as long as a whole number lies between them.
#include "state/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { LIMB_BITS = 32, FIVES_IN_A_LIMB = 13, MAX_LIMBS = 28 }; // enough for 2^56 times 5^326

typedef struct Wide {
    uint32_t limbs[MAX_LIMBS]; // the lowest first
    int count;
    bool inexact; // a division has left a remainder
} Wide;

static void multiply(Wide *wide, uint32_t factor) {
    uint64_t carry = 0;
    for (int i = 0; i < wide->count; i++, carry >>= LIMB_BITS) {
        carry += (uint64_t)wide->limbs[i] * factor;
        wide->limbs[i] = (uint32_t)carry;
    }
    if (carry) {
        wide->limbs[wide->count++] = (uint32_t)carry;
    }
}

static void divide(Wide *wide, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = wide->count - 1; i >= 0; i--) {
        rest = rest << LIMB_BITS | wide->limbs[i];
        wide->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    wide->inexact |= rest != 0;
}

// As many of `count` fives as a limb can hold.
static uint32_t fives(int count) {
    static const uint32_t POWERS[] = {1,     5,      25,      125,     625,      3125,      15625,
                                      78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};
    return POWERS[count < FIVES_IN_A_LIMB ? count : FIVES_IN_A_LIMB];
}

typedef struct Scaled {
    uint64_t floor;
    bool inexact;
} Scaled;

// `number` times 2^twos times 10^tens, which must fit.
static Scaled scale(uint64_t number, int twos, int tens) {
    Wide wide = {{(uint32_t)number, (uint32_t)(number >> LIMB_BITS)}, 2, false};
    twos += tens;
    int dropped = twos < 0 ? (LIMB_BITS - 1 - twos) / LIMB_BITS : 0; // whole limbs, which stand for the fraction
    for (int left = twos + dropped * LIMB_BITS; left > 0; left -= LIMB_BITS - 1) {
        multiply(&wide, (uint32_t)1 << (left < LIMB_BITS ? left : LIMB_BITS - 1));
    }
    for (int left = tens; left > 0; left -= FIVES_IN_A_LIMB) {
        multiply(&wide, fives(left));
    }
    for (int left = -tens; left > 0; left -= FIVES_IN_A_LIMB) {
        divide(&wide, fives(left));
    }
    for (int i = 0; i < dropped; i++) {
        wide.inexact |= wide.limbs[i] != 0;
    }
    return (Scaled){(uint64_t)wide.limbs[dropped + 1] << LIMB_BITS | wide.limbs[dropped], wide.inexact};
}

// All in units of 2^twos, and below 2^56.
typedef struct Interval {
    uint64_t low, value, high;
    int twos;
    bool closed; // its ends round to the value too
} Interval;

static TrDecimal shortest_in(Interval interval) {
    const double log10_of_2 = 0.30102999566398120;
    int tens = 1 - (int)floor(interval.twos * log10_of_2); // a unit becomes at least 10, and less than 100
    Scaled low = scale(interval.low, interval.twos, tens);
    Scaled value = scale(interval.value, interval.twos, tens);
    Scaled high = scale(interval.high, interval.twos, tens);
    uint64_t least = low.floor + (low.inexact || !interval.closed);
    uint64_t most = high.floor - (!high.inexact && !interval.closed);
    uint64_t unit = 1;
    for (; (least + 9) / 10 <= most / 10; unit *= 10, tens--) {
        least = (least + 9) / 10;
        most /= 10;
    }
    uint64_t digits = value.floor / unit;
    uint64_t twice_rest = value.floor % unit * 2;
    digits += twice_rest > unit || (twice_rest == unit && (value.inexact || digits % 2));
    digits = digits < least ? least : digits;
    return (TrDecimal){digits > most ? most : digits, -tens};
}

// Its units are a quarter of a double's last place.
static Interval interval_of(uint64_t bits, int fraction_bits, int bias) {
    int spare = 54 - fraction_bits;
    uint64_t one = (uint64_t)1 << fraction_bits;
    uint64_t fraction = bits & (one - 1);
    int exponent = (int)(bits >> fraction_bits);
    uint64_t value = (exponent ? one | fraction : fraction) << spare;
    uint64_t half_gap = (uint64_t)1 << (spare - 1);
    return (Interval){.low = value - (!fraction && exponent > 1 ? half_gap / 2 : half_gap),
                      .value = value,
                      .high = value + half_gap,
                      .twos = (exponent ? exponent : 1) - bias - fraction_bits - spare,
                      .closed = fraction % 2 == 0};
}

TrDecimal tr_decimal_of_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    Interval interval = interval_of(bits, 23, 127);
    if (!interval.closed) { // within half a double's place of an end, it would be read as that end
        interval.low += 2;
        interval.high -= 2;
    }
    return shortest_in(interval);
}

TrDecimal tr_decimal_of_double(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return shortest_in(interval_of(bits, 52, 1023));
}
