// Draws the interface with OpenGL.
#ifndef TR_LIVE_INSPECTOR_UI_UI_PASS_H
#define TR_LIVE_INSPECTOR_UI_UI_PASS_H

#include "live/inspector/ui/ui.h"

typedef struct TrUiPass {
    unsigned program, font, vertex_array, buffers[2];
} TrUiPass;

void tr_ui_pass_init(TrUiPass *pass, TrUiFont font);
void tr_ui_pass_free(TrUiPass *pass);

// Ends the interface's frame, and draws it over the window.
void tr_ui_pass_draw(const TrUiPass *pass, TrUiPoint size);

#endif
