// Glyphs of the COLR table: layers of one colour each, or in its version 1 a tree of paints.
#include "assets/font/raster/shade.h"

#include <troupe/maths.h>

// Paints may refer to each other in a ring.
enum { MAX_SIDE = 640, MAX_DEPTH = 32, MAX_PAINTS = 8192 };

// Where paint lands: a box of pixels, and how much of each.
typedef struct Clip {
    FT_BBox box;
    const uint8_t *coverage; // NULL for all
} Clip;

typedef struct Painter {
    const TrFont *font;
    TrFontBytes table;
    uint32_t ink;
    FT_BBox box; // of the picture
    int paints_left;
} Painter;

// With no `layer`, painting only grows the painter's box to hold each outline.
typedef struct Brush {
    TrShade *layer;
    TrGlyphMatrix matrix;
    Clip clip;
    int depth;
} Brush;

static FT_Pos lesser(FT_Pos a, FT_Pos b) {
    return a < b ? a : b;
}

static FT_Pos greater(FT_Pos a, FT_Pos b) {
    return a > b ? a : b;
}

static bool is_empty(FT_BBox box) {
    return box.xMax <= box.xMin || box.yMax <= box.yMin;
}

static size_t index_in(FT_BBox box, FT_Pos x, FT_Pos y) {
    return (size_t)((box.yMax - 1 - y) * (box.xMax - box.xMin) + x - box.xMin);
}

static size_t area_of(FT_BBox box) {
    return (size_t)(box.xMax - box.xMin) * (size_t)(box.yMax - box.yMin);
}

static float coverage_at(Clip clip, FT_Pos x, FT_Pos y) {
    return clip.coverage ? (float)clip.coverage[index_in(clip.box, x, y)] / 255 : 1;
}

static void put(const Painter *painter, const Brush *brush, FT_Pos x, FT_Pos y, TrShade shade) {
    TrShade *pixel = &brush->layer[index_in(painter->box, x, y)];
    float coverage = coverage_at(brush->clip, x, y);
    for (int i = 0; i < 4; i++) {
        pixel->parts[i] = shade.parts[i] * coverage + pixel->parts[i] * (1 - shade.parts[3] * coverage);
    }
}

// Frees the shader.
static void fill(const Painter *painter, const Brush *brush, TrShader shader) {
    TrGlyphMatrix m = brush->matrix;
    double determinant = m.xx * m.yy - m.xy * m.yx;
    for (FT_Pos y = brush->clip.box.yMin; y < brush->clip.box.yMax; y++) {
        for (FT_Pos x = brush->clip.box.xMin; x < brush->clip.box.xMax; x++) {
            double across = ((double)x + 0.5 - m.dx) / determinant;
            double up = ((double)y + 0.5 - m.dy) / determinant;
            if (coverage_at(brush->clip, x, y) > 0) {
                put(painter, brush, x, y, tr_shader_at(&shader, m.yy * across - m.xy * up, m.xx * up - m.yx * across));
            }
        }
    }
    free(shader.stops.items);
}

// Narrows the brush's clip to a glyph, and gives the coverage to free. NULL if there is nothing more to paint.
static uint8_t *clip_to_glyph(Painter *painter, Brush *brush, uint32_t glyph) {
    FT_BBox own;
    if (!tr_glyph_load(painter->font, glyph, brush->matrix, &own)) {
        return NULL;
    }
    if (!brush->layer) {
        FT_BBox all = is_empty(painter->box) ? own : painter->box;
        painter->box = (FT_BBox){lesser(all.xMin, own.xMin), lesser(all.yMin, own.yMin), greater(all.xMax, own.xMax),
                                 greater(all.yMax, own.yMax)};
        return NULL;
    }
    Clip outer = brush->clip;
    FT_BBox box = {greater(outer.box.xMin, own.xMin), greater(outer.box.yMin, own.yMin),
                   lesser(outer.box.xMax, own.xMax), lesser(outer.box.yMax, own.yMax)};
    if (is_empty(box)) {
        return NULL;
    }
    uint8_t *coverage = tr_glyph_fill(painter->font, box);
    for (FT_Pos y = box.yMin; outer.coverage && y < box.yMax; y++) {
        for (FT_Pos x = box.xMin; x < box.xMax; x++) {
            uint8_t *pixel = &coverage[index_in(box, x, y)];
            *pixel = (uint8_t)roundf((float)*pixel * coverage_at(outer, x, y));
        }
    }
    brush->clip = (Clip){box, coverage};
    return coverage;
}

static Brush transformed(Brush brush, TrGlyphMatrix inner) {
    TrGlyphMatrix m = brush.matrix;
    brush.matrix = (TrGlyphMatrix){m.xx * inner.xx + m.xy * inner.yx,        m.xx * inner.xy + m.xy * inner.yy,
                                   m.yx * inner.xx + m.yy * inner.yx,        m.yx * inner.xy + m.yy * inner.yy,
                                   m.xx * inner.dx + m.xy * inner.dy + m.dx, m.yx * inner.dx + m.yy * inner.dy + m.dy};
    return brush;
}

