// A polygon is cut into level bands, and each pixel of a band finds its distance to the few edges that come near.
// So any outline gets a smooth border and a stroke that never overlaps itself, with no triangulation to go wrong.
#include "render/screen/marks.h"

enum { BAND_HEIGHT = 16 };

typedef struct Outline {
    const vec2s *points; // in pixels
    size_t count;
    float reach; // of the stroke and the smoothing
} Outline;

static void add_band(TrScreenBatch *batch, const Outline *outline, TrQuad quad, float top) {
    if (batch->edges.count + outline->count > TR_BATCH_MAX_EDGES) {
        tr_screen_batch_flush(batch);
    }
    size_t first = batch->edges.count;
    float left = batch->size.x;
    float right = 0;
    for (size_t i = 0; i < outline->count && batch->edges.count < TR_BATCH_MAX_EDGES; i++) {
        vec2s a = outline->points[i];
        vec2s b = outline->points[(i + 1) % outline->count];
        if (fmaxf(a.y, b.y) + outline->reach >= top && fminf(a.y, b.y) - outline->reach <= top + BAND_HEIGHT) {
            TR_PUSH(batch->edges, tr_vec4(a.x, a.y, b.x, b.y));
            left = fminf(left, fminf(a.x, b.x) - outline->reach);
            right = fmaxf(right, fmaxf(a.x, b.x) + outline->reach);
        }
    }
    left = floorf(fmaxf(left, 0));
    right = ceilf(fminf(right, batch->size.x));
    if (left < right) {
        quad.area = tr_rect(left, top, right - left, BAND_HEIGHT);
        quad.shape = tr_vec4((float)first, (float)(batch->edges.count - first), 0, 0);
        tr_screen_batch_add(batch, &quad);
    }
}

void tr_screen_add_polygon(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels) {
    TrQuad quad = {.to_pixels = TR_AFFINE_IDENTITY,
                   .kind = TR_QUAD_POLYGON,
                   .half_stroke = mark->half_stroke * sqrtf(fabsf(tr_affine_determinant(to_pixels))),
                   .fill = mark->fill,
                   .stroke = mark->stroke};
    vec2s *points = pass->canvas.points.items + mark->polygon.first;
    Outline outline = {points, mark->polygon.count, quad.half_stroke + 1};
    float top = pass->batch.size.y;
    float bottom = 0;
    for (size_t i = 0; i < outline.count; i++) {
        points[i] = tr_affine_point(to_pixels, points[i]);
        if (!isfinite(points[i].x + points[i].y + outline.reach)) {
            return;
        }
        top = fminf(top, points[i].y - outline.reach);
        bottom = fmaxf(bottom, points[i].y + outline.reach);
    }
    int end = (int)ceilf(fminf(bottom, pass->batch.size.y));
    for (int y = (int)fmaxf(top, 0); y < end; y += BAND_HEIGHT) {
        add_band(&pass->batch, &outline, quad, (float)y);
    }
}
