// The inspector, as the host's loop calls it. It exists only with a window, whose context is current in every call.
#ifndef TR_LIVE_INSPECTOR_INSPECTOR_H
#define TR_LIVE_INSPECTOR_INSPECTOR_H

#include "live/live.h"

typedef struct TrInspector TrInspector;

// Just after the window has opened, and just before it closes. Every call takes NULL, which a failed open gives.
TrInspector *tr_inspector_open(TrLive *live);
void tr_inspector_close(TrInspector *inspector);

// Once, with or without a window: has errors, crashes and notes painted over each screenshot.
void tr_inspector_show_status(TrLive *live);

// Each turn, after the frames. It calls tr_live_draw_game, and draws over that; the host then shows the picture.
void tr_inspector_draw(TrInspector *inspector, TrLive *live);

#endif
