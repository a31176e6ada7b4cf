#include "base/check.h"

#include <stdio.h>
#include <stdlib.h>

void tr_check_failed(const char *condition, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: Troupe has a fault: %s does not hold\n", file, line, condition);
    abort();
}