static void apply(Painter *painter, Brush brush, TrFontBytes paint);

static void compose(Painter *painter, Brush brush, TrFontBytes paint) {
    uint32_t number = tr_font_u8(paint, 4);
    FT_Composite_Mode mode = number < FT_COLR_COMPOSITE_MAX ? (FT_Composite_Mode)number : FT_COLR_COMPOSITE_CLEAR;
    Brush source = {NULL, brush.matrix, {brush.clip.box, NULL}, brush.depth};
    Brush backdrop = source;
    if (brush.layer) {
        source.layer = tr_alloc_zeroed(area_of(painter->box), sizeof(TrShade));
        backdrop.layer = tr_alloc_zeroed(area_of(painter->box), sizeof(TrShade));
    }
    apply(painter, backdrop, tr_paint_follow(paint, 5));
    apply(painter, source, tr_paint_follow(paint, 1));
    for (FT_Pos y = brush.clip.box.yMin; brush.layer && y < brush.clip.box.yMax; y++) {
        for (FT_Pos x = brush.clip.box.xMin; x < brush.clip.box.xMax; x++) {
            size_t at = index_in(painter->box, x, y);
            put(painter, &brush, x, y, tr_shade_compose(mode, source.layer[at], backdrop.layer[at]));
        }
    }
    free(source.layer);
    free(backdrop.layer);
}

// False if the table has no such glyph.
static bool paint_glyph(Painter *painter, Brush brush, uint32_t glyph) {
    TrFontBytes root = tr_paint_of_glyph(painter->table, glyph);
    if (root.size) {
        apply(painter, brush, root);
        return true;
    }
    unsigned count = hb_ot_color_glyph_get_layers(painter->font->face, glyph, 0, NULL, NULL);
    for (unsigned i = 0; i < count && painter->paints_left-- > 0; i++) {
        hb_ot_color_layer_t layer = {0};
        (void)hb_ot_color_glyph_get_layers(painter->font->face, glyph, i, &(unsigned){1}, &layer);
        Brush clipped = brush;
        uint8_t *coverage = clip_to_glyph(painter, &clipped, layer.glyph);
        if (coverage) {
            fill(painter, &clipped, tr_shader_of_color(painter->font, layer.color_index, 1, painter->ink));
        }
        free(coverage);
    }
    return count > 0;
}

static void apply(Painter *painter, Brush brush, TrFontBytes paint) {
    if (++brush.depth > MAX_DEPTH || painter->paints_left-- <= 0) {
        return;
    }
    uint32_t format = tr_paint_format(paint);
    if (format == TR_PAINT_LAYERS) {
        for (uint32_t i = 0; i < tr_font_u8(paint, 1); i++) {
            apply(painter, brush, tr_paint_layer(painter->table, tr_font_u32(paint, 2) + i));
        }
    } else if (format == TR_PAINT_CLIPPED) {
        uint8_t *coverage = clip_to_glyph(painter, &brush, tr_font_u16(paint, 4));
        if (coverage) {
            apply(painter, brush, tr_paint_follow(paint, 1));
        }
        free(coverage);
    } else if (format == TR_PAINT_OF_GLYPH) {
        (void)paint_glyph(painter, brush, tr_font_u16(paint, 1));
    } else if (format == TR_PAINT_COMPOSITE) {
        compose(painter, brush, paint);
    } else if (format >= TR_PAINT_TRANSFORM && format < TR_PAINT_COMPOSITE) {
        apply(painter, transformed(brush, tr_paint_matrix(paint)), tr_paint_follow(paint, 1));
    } else if (format >= TR_PAINT_SOLID && format <= TR_PAINT_SWEEP && brush.layer) {
        fill(painter, &brush, tr_shader_of_paint(painter->font, paint, painter->ink));
    }
}

bool tr_glyph_draw_painted(const TrFont *font, TrGlyphPose pose, TrGlyphPicture *picture) {
    Painter painter = {font, tr_font_table(font, "COLR"), pose.ink, .paints_left = MAX_PAINTS};
    if (!paint_glyph(&painter, (Brush){.matrix = tr_glyph_matrix(font, pose)}, pose.glyph)) {
        return false;
    }
    FT_BBox box = painter.box;
    FT_Pos side = greater(box.xMax - box.xMin, box.yMax - box.yMin);
    if (side > MAX_SIDE) {
        pose.size *= 0.99F * MAX_SIDE / (float)side;
        return pose.size >= 1 && tr_glyph_draw_painted(font, pose, picture);
    }
    if (is_empty(box)) {
        return true;
    }
    TrShade *layer = tr_alloc_zeroed(area_of(box), sizeof *layer);
    painter.paints_left = MAX_PAINTS;
    (void)paint_glyph(&painter, (Brush){layer, tr_glyph_matrix(font, pose), {box, NULL}, 0}, pose.glyph);
    *picture = tr_glyph_picture(box, pose.size, true);
    for (size_t i = 0; i < 4 * area_of(box); i++) {
        picture->pixels[i] = (uint8_t)roundf(glm_clamp_zo(layer[i / 4].parts[i % 4]) * 255);
    }
    free(layer);
    return true;
}
