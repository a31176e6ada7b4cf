#include "app/report.h"

#include <troupe/internal/reflect.h>

#include <stdarg.h>
#include <stdio.h>

bool tr_report_error(const TrGame *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "%s: error: ", game->name);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    return false;
}
