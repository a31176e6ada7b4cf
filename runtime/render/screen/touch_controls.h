// The look of the on-screen sticks and buttons.
#ifndef TR_RENDER_SCREEN_TOUCH_CONTROLS_H
#define TR_RENDER_SCREEN_TOUCH_CONTROLS_H

#include <troupe/canvas.h>

// For tr_screen_pass_paint. It paints nothing while the controls are not shown.
void tr_touch_controls_paint(TrCanvas *canvas, void *unused);

#endif
