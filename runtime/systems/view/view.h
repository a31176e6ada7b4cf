#ifndef TR_SYSTEMS_VIEW_VIEW_H
#define TR_SYSTEMS_VIEW_VIEW_H

#include "world/engine.h"

#include <troupe/view.h>

// Only the renderer reads these. All zeros is the plain picture.
typedef struct TrViewSettings {
    TrViewMode mode;
    bool show_colliders;
    bool aliased;
    bool skips_game_code; // no hook, canvas or diagnostic is called, since one has crashed
    TrDrawHook hook;
    void *hook_user;
} TrViewSettings;

typedef struct TrView {
    TrViewState state;
    TrViewSettings settings;
} TrView;

// Its actors are those that may be drawn.
extern const TrSystem tr_view_system;

static inline TrView *tr_view_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_view_system);
}

#endif
