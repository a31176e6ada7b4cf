#include "app/report.h"

#include <troupe/internal/reflect.h>

#include <stdarg.h>
#include <stdio.h>

TR_PRINTF_(3, 0) static void report(const TrGame *game, const char *kind, const char *format, va_list arguments) {
    (void)fprintf(stderr, "%s: %s: ", game->name, kind);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

bool tr_report_error(const TrGame *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(game, "error", format, arguments);
    va_end(arguments);
    return false;
}

void tr_report_note(const TrGame *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(game, "note", format, arguments);
    va_end(arguments);
}
