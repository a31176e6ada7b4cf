// Refuses a font whose glyphs are damaged, would take too long to draw, or would show nothing.
#include "assets/font/font.h"

#include <troupe/text.h>

enum { MAX_POINTS = 16384, MAX_PARTS = 256, MAX_DEPTH = 8, MAX_POINTS_IN_ALL = 1 << 26 };

// PostScript glyphs are slow to try, so a large font has only a spread of them tried.
enum { MOST_SLOW_TRIES = 2048 };

// The flags of a part of a compound glyph.
enum { WORDS = 1, SCALE = 8, MORE = 0x20, XY_SCALE = 0x40, MATRIX = 0x80 };

typedef struct Tally {
    TrFontBytes offsets, outlines;
    bool long_offsets;
    size_t glyph_count, points, parts;
} Tally;

static size_t offset_of(const Tally *tally, size_t glyph) {
    return tally->long_offsets ? tr_font_u32(tally->offsets, 4 * glyph) : 2 * tr_font_u16(tally->offsets, 2 * glyph);
}

// Glyphs may share parts, so a small file could keep either library busy for hours. False past a limit.
static bool count_points(Tally *tally, size_t glyph, int depth) {
    size_t start = offset_of(tally, glyph);
    size_t end = offset_of(tally, glyph + 1);
    if (glyph >= tally->glyph_count || depth > MAX_DEPTH || start > end || end > tally->outlines.size) {
        return false;
    }
    TrFontBytes bytes = {tally->outlines.start + start, end - start};
    int32_t contours = tr_font_s16(bytes, 0);
    if (contours >= 0) {
        tally->points += contours ? 1 + tr_font_u16(bytes, 8 + 2 * (size_t)contours) : 0;
        return tally->points <= MAX_POINTS;
    }
    size_t at = 10;
    for (uint32_t flags = MORE; flags & MORE;) {
        flags = tr_font_u16(bytes, at);
        if (++tally->parts > MAX_PARTS || !count_points(tally, tr_font_u16(bytes, at + 2), depth + 1)) {
            return false;
        }
        at += (flags & WORDS ? 8 : 6) + (flags & MATRIX ? 8 : flags & XY_SCALE ? 4 : flags & SCALE ? 2 : 0);
    }
    return at <= bytes.size;
}

typedef struct Survey {
    uint32_t tried, blank;
    uint32_t bad; // the first glyph that will not do, or UINT32_MAX
} Survey;

// With these tables, HarfBuzz would give the extents of a glyph's colours instead of its outline's.
static hb_blob_t *lend_all_but_colors(hb_face_t *borrower, hb_tag_t tag, void *lender) {
    (void)borrower;
    bool is_color = tag == hb_tag_from_string("COLR", 4) || tag == hb_tag_from_string("CBDT", 4) ||
                    tag == hb_tag_from_string("sbix", 4);
    return is_color ? hb_blob_get_empty() : hb_face_reference_table(lender, tag);
}

static Survey survey(const TrFont *font) {
    Tally tally = {.offsets = tr_font_table(font, "loca"),
                   .outlines = tr_font_table(font, "glyf"),
                   .long_offsets = tr_font_u16(tr_font_table(font, "head"), 50) != 0,
                   .glyph_count = tr_font_u16(tr_font_table(font, "maxp"), 4)};
    hb_face_t *face = hb_face_create_for_tables(lend_all_but_colors, font->face, NULL);
    hb_font_t *reader = hb_font_create(face);
    hb_face_destroy(face);
    if (tally.outlines.size) {
        // Away from a font's default instance, HarfBuzz reads every point to find a glyph's extents.
        hb_font_set_var_coords_normalized(reader, &(int){1}, 1);
    }
    uint32_t step = tally.outlines.size ? 1 : 1 + (uint32_t)tally.glyph_count / MOST_SLOW_TRIES;
    Survey found = {.bad = UINT32_MAX};
    size_t work = 0;
    for (uint32_t glyph = 0; glyph < tally.glyph_count && found.bad == UINT32_MAX; glyph += step) {
        tally.points = tally.parts = 0;
        hb_glyph_extents_t extents = {0};
        bool sound = (!tally.outlines.size || count_points(&tally, glyph, 0)) && work <= MAX_POINTS_IN_ALL &&
                     (hb_font_get_glyph_extents(reader, glyph, &extents) || !font->has_outlines);
        work += tally.points + tally.parts;
        found.bad = sound ? UINT32_MAX : glyph;
        found.tried++;
        found.blank += !extents.width;
    }
    hb_font_destroy(reader);
    return found;
}

static bool has_characters(const TrFont *font) {
    hb_set_t *characters = hb_set_create();
    hb_face_collect_unicodes(font->face, characters);
    bool any = !hb_set_is_empty(characters);
    hb_set_destroy(characters);
    return any;
}

static bool has_a_picture(const TrFont *font) {
    bool found = false;
    for (uint32_t glyph = 0; !found && glyph < hb_face_get_glyph_count(font->face); glyph++) {
        hb_blob_t *png = hb_ot_color_glyph_reference_png(font->shaper, glyph);
        found = hb_blob_get_length(png) > 0;
        hb_blob_destroy(png);
    }
    return found;
}

// Why a font that has few outlines or none would show nothing, or NULL.
static const char *why_blank(const TrFont *font) {
    if ((tr_font_table(font, "COLR").size && font->has_outlines) || has_a_picture(font)) {
        return NULL;
    }
    if (tr_font_table(font, "SVG ").size) {
        return "the font's glyphs are SVG pictures, which are not drawn: use its COLR or CBDT version";
    }
    bool has_bitmaps =
        tr_font_table(font, "CBDT").size || tr_font_table(font, "sbix").size || tr_font_table(font, "EBDT").size;
    return has_bitmaps ? "the font's glyphs are bitmaps that are damaged, or are not PNG" : NULL;
}

static bool has_damaged_colors(const TrFont *font) {
    TrFontBytes colors = tr_font_table(font, "COLR");
    bool has_layers = tr_font_u16(colors, 2) > 0;
    uint32_t paints_at = tr_font_u16(colors, 0) >= 1 ? tr_font_u32(colors, 14) : 0;
    return (has_layers || paints_at) && (!hb_ot_color_has_palettes(font->face) || paints_at >= colors.size ||
                                         (has_layers && !hb_ot_color_has_layers(font->face)));
}

bool tr_font_check_glyphs(const TrFont *font, TrString *cause) {
    if (!has_characters(font)) {
        tr_string_set(cause, "the font's cmap table is missing or damaged");
        return false;
    }
    Survey found = survey(font);
    if (found.bad != UINT32_MAX) {
        tr_string_format(cause, "the font's glyph %u is damaged or too intricate", (unsigned)found.bad);
        return false;
    }
    const char *fault = NULL;
    if (2 * found.blank > found.tried) {
        fault = why_blank(font);
    }
    if (!fault && found.blank > 1 && has_damaged_colors(font)) {
        fault = "the font's COLR or CPAL table is missing or damaged";
    }
    if (fault) {
        tr_string_set(cause, fault);
    }
    return !fault;
}
