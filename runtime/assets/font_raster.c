// Fills a glyph's outline, with stb_truetype's rasteriser.
#include "assets/font.h"

#include <math.h>

// Compiled here since the packaged library keeps its assertions, which rounding alone can trip.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_assert(condition) ((void)0)
#define STBTT_malloc(size, user) ((void)(user), tr_alloc(size))
#define STBTT_free(memory, user) ((void)(user), free(memory))
#include <stb_truetype.h>

typedef TR_ARRAY(stbtt_vertex) Path;

static TrGlyphBox glyph_box(const TrFontData *data, TrGlyphPose pose) {
    const TrFont *font = (const TrFont *)data;
    TrOutline outline = {0};
    TrGlyphBox box = {0};
    if (tr_font_read_outline(font, pose.glyph, &outline) && outline.points.count) {
        TrOutlinePoint low = outline.points.items[0];
        TrOutlinePoint high = low;
        for (size_t i = 1; i < outline.points.count; i++) {
            TrOutlinePoint point = outline.points.items[i];
            low = (TrOutlinePoint){.x = fminf(low.x, point.x), .y = fminf(low.y, point.y)};
            high = (TrOutlinePoint){.x = fmaxf(high.x, point.x), .y = fmaxf(high.y, point.y)};
        }
        float scale = pose.size / font->units_per_em;
        box.x = (int)floorf(roundf(low.x) * scale + pose.shift);
        box.y = (int)floorf(-roundf(high.y) * scale);
        box.width = (int)ceilf(roundf(high.x) * scale + pose.shift) - box.x;
        box.height = (int)ceilf(-roundf(low.y) * scale) - box.y;
    }
    free(outline.points.items);
    return box;
}

static void add_step(Path *path, unsigned char type, TrOutlinePoint to, TrOutlinePoint control) {
    TR_PUSH(*path, (stbtt_vertex){.type = type,
                                  .x = (short)lroundf(to.x),
                                  .y = (short)lroundf(to.y),
                                  .cx = (short)lroundf(control.x),
                                  .cy = (short)lroundf(control.y)});
}

// Where the curve is once it has passed a point. Between two control points it passes through their middle.
static TrOutlinePoint after(TrOutlinePoint point, TrOutlinePoint next) {
    if (point.on_curve || next.on_curve) {
        return point.on_curve ? point : next;
    }
    return (TrOutlinePoint){.x = (point.x + next.x) / 2, .y = (point.y + next.y) / 2};
}

static void add_contour(Path *path, const TrOutlinePoint *points, size_t count) {
    add_step(path, STBTT_vmove, after(points[count - 1], points[0]), points[0]);
    for (size_t i = 0; i < count; i++) {
        add_step(path, points[i].on_curve ? STBTT_vline : STBTT_vcurve, after(points[i], points[(i + 1) % count]),
                 points[i]);
    }
}

static void rasterize(const TrFontData *data, TrGlyphPose pose, TrGlyphBox box, uint8_t *coverage, int stride) {
    const TrFont *font = (const TrFont *)data;
    TrOutline outline = {0};
    Path path = {0};
    if (tr_font_read_outline(font, pose.glyph, &outline)) {
        for (size_t i = 0, first = 0; i < outline.points.count; i++) {
            if (outline.points.items[i].ends_contour) {
                add_contour(&path, outline.points.items + first, i + 1 - first);
                first = i + 1;
            }
        }
        const float flatness_in_pixels = 0.1F;
        float scale = pose.size / font->units_per_em;
        stbtt__bitmap bitmap = {box.width, box.height, stride, coverage};
        stbtt_Rasterize(&bitmap, flatness_in_pixels, path.items, (int)path.count, scale, scale, pose.shift, 0, box.x,
                        box.y, 1, NULL);
    }
    free(path.items);
    free(outline.points.items);
}

void tr_font_add_rasterizer(TrFontData *data) {
    data->box = glyph_box;
    data->rasterize = rasterize;
}
