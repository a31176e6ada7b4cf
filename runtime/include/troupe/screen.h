// Where screen components lie, for menus and layout. The answers are the same with or without a window.
// Logical units have their origin at the top left, with y down.
#ifndef TR_SCREEN_H
#define TR_SCREEN_H

#include <troupe/object.h>

/// An upright rectangle, from its top left corner.
typedef struct TrRect {
    float x, y, width, height;
} TrRect;

/// A rectangle from its parts.
static inline TrRect tr_rect(float x, float y, float width, float height) {
    return (TrRect){x, y, width, height};
}

/// The top and left edges are inside and the others are not, so neighbours share no point.
static inline bool tr_rect_contains(TrRect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}

/// The upright rectangle around a screen component as it is placed, turned and scaled, whether or not it is shown.
#define tr_screen_bounds(component) tr_screen_bounds_(TR_UP_CONST_(TrScreenComponent, component))

/// `bool tr_screen_contains(component, point)`: whether it is alive, enabled, visible and over a logical point.
/// A shape counts by its figure and its stroke; the others by their own rectangle, turned with them.
#define tr_screen_contains(component, ...) tr_screen_contains_(TR_UP_CONST_(TrScreenComponent, component), __VA_ARGS__)

/// `tr_actor_set_seat(actor, seat)`: sets the `seat` of each screen component that the actor has, so that in a
/// networked game only that seat sees them, and if it is a menu works it. TR_EVERY_SEAT gives them back to all.
#define tr_actor_set_seat(actor, seat) tr_actor_set_seat_(TR_UP_(TrActor, actor), seat)

/// The width of the longest line and the height of all lines, in logical units, as wrapped and with the outline.
vec2s tr_engine_measure_text(const TrEngine *engine, const char *text, TrTextStyle style);

void tr_actor_set_seat_(TrActor *actor, int seat);
TrRect tr_screen_bounds_(const TrScreenComponent *component);
bool tr_screen_contains_(const TrScreenComponent *component, vec2s point);

#endif
