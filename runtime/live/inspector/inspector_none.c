// The inspector of a build without one.
#include "live/inspector/inspector.h"

TrInspector *tr_inspector_open(TrLive *live) {
    (void)live;
    return NULL;
}

void tr_inspector_close(TrInspector *inspector) {
    (void)inspector;
}

void tr_inspector_draw(TrInspector *inspector, TrLive *live) {
    (void)inspector;
    tr_live_draw_game(live);
}

void tr_inspector_show_status(TrLive *live) {
    (void)live;
}
