#include "assets/font.h"

#include "assets/decoders.h"

#include <troupe/text.h>

#include <string.h>

// Glyphs may share parts, so a small file could otherwise take minutes to check.
enum { MAX_POINTS_IN_ALL = 1 << 26 };

typedef struct Directory {
    TrFontBytes file, records;
    uint32_t count;
} Directory;

enum { RECORD_SIZE = 16 };

static bool read_directory(Directory *directory, TrFontBytes file, TrString *cause) {
    bool collection = tr_font_u32(file, 0) == tr_font_tag("ttcf");
    TrFontBytes header = tr_font_from(file, collection ? tr_font_u32(file, 12) : 0);
    uint32_t version = tr_font_u32(header, 0);
    if (version == tr_font_tag("OTTO")) {
        tr_string_set(cause, "the font has PostScript outlines: use its TrueType (.ttf) version");
        return false;
    }
    if (header.size < 12 || (version != 0x10000 && version != tr_font_tag("true"))) {
        tr_string_set(cause, "it is not a TrueType font");
        return false;
    }
    *directory = (Directory){file, tr_font_from(header, 12), tr_font_u16(header, 4)};
    bool whole = tr_font_holds(directory->records, 0, (size_t)directory->count * RECORD_SIZE);
    for (size_t i = 0; whole && i < directory->count; i++) {
        TrFontBytes record = tr_font_from(directory->records, i * RECORD_SIZE);
        whole = tr_font_holds(file, tr_font_u32(record, 8), tr_font_u32(record, 12));
    }
    if (!whole) {
        tr_string_set(cause, "the font is cut short");
    }
    return whole;
}

static TrFontBytes table(const Directory *directory, const char *name) {
    for (size_t i = 0; i < directory->count; i++) {
        TrFontBytes record = tr_font_from(directory->records, i * RECORD_SIZE);
        if (tr_font_u32(record, 0) == tr_font_tag(name)) {
            return (TrFontBytes){directory->file.start + tr_font_u32(record, 8), tr_font_u32(record, 12)};
        }
    }
    return (TrFontBytes){0};
}

// The map of all Unicode (format 12) if there is one, or else that of its first plane (format 4).
static TrFontBytes find_characters(TrFontBytes cmap) {
    TrFontBytes found = {0};
    for (size_t i = 0; i < tr_font_u16(cmap, 2); i++) {
        uint32_t platform = tr_font_u16(cmap, 4 + 8 * i);
        uint32_t encoding = tr_font_u16(cmap, 6 + 8 * i);
        TrFontBytes map = tr_font_from(cmap, tr_font_u32(cmap, 8 + 8 * i));
        if (platform != 0 && !(platform == 3 && (encoding <= 1 || encoding == 10))) {
            continue;
        }
        if (tr_font_u16(map, 0) == 12 && map.size >= 16 && tr_font_u32(map, 12) <= (map.size - 16) / 12) {
            return map;
        }
        if (tr_font_u16(map, 0) == 4 && tr_font_holds(map, 16, (size_t)4 * tr_font_u16(map, 6))) {
            found = map;
        }
    }
    return found;
}

static uint32_t glyph_in_groups(TrFontBytes map, uint32_t code_point) {
    TrFontRecords ends = {20, tr_font_u32(map, 12), 12, 4};
    size_t group = tr_font_search(map, ends, code_point);
    uint32_t first = tr_font_u32(map, 16 + 12 * group);
    return group < ends.count && first <= code_point ? tr_font_u32(map, 24 + 12 * group) + code_point - first : 0;
}

static uint32_t glyph_in_segments(TrFontBytes map, uint32_t code_point) {
    size_t column = tr_font_u16(map, 6); // the bytes in each of the arrays
    size_t segment = tr_font_search(map, (TrFontRecords){14, column / 2, 2, 2}, code_point);
    size_t at = 16 + 2 * segment;
    uint32_t first = tr_font_u16(map, at + column);
    if (segment == column / 2 || first > code_point) {
        return 0;
    }
    size_t range = tr_font_u16(map, at + 3 * column);
    uint32_t base = range ? tr_font_u16(map, at + 3 * column + range + 2 * (code_point - first)) : code_point;
    return base ? (base + tr_font_u16(map, at + 2 * column)) & 0xffff : 0;
}

