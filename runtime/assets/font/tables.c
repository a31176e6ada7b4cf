// Finds a font's tables, and refuses a file that lacks what every font needs.
#include "assets/font/font.h"

#include <troupe/text.h>

#include <string.h>

enum { HEADER_SIZE = 12, RECORD_SIZE = 16 };

static bool holds(TrFontBytes bytes, size_t at, size_t size) {
    return at <= bytes.size && size <= bytes.size - at;
}

static bool is_tag(TrFontBytes bytes, size_t at, const char *name) {
    return holds(bytes, at, 4) && memcmp(bytes.start + at, name, 4) == 0;
}

static size_t table_count(const TrFont *font) {
    return tr_font_u16(font->file, font->directory + 4);
}

static size_t record_at(const TrFont *font, size_t index) {
    return font->directory + HEADER_SIZE + index * RECORD_SIZE;
}

TrFontBytes tr_font_table(const TrFont *font, const char *name) {
    for (size_t i = 0; i < table_count(font); i++) {
        size_t at = record_at(font, i);
        if (is_tag(font->file, at, name)) {
            return (TrFontBytes){font->file.start + tr_font_u32(font->file, at + 8), tr_font_u32(font->file, at + 12)};
        }
    }
    return (TrFontBytes){0};
}

static const char *directory_fault(const TrFont *font) {
    TrFontBytes file = font->file;
    size_t at = font->directory;
    if (is_tag(file, 0, "wOFF") || is_tag(file, 0, "wOF2")) {
        return "the font is packed as WOFF: use its .ttf or .otf version";
    }
    if (!holds(file, at, HEADER_SIZE) ||
        (tr_font_u32(file, at) != 0x10000 && !is_tag(file, at, "true") && !is_tag(file, at, "OTTO"))) {
        return "it is not a TrueType font, nor an OpenType one";
    }
    bool whole = holds(file, record_at(font, 0), table_count(font) * RECORD_SIZE);
    for (size_t i = 0; whole && i < table_count(font); i++) {
        whole = holds(file, tr_font_u32(file, record_at(font, i) + 8), tr_font_u32(file, record_at(font, i) + 12));
    }
    return whole ? NULL : "the font is cut short";
}

static bool has(const TrFont *font, const char *name) {
    return tr_font_table(font, name).size > 0;
}

// The name of one that is missing or damaged, or NULL.
static const char *bad_table(const TrFont *font) {
    TrFontBytes head = tr_font_table(font, "head");
    if (head.size < 54 || tr_font_u16(head, 18) < 16) {
        return "head";
    }
    TrFontBytes hhea = tr_font_table(font, "hhea");
    uint32_t advances = tr_font_u16(hhea, 34);
    if (!advances || tr_font_s16(hhea, 4) + abs(tr_font_s16(hhea, 6)) <= 0) {
        return "hhea";
    }
    uint32_t glyphs = tr_font_u16(tr_font_table(font, "maxp"), 4);
    if (!glyphs) {
        return "maxp";
    }
    if (tr_font_table(font, "hmtx").size / 4 < advances) {
        return "hmtx";
    }
    bool has_others = has(font, "CFF ") || has(font, "CFF2") || has(font, "CBDT") || has(font, "sbix") ||
                      has(font, "EBDT") || has(font, "SVG ");
    if (!has(font, "glyf")) {
        return has_others ? NULL : is_tag(font->file, font->directory, "OTTO") ? "CFF" : "glyf";
    }
    return tr_font_table(font, "loca").size / (tr_font_u16(head, 50) ? 4 : 2) <= glyphs ? "loca" : NULL;
}

bool tr_font_check_tables(TrFont *font, TrString *cause) {
    font->directory = is_tag(font->file, 0, "ttcf") ? tr_font_u32(font->file, 12) : 0;
    const char *fault = directory_fault(font);
    if (fault) {
        tr_string_set(cause, fault);
        return false;
    }
    const char *table = bad_table(font);
    if (table) {
        tr_string_format(cause, "the font's %s table is missing or damaged", table);
    }
    return !table;
}
