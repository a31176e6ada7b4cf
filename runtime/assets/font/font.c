#include "assets/font/font.h"

#include "assets/decoders.h"

#include <string.h>

static hb_blob_t *lend_table(hb_face_t *face, hb_tag_t tag, void *font) {
    (void)face;
    char name[4];
    hb_tag_to_string(tag, name);
    TrFontBytes table = tr_font_table(font, name);
    return hb_blob_create((const char *)table.start, (unsigned)table.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
}

// HarfBuzz takes the widest map of characters even if it cannot read it, so those of no known format are struck out.
static void drop_unknown_maps(TrFont *font) {
    TrFontBytes cmap = tr_font_table(font, "cmap");
    for (size_t i = 0, at = 8; i < tr_font_u16(cmap, 2) && at + 4 <= cmap.size; i++, at += 8) {
        if (tr_font_u16(cmap, tr_font_u32(cmap, at)) > 14) {
            memset(font->copy + (cmap.start - font->copy) + at, 0, 4);
        }
    }
}

static void open_shaper(TrFont *font) {
    font->units_per_em = (int32_t)tr_font_u16(tr_font_table(font, "head"), 18);
    font->face = hb_face_create_for_tables(lend_table, font, NULL);
    hb_face_set_upem(font->face, (unsigned)font->units_per_em);
    font->shaper = hb_font_create(font->face);
    hb_ot_font_set_funcs(font->shaper);
}

static void describe(TrFont *font) {
    // A line's height is the hhea table's, whichever the font prefers and whatever its weight.
    TrFontBytes hhea = tr_font_table(font, "hhea");
    float em = (float)font->units_per_em;
    font->data.ascent = (float)tr_font_s16(hhea, 4) / em;
    font->data.descent = (float)abs(tr_font_s16(hhea, 6)) / em;
    font->data.line_gap = tr_font_s16(hhea, 8) > 0 ? (float)tr_font_s16(hhea, 8) / em : 0;
    // The oldest variable fonts count weights in numbers near 1, and stay as they are.
    hb_ot_var_axis_info_t axis;
    font->data.has_weights =
        hb_ot_var_find_axis_info(font->face, HB_OT_TAG_VAR_AXIS_WEIGHT, &axis) && axis.max_value >= 100;
    font->data.has_colors = tr_font_table(font, "COLR").size || hb_ot_color_has_png(font->face);
    font->data.set_text = tr_font_set_text;
    font->has_outlines =
        tr_font_table(font, "glyf").size || tr_font_table(font, "CFF ").size || tr_font_table(font, "CFF2").size;
}

void tr_font_use_weight(const TrFont *font, uint16_t weight) {
    if (font->data.has_weights) {
        hb_font_set_variations(font->shaper, &(hb_variation_t){HB_OT_TAG_VAR_AXIS_WEIGHT, weight}, 1);
    }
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
        tr_font_close_raster(font);
        hb_font_destroy(font->shaper);
        hb_face_destroy(font->face);
        free(font->copy);
        free(font);
    }
}

// The built-in font opens as the first text is drawn, so it is neither copied nor read through.
static bool open_font(TrFont *font, const TrAssetFile *file, TrString *cause) {
    if (file->bytes != tr_builtin_font_bytes) {
        font->copy = memcpy(tr_alloc(file->size), file->bytes, file->size);
    }
    font->file = (TrFontBytes){font->copy ? font->copy : file->bytes, file->size};
    if (!tr_font_check_tables(font, cause)) {
        return false;
    }
    if (font->copy) {
        font->data.fingerprint = fingerprint(font->file);
        drop_unknown_maps(font);
    }
    open_shaper(font);
    describe(font);
    return (!font->copy || tr_font_check_glyphs(font, cause)) && tr_font_open_raster(font, cause);
}

static void *decode(const TrAssetFile *file, TrString *cause) {
    TrFont *font = tr_alloc_zeroed(1, sizeof *font);
    if (!open_font(font, file, cause)) {
        release(font);
        return NULL;
    }
    return font;
}

const TrDecoder tr_font_decoder = {decode, release};
