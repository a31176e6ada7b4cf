#include "base/text.h"

#include "base/keeper.h"

#include <troupe/memory.h>

#include <stdio.h>
#include <string.h>

enum { GRANULE = 16 };

static uint32_t checked_length(size_t length) {
    if (length > UINT32_MAX - GRANULE) {
        tr_out_of_memory(length);
        abort();
    }
    return (uint32_t)length;
}

static void set_bytes(TrString *string, const char *text, size_t length) {
    if (length == 0 && string->tr_capacity == 0) {
        tr_string_free(string);
        return;
    }
    string->tr_length = checked_length(length);
    char *old = string->tr_capacity ? (char *)string->tr_text : NULL;
    if (old && length < string->tr_capacity) {
        memmove(old, text, length);
        old[length] = '\0';
        return;
    }
    string->tr_capacity = (string->tr_length / GRANULE + 1) * GRANULE;
    char *copy = memcpy(tr_alloc(string->tr_capacity), text, length);
    copy[length] = '\0';
    string->tr_text = copy;
    string->tr_keeper = tr_keeper_mark(string->tr_keeper, string);
    tr_keeper_retire(tr_keeper_in(string->tr_keeper), old, string);
}

void tr_string_set(TrString *string, const char *text) {
    text = tr_str(text);
    set_bytes(string, text, strlen(text));
}

void tr_string_vformat(TrString *string, const char *format, va_list arguments) {
    // Printed aside first, since the arguments may point into the string.
    char small[512];
    va_list again;
    va_copy(again, arguments);
    int printed = vsnprintf(small, sizeof small, format, arguments);
    size_t length = printed < 0 ? 0 : (size_t)printed;
    if (length < sizeof small) {
        set_bytes(string, small, length);
    } else {
        char *large = tr_alloc(length + 1);
        (void)vsnprintf(large, length + 1, format, again);
        set_bytes(string, large, length);
        free(large);
    }
    va_end(again);
}

void tr_string_format(TrString *string, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(string, format, arguments);
    va_end(arguments);
}

TrString tr_string_view(const char *text) {
    return (TrString){.tr_text = text, .tr_length = text ? checked_length(strlen(text)) : 0};
}

void tr_string_free(TrString *string) {
    TrKeeper *keeper = tr_keeper_in(string->tr_keeper);
    if (string->tr_capacity) {
        tr_keeper_retire(keeper, (char *)string->tr_text, string);
    }
    *string = (TrString){.tr_keeper = keeper};
}
