#include "yard.gen.h"

int rule(Reporter *reporter) {
    (void)reporter;
    return 1;
}
