// What the inspector's files share.
#ifndef TR_LIVE_INSPECTOR_PARTS_H
#define TR_LIVE_INSPECTOR_PARTS_H

#include "live/inspector/edits/edits.h"
#include "live/inspector/stage/stage.h"
#include "live/inspector/ui/events.h"
#include "live/inspector/ui/ui_pass.h"

// A number that only rises, and when it last did.
typedef struct TrNews {
    uint64_t count;
    double since;
} TrNews;

// It holds no pointer into the engine or the game from one turn to the next.
struct TrInspector {
    TrLive *live;
    TrUiEvents events;
    TrUiPass pass;
    bool has_ui;
    float scale; // pixels to a unit of the layout
    TrEdits edits;
    TrStage stage;
    TrNews version, message;

    TrSubject picked;
    bool reveals_picked;
    TrString search, filter; // of the outline, and of the open list of choices
    uint64_t adding;         // 1 more than the last id there was when an actor was added, until it has been picked

    // The angles that the last edited rotation was made of. Many give the same one, and a drag must keep to its own.
    versors rotation;
    double degrees[3];
};

void tr_inspector_pick(TrInspector *inspector, const TrObject *object);

// Each fills a panel. The first two need a world.
void tr_outline_show(TrInspector *inspector, TrLive *live);
void tr_details_show(TrInspector *inspector, TrLive *live);
void tr_toolbar_show(TrInspector *inspector, TrLive *live);
void tr_timeline_show(TrInspector *inspector, TrLive *live);

// Whatever there is to say, in a panel that hangs from `at`.
void tr_notices_show(const TrInspector *inspector, TrUiPoint at, float width);

// The same on the picture, with the hint, while the inspector is hidden.
void tr_notices_paint(TrCanvas *canvas, void *inspector);

// What the level calls an actor, or else its own `name`, or "".
const char *tr_actor_name(const TrLive *live, const TrActor *actor);

#endif
