// Numbers as flags and scripts spell them: decimal, whatever the locale, and filling the whole text.
#ifndef TR_APP_NUMBER_H
#define TR_APP_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Digits alone, up to UINT64_MAX.
bool tr_parse_whole(const char *text, uint64_t *number);

// A finite number such as 2, -0.5, .5 or 1e-3, of fewer than 100 characters.
bool tr_parse_real(const char *text, double *number);

#endif
