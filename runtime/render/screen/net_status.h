#ifndef TR_RENDER_SCREEN_NET_STATUS_H
#define TR_RENDER_SCREEN_NET_STATUS_H

#include <troupe/canvas.h>

// Paints a line about hosting or joining at the top of the picture, while there is something to say.
void tr_net_status_paint(TrCanvas *canvas, void *unused);

#endif
