// Reads UTF-8 into characters, and finds their clusters and scripts.
#include "assets/font/paragraph.h"

enum { REPLACEMENT = 0xfffd, INVISIBLE_SEPARATOR = 0x2063, VIRAMA_CLASS = 9 };

// Each longest piece that could not begin a character gives one replacement, as Unicode advises.
static uint32_t next_code_point(const char **text) {
    uint8_t lead = (uint8_t)(*text)[0];
    ++*text;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return REPLACEMENT;
    }
    int tail = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code_point = lead & (0x3fU >> tail);
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    uint8_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (; tail > 0; tail--, low = 0x80, high = 0xbf) {
        uint8_t byte = (uint8_t)(*text)[0];
        if (byte < low || byte > high) {
            return REPLACEMENT;
        }
        code_point = code_point << 6 | (byte & 0x3fU);
        ++*text;
    }
    return code_point;
}

// Those that HarfBuzz hides.
bool tr_is_invisible(uint32_t code) {
    return code >= TR_SOFT_HYPHEN &&
           (code == TR_SOFT_HYPHEN || code == 0x34f || code == 0x61c || tr_is_between(code, 0x17b4, 0x17b5) ||
            tr_is_between(code, 0x180b, 0x180e) || tr_is_between(code, 0x200b, 0x200f) ||
            tr_is_between(code, 0x202a, 0x202e) || tr_is_between(code, 0x2060, 0x206f) ||
            tr_is_between(code, 0xfe00, 0xfe0f) || code == 0xfeff || tr_is_between(code, 0xfff0, 0xfff8) ||
            tr_is_between(code, 0x1d173, 0x1d17a) || tr_is_between(code, 0xe0000, 0xe0fff));
}

// HarfBuzz would give these a box.
static bool is_control(uint32_t code) {
    return (code < 0x20 && code != '\t') || tr_is_between(code, 0x7f, 0x9f) || tr_is_between(code, 0xfff9, 0xfffb) ||
           tr_is_between(code, 0x1bca0, 0x1bca3);
}

static bool is_flag_half(uint32_t code) {
    return tr_is_between(code, 0x1f1e6, 0x1f1ff);
}

// Unicode's rules for grapheme clusters, in short. `length` is that of the cluster so far.
static bool extends_cluster(uint32_t before, uint32_t code, size_t length) {
    if (code < 0x300 || before == '\t') {
        return false;
    }
    hb_unicode_general_category_t category = tr_category_of(code);
    if (category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
        category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK) {
        return true;
    }
    bool is_letter = category == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER;
    bool after_virama = (int)hb_unicode_combining_class(hb_unicode_funcs_get_default(), before) == VIRAMA_CLASS;
    bool is_joiner = code == 0x200c || code == TR_JOINER;
    bool is_vowel_part =
        tr_is_between(code, 0x1160, 0x11ff) || code == 0xe33 || code == 0xeb3 || tr_is_between(code, 0xff9e, 0xff9f);
    bool is_emoji_part = tr_is_between(code, 0x1f3fb, 0x1f3ff) || tr_is_between(code, 0xe0020, 0xe007f) ||
                         (before == TR_JOINER && !is_letter && code >= 0x2190) ||
                         (length == 1 && is_flag_half(before) && is_flag_half(code));
    return is_joiner || is_vowel_part || is_emoji_part || (after_virama && is_letter);
}

static bool is_own_script(hb_script_t script) {
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
}

// Spaces, digits and punctuation take the script before them, or else the first that follows, or else Latin.
static void describe_letters(TrParagraph *paragraph) {
    const uint32_t *codes = paragraph->codes.items;
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t script = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < paragraph->codes.count && !is_own_script(script); i++) {
        script = hb_unicode_script(unicode, codes[i]);
    }
    script = is_own_script(script) ? script : HB_SCRIPT_LATIN;
    for (size_t i = 0, start = 0; i < paragraph->codes.count; i++) {
        if (i == 0 || !extends_cluster(codes[i - 1], codes[i], i - start)) {
            hb_script_t own = hb_unicode_script(unicode, codes[i]);
            script = is_own_script(own) ? own : script;
            start = i;
        }
        TR_PUSH(paragraph->letters, (TrLetter){.script = script, .starts_cluster = start == i});
    }
}

const char *tr_paragraph_read(TrParagraph *paragraph, const char *text) {
    paragraph->codes.count = paragraph->letters.count = 0;
    bool has_next = false;
    while (*text && !has_next) {
        uint32_t code = next_code_point(&text);
        has_next = code == '\n' || code == 0x2028 || code == 0x2029;
        if (!has_next && code != '\r') {
            TR_PUSH(paragraph->codes, is_control(code) ? INVISIBLE_SEPARATOR : code);
        }
    }
    describe_letters(paragraph);
    return has_next ? text : NULL;
}
