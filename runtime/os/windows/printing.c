// Takes the place of MinGW's functions that print to a stream. Those write a byte at a time, which on standard error
// is slow, and in a console splits each character that is not ASCII.
#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
int __mingw_vfprintf(FILE *restrict stream, const char *restrict format, va_list arguments) {
    char brief[1024];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    char *text = brief;
    if (length >= (int)sizeof brief) {
        text = tr_alloc((size_t)length + 1);
        (void)vsnprintf(text, (size_t)length + 1, format, again);
    }
    va_end(again);
    bool written = length >= 0 && fwrite(text, 1, (size_t)length, stream) == (size_t)length;
    if (text != brief) {
        free(text);
    }
    return written ? length : -1;
}

int __mingw_vprintf(const char *restrict format, va_list arguments) {
    return __mingw_vfprintf(stdout, format, arguments);
}

int __mingw_fprintf(FILE *restrict stream, const char *restrict format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = __mingw_vfprintf(stream, format, arguments);
    va_end(arguments);
    return length;
}

int __mingw_printf(const char *restrict format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = __mingw_vfprintf(stdout, format, arguments);
    va_end(arguments);
    return length;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
