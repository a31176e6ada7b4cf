// Strings stored in fields. Their object owns and frees them.
#ifndef TR_TEXT_H
#define TR_TEXT_H

#include <troupe/internal/macros.h>
#include <troupe/types.h>

/// UTF-8 text of less than 4 GiB. All zeros is "". Copy one with tr_string_set, never with `=`.
typedef struct TrString {
    const char *tr_text;
    uint32_t tr_length;
    uint32_t tr_capacity; // 0 when the text is borrowed
    void *tr_keeper;      // lets a debug engine find a copy made with `=`
} TrString;

/// The text of a TrString, never NULL, and good until the string changes. A `const char *` passes through.
#define tr_str(string) _Generic((string), TrString : tr_string_text_, default : tr_text_or_empty_)(string)

/// Copies `text`, which may be NULL or a part of the string itself.
void tr_string_set(TrString *string, const char *text);

/// Sets the string as printf would print. The arguments may include the string's own text.
void tr_string_format(TrString *string, const char *format, ...) TR_PRINTF_(2, 3);

/// The length in bytes.
static inline size_t tr_string_length(TrString string) {
    return string.tr_length;
}

/// A string that borrows `text`, for filling in a struct that is about to be copied.
TrString tr_string_view(const char *text);

/// Frees a string that no object owns, and leaves it empty.
void tr_string_free(TrString *string);

static inline const char *tr_text_or_empty_(const char *text) {
    return text ? text : "";
}

static inline const char *tr_string_text_(TrString string) {
    return tr_text_or_empty_(string.tr_text);
}

#endif
