// A page's keyboard, mouse, fingers and gamepads, injected into an engine as any host would.
#ifndef TR_PLATFORM_WEB_DEVICES_H
#define TR_PLATFORM_WEB_DEVICES_H

#include "platform/listener.h"
#include "platform/web/gamepads.h"

typedef struct TrWebDevices {
    TrWindowListener listener;
    TrWebGamepads gamepads;
    vec2s cursor; // as a share of the canvas
    int shape;    // of the cursor
    bool has_cursor, captured, full_screen;
} TrWebDevices;

void tr_web_devices_attach(TrWebDevices *devices, TrEngine *engine, TrWindowListener listener);
void tr_web_devices_detach(void);

// Handles the page's pending events. Unless `forward`, the engine hears of none and the cursor stays free.
void tr_web_devices_poll(TrWebDevices *devices, TrEngine *engine, bool forward);

#endif
