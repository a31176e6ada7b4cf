// Which way each character runs, by ICU's bidirectional algorithm. That needs none of ICU's data files.
#include "assets/font/paragraph.h"

#include <unicode/ubidi.h>

enum { FIRST_RIGHT_TO_LEFT = 0x590, MAX_OPEN_BRACKETS = 63 };

typedef TR_ARRAY(UChar) Utf16;

typedef struct Brackets {
    uint32_t closers[MAX_OPEN_BRACKETS];
    size_t count;
} Brackets;

// Unicode pairs no more brackets than this, but ICU would search any number of open ones at each later sign.
static bool is_one_too_many(Brackets *open, uint32_t code) {
    if (tr_category_of(code) == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION) {
        uint32_t closer = hb_unicode_mirroring(hb_unicode_funcs_get_default(), code);
        if (open->count == MAX_OPEN_BRACKETS) {
            return true;
        }
        open->closers[open->count] = closer;
        open->count += closer != code;
        return false;
    }
    for (size_t i = open->count; i > 0; i--) {
        if (open->closers[i - 1] == code) {
            open->count = i - 1;
            break;
        }
    }
    return false;
}

static Utf16 to_utf16(const TrParagraph *paragraph) {
    Utf16 text = {0};
    Brackets open = {0};
    for (size_t i = 0; i < paragraph->codes.count; i++) {
        uint32_t code = paragraph->codes.items[i];
        if (code > 0xffff) {
            TR_PUSH(text, (UChar)(0xd7c0 + (code >> 10)));
            TR_PUSH(text, (UChar)(0xdc00 | (code & 0x3ff)));
        } else {
            TR_PUSH(text, (UChar)(is_one_too_many(&open, code) ? '!' : code));
        }
    }
    return text;
}

void tr_paragraph_find_levels(TrParagraph *paragraph) {
    bool may_turn = false;
    for (size_t i = 0; i < paragraph->codes.count && !may_turn; i++) {
        may_turn = paragraph->codes.items[i] >= FIRST_RIGHT_TO_LEFT;
    }
    if (!may_turn) {
        return;
    }
    Utf16 text = to_utf16(paragraph);
    UErrorCode error = U_ZERO_ERROR;
    UBiDi *bidi = ubidi_open();
    ubidi_setPara(bidi, text.items, (int32_t)text.count, UBIDI_DEFAULT_LTR, NULL, &error);
    const UBiDiLevel *levels = ubidi_getLevels(bidi, &error);
    TrLetter *letters = paragraph->letters.items;
    for (size_t i = 0, at = 0; levels && i < paragraph->codes.count; i++) {
        letters[i].level = letters[i].starts_cluster ? levels[at] : letters[i - 1].level;
        at += paragraph->codes.items[i] > 0xffff ? 2 : 1;
    }
    ubidi_close(bidi);
    free(text.items);
}

void tr_order_runs(const uint8_t *levels, size_t count, int32_t *order) {
    ubidi_reorderVisual(levels, (int32_t)count, order);
}
