#include "app/overlay/panel.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// In pixels of a 960 by 720 picture, which TrPanel's `unit` scales to the game's size.
enum { MARGIN = 8, PADDING = 8, GAP = 4, LINE = 17, TEXT = 13, INDENT = 10, GRAPH = 56, LEFT = 280, RIGHT = 360 };

static const TrColor GROUND = {0.04F, 0.05F, 0.07F, 0.86F};
static const TrColor NAME = {0.66F, 0.71F, 0.78F, 1};
static const TrColor VALUE = {1, 1, 1, 1};
static const TrColor ACCENT = {1, 0.8F, 0.3F, 1};
static const TrColor GOOD = {0.35F, 0.8F, 0.5F, 1};
static const TrColor BAD = {0.95F, 0.35F, 0.3F, 1};

static const double TARGET_SECONDS = 1.0 / 60;

TrPanel tr_panel_left(TrCanvas *canvas) {
    vec2s size = tr_canvas_size(canvas);
    float unit = fminf(size.x / 960, size.y / 720);
    return (TrPanel){canvas, unit, MARGIN * unit, MARGIN * unit, LEFT * unit, size.y - (LINE + 2 * MARGIN) * unit};
}

TrPanel tr_panel_right(TrCanvas *canvas) {
    TrPanel panel = tr_panel_left(canvas);
    panel.width = RIGHT * panel.unit;
    panel.x = tr_canvas_size(canvas).x - panel.x - panel.width;
    return panel;
}

size_t tr_panel_room(const TrPanel *panel) {
    return (size_t)fmaxf(((panel->bottom - panel->y) / panel->unit - 2 * PADDING) / LINE, 0);
}

// Paints the ground for a block of this inner height, moves below it, and gives the top left of its inside.
static vec2s open_block(TrPanel *panel, float height) {
    float unit = panel->unit;
    vec2s inside = tr_vec2(panel->x + PADDING * unit, panel->y + PADDING * unit);
    height += 2 * PADDING * unit;
    tr_canvas_rect(panel->canvas, tr_rect(panel->x, panel->y, panel->width, height), .fill = GROUND,
                   .corner_radius = GAP * unit);
    panel->y += height + GAP * unit;
    return inside;
}

static float width_of(const TrPanel *panel, const char *text) {
    return tr_canvas_measure_text(panel->canvas, text, .size = TEXT * panel->unit).x;
}

// Cuts the text to fit, and gives the width that it took.
static float write_within(const TrPanel *panel, const char *text, vec2s at, float room, TrColor color,
                          TrTextAlign align) {
    char cut[TR_ROW_TEXT_SIZE + sizeof "…"];
    const char *shown = text;
    for (size_t length = strlen(text); length > 0 && width_of(panel, shown) > room; shown = cut) {
        length = tr_row_text_without_last(text, length);
        (void)snprintf(cut, sizeof cut, "%.*s…", (int)length, text);
    }
    tr_canvas_text(panel->canvas, shown, at, .size = TEXT * panel->unit, .color = color, .align = align,
                   .baseline = TR_BASELINE_MIDDLE);
    return width_of(panel, shown);
}

static void write_row(const TrPanel *panel, const TrRow *row, vec2s corner) {
    float unit = panel->unit;
    float left = corner.x + (float)row->depth * INDENT * unit;
    float right = panel->x + panel->width - PADDING * unit;
    float y = corner.y + LINE * unit / 2;
    float name_room = fmaxf((right - left) / 2, right - left - width_of(panel, row->value) - PADDING * unit);
    left += write_within(panel, row->name, tr_vec2(left, y), name_room, row->heading ? ACCENT : NAME, TR_ALIGN_LEFT);
    write_within(panel, row->value, tr_vec2(right, y), right - left - GAP * unit, row->heading ? ACCENT : VALUE,
                 TR_ALIGN_RIGHT);
}

void tr_panel_table(TrPanel *panel, const TrRow *rows, size_t count) {
    size_t room = tr_panel_room(panel);
    size_t shown = count < room ? count : room;
    if (shown == 0) {
        return;
    }
    TrRow rest = {.name = "…"};
    (void)snprintf(rest.value, sizeof rest.value, "%zu more", count - shown + 1);
    vec2s corner = open_block(panel, (float)shown * LINE * panel->unit);
    for (size_t i = 0; i < shown; i++) {
        write_row(panel, i + 1 == shown && shown < count ? &rest : &rows[i], corner);
        corner.y += LINE * panel->unit;
    }
}

// The latest frame is on the right. The line, half way up, is the target.
void tr_panel_graph(TrPanel *panel, const TrFrameTimes *times) {
    float height = GRAPH * panel->unit;
    float width = panel->width - 2 * PADDING * panel->unit;
    float bar = width / TR_FRAME_TIMES_KEPT;
    vec2s corner = open_block(panel, height);
    for (size_t age = 0; age < times->count; age++) {
        double frames = tr_frame_times_at(times, age) / TARGET_SECONDS;
        float tall = fmaxf(height * (float)fmin(frames / 2, 1), panel->unit);
        TrRect area = tr_rect(corner.x + width - (float)(age + 1) * bar, corner.y + height - tall, bar, tall);
        tr_canvas_rect(panel->canvas, area, .fill = frames < 1.2 ? GOOD : frames < 2 ? ACCENT : BAD);
    }
    vec2s middle = tr_vec2(corner.x, corner.y + height / 2);
    tr_canvas_line(panel->canvas, middle, tr_vec2(middle.x + width, middle.y), .color = NAME, .width = panel->unit);
    write_within(panel, "16.7 ms", tr_vec2(middle.x, middle.y - LINE * panel->unit / 2), width, VALUE, TR_ALIGN_LEFT);
}

void tr_panel_footer(TrCanvas *canvas, const char *text) {
    TrPanel panel = tr_panel_left(canvas);
    float unit = panel.unit;
    TrRect area =
        tr_rect(panel.x, panel.bottom + GAP * unit, width_of(&panel, text) + 2 * PADDING * unit, (LINE + GAP) * unit);
    tr_canvas_rect(canvas, area, .fill = GROUND, .corner_radius = GAP * unit);
    vec2s at = tr_vec2(panel.x + PADDING * unit, panel.bottom + (GAP + (LINE + GAP) / 2.0F) * unit);
    write_within(&panel, text, at, INFINITY, NAME, TR_ALIGN_LEFT);
}

void tr_panel_mark(const TrPanel *panel, vec2s point) {
    tr_canvas_circle(panel->canvas, point, TEXT * panel->unit, .stroke = GROUND, .stroke_width = GAP * panel->unit);
    tr_canvas_circle(panel->canvas, point, TEXT * panel->unit, .stroke = ACCENT, .stroke_width = 2 * panel->unit);
}