static uint32_t glyph_of(const TrFontData *data, uint32_t code_point) {
    const TrFont *font = (const TrFont *)data;
    TrFontBytes map = font->characters;
    uint32_t glyph = tr_font_u16(map, 0) == 12 ? glyph_in_groups(map, code_point) : glyph_in_segments(map, code_point);
    return glyph < font->glyph_count ? glyph : 0;
}

static float advance_of(const TrFontData *data, uint32_t glyph) {
    const TrFont *font = (const TrFont *)data;
    size_t entry = glyph < font->advance_count ? glyph : font->advance_count - 1;
    return (float)tr_font_u16(font->advances, 4 * entry) / font->units_per_em;
}

// Gives the name of a table that is missing or damaged, or NULL.
static const char *read_tables(TrFont *font, const Directory *directory) {
    TrFontBytes head = table(directory, "head");
    font->units_per_em = (float)tr_font_u16(head, 18);
    font->long_offsets = tr_font_u16(head, 50) != 0;
    if (head.size < 54 || font->units_per_em < 16) {
        return "head";
    }
    TrFontBytes hhea = table(directory, "hhea");
    font->data.ascent = (float)tr_font_s16(hhea, 4) / font->units_per_em;
    font->data.descent = (float)abs(tr_font_s16(hhea, 6)) / font->units_per_em;
    font->data.line_gap = tr_font_s16(hhea, 8) > 0 ? (float)tr_font_s16(hhea, 8) / font->units_per_em : 0;
    font->advance_count = tr_font_u16(hhea, 34);
    if (!font->advance_count || font->data.ascent + font->data.descent <= 0) {
        return "hhea";
    }
    font->glyph_count = tr_font_u16(table(directory, "maxp"), 4);
    if (!font->glyph_count) {
        return "maxp";
    }
    font->advances = table(directory, "hmtx");
    if (font->advances.size / 4 < font->advance_count) {
        return "hmtx";
    }
    font->offsets = table(directory, "loca");
    if (font->offsets.size / (font->long_offsets ? 4 : 2) <= font->glyph_count) {
        return "loca";
    }
    font->outlines = table(directory, "glyf");
    if (!font->outlines.size) {
        return "glyf";
    }
    tr_font_find_kerning(font, table(directory, "GPOS"), table(directory, "kern"));
    font->characters = find_characters(table(directory, "cmap"));
    return font->characters.size ? NULL : "cmap";
}

static bool check_outlines(const TrFont *font, TrString *cause) {
    TrOutline outline = {0};
    size_t work = 0;
    uint32_t glyph = 0;
    while (glyph < font->glyph_count && work <= MAX_POINTS_IN_ALL && tr_font_read_outline(font, glyph, &outline)) {
        work += outline.points.count + outline.parts;
        glyph++;
    }
    free(outline.points.items);
    if (glyph < font->glyph_count) {
        tr_string_format(cause, "the font's glyph %u is damaged or too intricate", (unsigned)glyph);
    }
    return glyph == font->glyph_count;
}

static bool read_font(TrFont *font, TrFontBytes file, TrString *cause) {
    Directory directory;
    if (!read_directory(&directory, file, cause)) {
        return false;
    }
    const char *bad_table = read_tables(font, &directory);
    if (bad_table) {
        tr_string_format(cause, "the font's %s table is missing or damaged", bad_table);
        return false;
    }
    return check_outlines(font, cause);
}

// FNV-1a
static uint64_t fingerprint(TrFontBytes file) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < file.size; i++) {
        hash = (hash ^ file.start[i]) * 0x100000001b3U;
    }
    return hash;
}

static void release(void *data) {
    TrFont *font = data;
    if (font) {
        free(font->file);
        free(font);
    }
}

static void *decode(const TrAssetFile *file, TrString *cause) {
    TrFont *font = tr_alloc_zeroed(1, sizeof *font);
    if (file->size) {
        font->file = memcpy(tr_alloc(file->size), file->bytes, file->size);
    }
    TrFontBytes bytes = {font->file, file->size};
    if (!read_font(font, bytes, cause)) {
        release(font);
        return NULL;
    }
    font->data.fingerprint = fingerprint(bytes);
    font->data.glyph = glyph_of;
    font->data.advance = advance_of;
    font->data.kerning = tr_font_kerning;
    tr_font_add_rasterizer(&font->data);
    return font;
}

const TrDecoder tr_font_decoder = {decode, release};
