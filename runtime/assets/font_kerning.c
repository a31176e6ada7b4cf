// Pair kerning, from the GPOS table's `kern` feature or else from the older kern table.
#include "assets/font.h"

enum { PAIR_LOOKUP = 2, EXTENSION_LOOKUP = 9, X_ADVANCE = 4, MAX_LOOKUPS = 1024 };

static void add_lookup(TrFont *font, TrFontBytes lookup) {
    for (size_t i = 0; i < tr_font_u16(lookup, 4) && i < TR_FONT_MAX_PAIR_TABLES; i++) {
        TrFontBytes pairs = tr_font_follow(lookup, 6 + 2 * i);
        uint32_t type = tr_font_u16(lookup, 0);
        if (type == EXTENSION_LOOKUP) {
            type = tr_font_u16(pairs, 2);
            pairs = tr_font_from(pairs, tr_font_u32(pairs, 4));
        }
        if (type == PAIR_LOOKUP && font->pair_table_count < TR_FONT_MAX_PAIR_TABLES) {
            font->pair_tables[font->pair_table_count++] = pairs;
        }
    }
}

void tr_font_find_kerning(TrFont *font, TrFontBytes gpos, TrFontBytes kern) {
    TrFontBytes features = tr_font_follow(gpos, 6);
    TrFontBytes lookups = tr_font_follow(gpos, 8);
    bool kerns[MAX_LOOKUPS] = {false};
    for (size_t i = 0; i < tr_font_u16(features, 0); i++) {
        if (tr_font_u32(features, 2 + 6 * i) != tr_font_tag("kern")) {
            continue;
        }
        TrFontBytes feature = tr_font_follow(features, 6 + 6 * i);
        for (size_t j = 0; j < tr_font_u16(feature, 2) && j < MAX_LOOKUPS; j++) {
            uint32_t lookup = tr_font_u16(feature, 4 + 2 * j);
            if (lookup < MAX_LOOKUPS) {
                kerns[lookup] = true;
            }
        }
    }
    for (size_t i = 0; i < tr_font_u16(lookups, 0) && i < MAX_LOOKUPS; i++) {
        if (kerns[i]) {
            add_lookup(font, tr_font_follow(lookups, 2 + 2 * i));
        }
    }
    bool horizontal_pairs = tr_font_u16(kern, 0) == 0 && tr_font_u16(kern, 8) == 1;
    if (!font->pair_table_count && horizontal_pairs) {
        font->old_kerning = kern;
    }
}

// In a table of (first glyph, last glyph, value), the range that holds the glyph; empty if none does.
static TrFontBytes find_range(TrFontBytes ranges, uint32_t glyph) {
    TrFontRecords lasts = {6, tr_font_u16(ranges, 2), 6, 2};
    size_t i = tr_font_search(ranges, lasts, glyph);
    TrFontBytes range = tr_font_from(ranges, 4 + 6 * i);
    return i < lasts.count && tr_font_u16(range, 0) <= glyph ? range : (TrFontBytes){0};
}

static bool find_covered(TrFontBytes coverage, uint32_t glyph, size_t *index) {
    if (tr_font_u16(coverage, 0) == 1) {
        TrFontRecords glyphs = {4, tr_font_u16(coverage, 2), 2, 2};
        *index = tr_font_search(coverage, glyphs, glyph);
        return *index < glyphs.count && tr_font_u16(coverage, 4 + 2 * *index) == glyph;
    }
    TrFontBytes range = find_range(coverage, glyph);
    *index = tr_font_u16(range, 4) + glyph - tr_font_u16(range, 0);
    return range.size > 0;
}

static size_t class_of(TrFontBytes classes, uint32_t glyph) {
    if (tr_font_u16(classes, 0) == 1) {
        size_t index = glyph - tr_font_u16(classes, 2); // wraps for a glyph before the first
        return index < tr_font_u16(classes, 4) ? tr_font_u16(classes, 6 + 2 * index) : 0;
    }
    return tr_font_u16(find_range(classes, glyph), 4);
}

// A value has two bytes for each bit of its format.
static size_t value_size(uint32_t format) {
    size_t size = 0;
    for (; format; format &= format - 1) {
        size += 2;
    }
    return size;
}

// False if the table says nothing of the pair.
static bool find_pair(TrFontBytes pairs, uint32_t left, uint32_t right, int32_t *units) {
    size_t covered = 0;
    if (!find_covered(tr_font_follow(pairs, 2), left, &covered)) {
        return false;
    }
    uint32_t format = tr_font_u16(pairs, 4);
    size_t size = value_size(format) + value_size(tr_font_u16(pairs, 6));
    TrFontBytes value;
    if (tr_font_u16(pairs, 0) == 1) {
        TrFontBytes set = tr_font_follow(pairs, 10 + 2 * covered);
        TrFontRecords rights = {2, tr_font_u16(set, 0), 2 + size, 2};
        size_t i = tr_font_search(set, rights, right);
        if (i == rights.count || tr_font_u16(set, 2 + i * rights.stride) != right) {
            return false;
        }
        value = tr_font_from(set, 4 + i * rights.stride);
    } else {
        size_t row = class_of(tr_font_follow(pairs, 8), left);
        size_t column = class_of(tr_font_follow(pairs, 10), right);
        value = tr_font_from(pairs, 16 + (row * tr_font_u16(pairs, 14) + column) * size);
    }
    *units = format & X_ADVANCE ? tr_font_s16(value, value_size(format & (X_ADVANCE - 1))) : 0;
    return true;
}

static int32_t old_kerning(TrFontBytes kern, uint32_t left, uint32_t right) {
    TrFontRecords pairs = {18, tr_font_u16(kern, 10), 6, 4};
    uint32_t key = left << 16 | right;
    size_t i = tr_font_search(kern, pairs, key);
    return i < pairs.count && tr_font_u32(kern, 18 + 6 * i) == key ? tr_font_s16(kern, 22 + 6 * i) : 0;
}

float tr_font_kerning(const TrFontData *data, uint32_t left, uint32_t right) {
    const TrFont *font = (const TrFont *)data;
    int32_t units = old_kerning(font->old_kerning, left, right);
    for (size_t i = 0; i < font->pair_table_count; i++) {
        if (find_pair(font->pair_tables[i], left, right, &units)) {
            break;
        }
    }
    return (float)units / font->units_per_em;
}
