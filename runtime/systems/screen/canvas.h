// A canvas records marks as plain data, for a renderer to draw.
#ifndef TR_SYSTEMS_SCREEN_CANVAS_H
#define TR_SYSTEMS_SCREEN_CANVAS_H

#include "base/memory.h"
#include "systems/screen/affine.h"

#include <troupe/canvas.h>

typedef enum TrMarkKind { TR_MARK_BOX, TR_MARK_POLYGON, TR_MARK_SPRITE, TR_MARK_TEXT } TrMarkKind;

// A box or a sprite is centred on its own origin. A circle and a line are boxes too.
typedef struct TrMark {
    TrMarkKind kind;
    TrAffine to_logical;
    TrColor fill, stroke; // each part from 0 to 1
    float half_stroke;
    bool clipped;
    TrRect clip; // in logical units; it cuts only what is upright
    union {
        struct {
            vec2s half;
            float radius;
        } box;
        struct {
            size_t first, count; // in the canvas's points
        } polygon;
        struct {
            vec2s half;
            TrAsset texture;
            TrRect region; // as a share of the texture
            bool pixelated;
        } sprite;
        struct {
            size_t first; // in the canvas's characters
            TrTextStyle style;
        } text;
    };
} TrMark;

// All zeros is empty. It keeps its memory from picture to picture.
struct TrCanvas {
    const TrEngine *engine;
    TrAffine to_logical;
    float opacity;
    bool clipped;
    TrRect clip; // for the marks that follow
    TR_ARRAY(TrMark) marks;
    TR_ARRAY(vec2s) points;
    TR_ARRAY(char) characters;
    TR_ARRAY(TrString) formatted;
    size_t formatted_in_use;
};

// Empties it, for opaque painting in logical units.
void tr_canvas_begin(TrCanvas *canvas, const TrEngine *engine);
void tr_canvas_free(TrCanvas *canvas);

void tr_canvas_styled_text(TrCanvas *canvas, const char *text, vec2s position, const TrTextStyle *style);

// The sprite with the region and the size that were left out filled in.
TrCanvasSprite_ tr_canvas_sprite_resolve(const TrEngine *engine, TrCanvasSprite_ sprite);

// A rectangle of negative width or height, turned the right way out.
TrRect tr_rect_normalized(TrRect rect);

// What is drawn of a corner radius: from 0 to half the shorter side.
float tr_corner_radius(vec2s half, float radius);

#endif
