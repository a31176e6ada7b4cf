#ifndef TR_SYSTEMS_VIEW_VIEW_H
#define TR_SYSTEMS_VIEW_VIEW_H

#include <troupe/view.h>

// Only the renderer reads these. All zeros is the plain picture.
typedef struct TrViewSettings {
    TrViewMode mode;
    bool show_colliders;
    bool aliased;
    TrDrawHook hook;
    void *hook_user;
} TrViewSettings;

#endif
