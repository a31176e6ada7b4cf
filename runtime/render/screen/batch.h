// Gathers quads of every kind into one draw call. Only a change of sprite texture, or running out of room, ends one.
#ifndef TR_RENDER_SCREEN_BATCH_H
#define TR_RENDER_SCREEN_BATCH_H

#include "base/memory.h"
#include "render/gl.h"
#include "render/renderer.h"
#include "systems/screen/affine.h"

// shaders/screen_fragment.glsl has the same numbers.
typedef enum TrQuadKind { TR_QUAD_BOX, TR_QUAD_POLYGON, TR_QUAD_GLYPH, TR_QUAD_SPRITE } TrQuadKind;

// What the texture of edges holds.
enum { TR_BATCH_MAX_EDGES = 65536 };

// shaders/screen_vertex.glsl reads it.
typedef struct TrQuad {
    TrAffine to_pixels;
    float kind, half_stroke;
    TrRect area; // what is rasterised, in the quad's own space
    // A box: half its size, and its corners' radius. A polygon: its first edge, and how many.
    // A sprite: half its size, whether its border is smoothed, and whether it is pixelated.
    vec4s shape;
    TrRect region;        // a glyph's texels, or a sprite's share of its texture
    TrColor fill, stroke; // straight alpha
} TrQuad;

typedef struct TrScreenBatch {
    GLuint program, vertex_array, quad_buffer, edge_texture;
    GLuint glyphs, sprite;
    TR_ARRAY(TrQuad) quads;
    TR_ARRAY(vec4s) edges; // of polygons: both ends, in pixels
    vec2s size;            // of the picture, in pixels
    bool clipped;
    TrRect clip; // in pixels, for the upright quads that follow
    TrRenderStats *stats;
} TrScreenBatch;

bool tr_screen_batch_init(TrScreenBatch *batch, GLuint glyphs, char *why, size_t why_size);
void tr_screen_batch_free(TrScreenBatch *batch);

// Sets the state for drawing into the current viewport, which is of this size.
void tr_screen_batch_begin(TrScreenBatch *batch, vec2s size, TrRenderStats *stats);
void tr_screen_batch_end(TrScreenBatch *batch);

// Whether any of an area, in pixels, is in the picture. False if it is not finite.
bool tr_screen_batch_sees(const TrScreenBatch *batch, TrRect area);

// Leaves out a quad that is not in the picture.
void tr_screen_batch_add(TrScreenBatch *batch, const TrQuad *quad);

void tr_screen_batch_use_sprite(TrScreenBatch *batch, GLuint texture);
void tr_screen_batch_flush(TrScreenBatch *batch);

#endif
