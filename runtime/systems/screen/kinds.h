// The component classes that are drawn on the screen. A game's subclass is drawn as the built-in class that it extends.
#ifndef TR_SYSTEMS_SCREEN_KINDS_H
#define TR_SYSTEMS_SCREEN_KINDS_H

#include "systems/screen/canvas.h"

// What a component covers, in its own space: `core` grown all round by `radius`, or else a polygon.
typedef struct TrOutline {
    TrRect core;
    float radius;                // of a polygon, half the width of its stroke
    const TrList_vec2s *polygon; // NULL for a rectangle
} TrOutline;

// Each function is given only components of its own class.
typedef struct TrScreenKind {
    // The canvas already has the component's placement and opacity.
    void (*paint)(TrCanvas *canvas, TrScreenComponent *component);
    // For tr_screen_bounds and tr_screen_contains, which also work with no window.
    TrOutline (*outline)(const TrScreenComponent *component);
} TrScreenKind;

// Each line names a class, and the TrScreenKind that its file defines.
#define TR_SCREEN_KINDS(KIND)                      \
    KIND(TrCanvasComponent, tr_screen_kind_canvas) \
    KIND(TrMenuComponent, tr_screen_kind_canvas)   \
    KIND(TrShapeComponent, tr_screen_kind_shape)   \
    KIND(TrSpriteComponent, tr_screen_kind_sprite) \
    KIND(TrTextComponent, tr_screen_kind_text)

#define TR_DECLARE_SCREEN_KIND(T, kind) extern const TrScreenKind kind;
TR_SCREEN_KINDS(TR_DECLARE_SCREEN_KIND)

// NULL for a class that extends ScreenComponent itself, which draws nothing and covers nothing.
const TrScreenKind *tr_screen_kind_of(const TrScreenComponent *component);

// A rectangle of this size, with the point `anchor` of it, from (0, 0) to (1, 1), at the origin.
static inline TrRect tr_screen_anchored(vec2s size, vec2s anchor) {
    return tr_rect_normalized(tr_rect(-anchor.x * size.x, -anchor.y * size.y, size.x, size.y));
}

#endif
