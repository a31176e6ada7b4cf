#include "sums.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    uint64_t plain = 0, generic = 0, vectors = 0;
    for (int i = 1; i < 5000; i++) {
        double a = i / 5003.0, b = i * 1777 % 5003 / 5003.0;
        plain = sum_plain(plain, a, b);
        generic = sum_generic(generic, a, b);
        vectors = sum_vectors(vectors, a, b);
    }
    printf("%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", plain, generic, vectors);
}
