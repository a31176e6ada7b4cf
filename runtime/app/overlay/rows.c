#include "app/overlay/rows.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

size_t tr_row_text_without_last(const char *text, size_t length) {
    while (length > 0) {
        if (((unsigned char)text[--length] & 0xc0) != 0x80) {
            break;
        }
    }
    return length;
}

static void tidy(char *text) {
    size_t length = strlen(text);
    if (length == TR_ROW_TEXT_SIZE - 1) {
        text[tr_row_text_without_last(text, length)] = '\0';
    }
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            *text = ' ';
        }
    }
}

TrRow *tr_rows_add(TrRows *rows, const char *name, const char *format, ...) {
    TR_PUSH(*rows, (TrRow){0});
    TrRow *row = &rows->items[rows->count - 1];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    (void)snprintf(row->name, sizeof row->name, "%s", name);
    tidy(row->name);
    tidy(row->value);
    return row;
}
