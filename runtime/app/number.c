#include "app/number.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_REAL_LENGTH = 99 };

bool tr_parse_whole(const char *text, uint64_t *number) {
    uint64_t sum = 0;
    for (const char *at = text; *at; at++) {
        unsigned digit = (unsigned)(*at - '0');
        if (digit > 9 || sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = sum * 10 + digit;
    }
    *number = sum;
    return *text != '\0';
}

bool tr_parse_real(const char *text, double *number) {
    size_t length = strlen(text);
    if (length == 0 || length > MAX_REAL_LENGTH || strspn(text, "0123456789+-.eE") != length) {
        return false;
    }
    // strtod wants the locale's decimal point.
    char local[2 * MAX_REAL_LENGTH];
    int whole = (int)strcspn(text, ".");
    bool has_point = text[whole] == '.';
    (void)snprintf(local, sizeof local, "%.*s%s%s", whole, text, has_point ? localeconv()->decimal_point : "",
                   text + whole + has_point);
    char *end = NULL;
    *number = strtod(local, &end);
    return *end == '\0' && isfinite(*number);
}
