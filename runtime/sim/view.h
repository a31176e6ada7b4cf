#ifndef TR_SIM_VIEW_H
#define TR_SIM_VIEW_H

#include <troupe/view.h>

// Only the renderer reads these. All zeros is the plain picture.
typedef struct TrViewSettings {
    bool show_colliders;
} TrViewSettings;

#endif
