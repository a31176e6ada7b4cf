// Tables and graphs on a dark ground, the same share of the picture whatever a game's logical size.
#ifndef TR_APP_OVERLAY_PANEL_H
#define TR_APP_OVERLAY_PANEL_H

#include "app/overlay/frame_times.h"
#include "app/overlay/rows.h"

#include <troupe/canvas.h>

// A column down one side of the picture, filled from the top. Lengths are in logical units.
typedef struct TrPanel {
    TrCanvas *canvas;
    float unit; // one pixel of a 960 by 720 picture
    float x, y, width, bottom;
} TrPanel;

TrPanel tr_panel_left(TrCanvas *canvas);
TrPanel tr_panel_right(TrCanvas *canvas);

// How many rows a table can still have.
size_t tr_panel_room(const TrPanel *panel);

// Rows that there is no room for are counted in the last one.
void tr_panel_table(TrPanel *panel, const TrRow *rows, size_t count);

void tr_panel_graph(TrPanel *panel, const TrFrameTimes *times);

// One line along the bottom of the picture, under both columns.
void tr_panel_footer(TrCanvas *canvas, const char *text);

// A ring round a point of the picture.
void tr_panel_mark(const TrPanel *panel, vec2s point);

#endif
