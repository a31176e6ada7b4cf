// Each function folds into `sum` all that one kind of arithmetic makes of two numbers from 0 to 1.
#ifndef SUMS_H
#define SUMS_H

#include <stddef.h>
#include <stdint.h>

uint64_t sum_plain(uint64_t sum, double a, double b);
uint64_t sum_generic(uint64_t sum, double a, double b);
uint64_t sum_vectors(uint64_t sum, double a, double b);

static inline uint64_t fold(uint64_t sum, const void *value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const unsigned char *)value)[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

#endif
