// The diagnostics overlay: what it remembers, how it is steered, and how it is painted.
#ifndef TR_APP_OVERLAY_OVERLAY_H
#define TR_APP_OVERLAY_OVERLAY_H

#include "app/overlay/frame_times.h"
#include "net/session/session.h"

#include <troupe/keys.h>
#include <troupe/maths.h>

typedef struct TrOverlayPainter {
    void (*paint)(TrCanvas *canvas, void *user);
    void *user;
} TrOverlayPainter;

// All zeros is a good start. Whether it is shown is a setting of the engine.
typedef struct TrOverlay {
    TrFrameTimes times;
    TrFrameTimes draw_times;        // of submitting a window's pictures
    uint64_t draw_calls, triangles; // of the picture beneath
    uint64_t inspected;             // an actor's id, or 0
    uint64_t picked_in;             // how many levels had opened when it was picked; 0 if the id holds in any level
    int page;                       // of the actor's rows; it wraps round
    TrOverlayPainter above;         // a host's own, painted whether or not the overlay is shown
    bool is_networked;
    TrSessionStatus net; // but for its text
} TrOverlay;

// A key that works while the overlay is shown, unless the game has bound it.
typedef struct TrOverlayKey {
    TrKey key;
    const char *name, *help;
} TrOverlayKey;

enum { TR_OVERLAY_KEY_COUNT = 8 };
extern const TrOverlayKey tr_overlay_keys[TR_OVERLAY_KEY_COUNT];

bool tr_overlay_may_use(const TrEngine *engine, TrKey key);

// These only listen: the game hears of every key and click as well.
void tr_overlay_press(TrOverlay *overlay, TrEngine *engine, TrKey key);
void tr_overlay_click(TrOverlay *overlay, TrEngine *engine, vec2s point);

// The id that is being inspected in the open level, or 0.
uint64_t tr_overlay_inspected(const TrOverlay *overlay, const TrEngine *engine);

typedef struct TrOverlayScene {
    const TrOverlay *overlay;
    TrEngine *engine;
} TrOverlayScene;

// `user` is a TrOverlayScene.
void tr_overlay_paint(TrCanvas *canvas, void *user);

#endif
