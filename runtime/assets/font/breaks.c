// Where a line may end: the common cases of Unicode's line breaking, whose tables a static ICU does not have.
#include "assets/font/paragraph.h"

// Closing brackets are told by their category.
static const uint_least32_t NEVER_FIRST[] =
    U"!%,.:;?°·’”‥…‼⁇⁈⁉、。々〜〻ぁぃぅぇぉっゃゅょゎゕゖ゛゜ゝゞ゠ァィゥェォッャュョヮヵヶ・ーヽヾ"
    U"！％，．：；？～｡､･ｧｨｩｪｫｬｭｮｯｰ";
static const uint_least32_t NEVER_LAST[] = U"$£¥‘“＄￡￥";
static const uint_least32_t DASHES[] = U"-‐‒–—֊";

static bool is_among(const uint_least32_t *set, uint32_t code) {
    while (*set && *set != code) {
        set++;
    }
    return *set != 0;
}

bool tr_is_breaking_space(uint32_t code) {
    return code == ' ' || code == '\t' || code == 0x1680 || (tr_is_between(code, 0x2000, 0x200a) && code != 0x2007) ||
           code == 0x205f || code == 0x3000;
}

static bool is_glue(uint32_t code) {
    return code == 0xa0 || code == 0x2007 || code == 0x2011 || code == 0x202f || code == 0x2060 || code == 0xfeff;
}

// Chinese, Japanese, Yi and emoji, which have no spaces to break at. Korean has.
static bool stands_alone(uint32_t code) {
    return (tr_is_between(code, 0x2e80, 0xa4cf) && !tr_is_between(code, 0x3130, 0x318f)) ||
           tr_is_between(code, 0xf900, 0xfaff) || tr_is_between(code, 0xfe30, 0xfe4f) ||
           tr_is_between(code, 0xff01, 0xff9f) || tr_is_between(code, 0x1f000, 0x1faff) ||
           tr_is_between(code, 0x20000, 0x3ffff);
}

// Each is the base of a cluster.
static bool may_break(uint32_t earlier, uint32_t before, uint32_t after) {
    if (tr_is_breaking_space(after) || after == TR_ZERO_WIDTH_SPACE || after == TR_SOFT_HYPHEN) {
        return false;
    }
    if (tr_is_breaking_space(before) || before == TR_ZERO_WIDTH_SPACE || before == TR_SOFT_HYPHEN) {
        return true;
    }
    // A dash after a space is a sign, and one before a digit is part of a number.
    bool after_dash = is_among(DASHES, before) && !is_among(DASHES, after) && !tr_is_breaking_space(earlier) &&
                      !tr_is_between(after, '0', '9');
    if (!after_dash && !stands_alone(before) && !stands_alone(after) && before != 0xf0b) {
        return false;
    }
    return !is_glue(before) && !is_glue(after) && !is_among(NEVER_FIRST, after) && !is_among(NEVER_LAST, before) &&
           tr_category_of(after) != HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION &&
           tr_category_of(before) != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION;
}

static bool is_passed_over(uint32_t code) {
    return tr_is_invisible(code) && !is_glue(code) && code != TR_ZERO_WIDTH_SPACE && code != TR_SOFT_HYPHEN;
}

void tr_paragraph_find_breaks(TrParagraph *paragraph) {
    uint32_t earlier = ' ';
    uint32_t before = ' ';
    for (size_t i = 0; i < paragraph->letters.count; i++) {
        uint32_t code = paragraph->codes.items[i];
        if (paragraph->letters.items[i].starts_cluster && !is_passed_over(code)) {
            paragraph->letters.items[i].may_start_line = may_break(earlier, before, code);
            earlier = before;
            before = code;
        }
    }
}
