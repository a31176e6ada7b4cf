// Errors, crashes, notes and the driver's answers.
#include "app/overlay/overlay.h"
#include "live/inspector/parts.h"
#include "os/host_time.h"

#include <troupe/canvas.h>

#include <stdio.h>
#include <string.h>

enum { MOST_NOTICES = 4, MOST_LINES = 12, MOST_BYTES = 1200 };

// How long what is no error stays in a window, in seconds.
static const double BRIEFLY = 4, AWHILE = 12;

static const TrColor GROUND = {0.07F, 0.08F, 0.11F, 0.94F};

typedef struct Notice {
    const char *title;
    uint32_t color;
    char text[MOST_BYTES + sizeof "\n…"];
} Notice;

typedef struct Notices {
    Notice items[MOST_NOTICES];
    size_t count;
} Notices;

// A caret under a line of code would point at the wrong place in this font. A hint that follows it is kept.
static void drop_carets(char *text) {
    char *kept = text;
    while (*text) {
        const char *bar = text + 1 + strspn(text + 1, " ");
        bool is_caret = *text == '\n' && *bar == '|';
        size_t length = is_caret ? (size_t)(bar + 1 - text) + strspn(bar + 1, " ^~") : 1;
        if (!is_caret || (text[length] && text[length] != '\n')) {
            *kept++ = *text;
        }
        text += length;
    }
    *kept = '\0';
}

// The terminal has the whole of a text that is cut here.
static void add(Notices *notices, const char *title, uint32_t color, const char *text) {
    size_t length = 0;
    for (int lines = 0; text[length] && length < MOST_BYTES && (lines += text[length] == '\n') < MOST_LINES;) {
        length++;
    }
    bool is_cut = text[length + strspn(text + length, "\n")];
    while (length && ((text[length] & 0xC0) == 0x80 || text[length - 1] == '\n')) {
        length--;
    }
    if (length) {
        Notice *notice = &notices->items[notices->count++];
        *notice = (Notice){.title = title, .color = color};
        (void)snprintf(notice->text, sizeof notice->text, "%.*s%s", (int)length, text, is_cut ? "\n…" : "");
        drop_carets(notice->text);
    }
}

static void add_status(Notices *notices, const TrLive *live, bool with_notes) {
    TrLiveStatus status = tr_live_status(live);
    add(notices, "The game is held at its last good frame", TR_UI_BAD, status.crash);
    add(notices, "The last edit was not taken in", TR_UI_BAD, status.error);
    add(notices, "Notes on the last edit", TR_UI_ACCENT, with_notes ? status.notes : "");
}

static void add_news(Notices *notices, const TrInspector *inspector) {
    double now = tr_host_seconds();
    bool is_bad = inspector->edits.message_is_bad;
    add_status(notices, inspector->live, now < inspector->version.since + AWHILE);
    if (now < inspector->message.since + (is_bad ? AWHILE : BRIEFLY)) {
        add(notices, NULL, is_bad ? TR_UI_BAD : TR_UI_GOOD, tr_str(inspector->edits.message));
    }
}

void tr_notices_show(const TrInspector *inspector, TrUiPoint at, float width) {
    Notices notices = {0};
    add_news(&notices, inspector);
    if (!notices.count) {
        return;
    }
    tr_ui_panel("notices", at, (TrUiPoint){0, 0}, (TrUiPoint){width, 0});
    for (const Notice *notice = notices.items; notice < notices.items + notices.count; notice++) {
        if (notice->title) {
            tr_ui_paragraph(notice->color, notice->title);
        }
        tr_ui_paragraph(notice->title ? TR_UI_PLAIN : notice->color, notice->text);
    }
    tr_ui_panel_end();
}

// One pixel of a 960 by 720 picture.
static float unit_of(const TrCanvas *canvas) {
    return fminf(tr_canvas_size(canvas).x / 960, tr_canvas_size(canvas).y / 720);
}

static void paint(TrCanvas *canvas, const Notices *notices) {
    float unit = unit_of(canvas), margin = 14 * unit, size = 17 * unit, y = margin;
    float width = tr_canvas_size(canvas).x - 2 * margin, wrap = width - 2 * margin;
    for (const Notice *notice = notices->items; notice < notices->items + notices->count; notice++) {
        TrColor color = tr_rgb(notice->color >> 8);
        float title = notice->title ? 1.6F * size : 0;
        float height = title + tr_canvas_measure_text(canvas, notice->text, .size = size, .wrap_width = wrap).y;
        tr_canvas_rect(canvas, tr_rect(margin, y, width, height + 2 * margin), .fill = GROUND, .stroke = color,
                       .stroke_width = 2 * unit, .corner_radius = 6 * unit);
        tr_canvas_text(canvas, tr_str(notice->title), tr_vec2(2 * margin, y + margin), .size = size, .color = color,
                       .baseline = TR_BASELINE_TOP, .weight = 700);
        tr_canvas_text(canvas, notice->text, tr_vec2(2 * margin, y + margin + title), .size = size, .wrap_width = wrap,
                       .baseline = TR_BASELINE_TOP);
        y += height + 3 * margin;
    }
}

static void paint_hint(TrCanvas *canvas, const char *text) {
    float unit = unit_of(canvas), size = 14 * unit, padding = 6 * unit;
    vec2s box = glms_vec2_adds(tr_canvas_measure_text(canvas, text, .size = size), 2 * padding);
    vec2s corner = glms_vec2_subs(glms_vec2_sub(tr_canvas_size(canvas), box), padding);
    tr_canvas_rect(canvas, tr_rect(corner.x, corner.y, box.x, box.y), .fill = GROUND, .corner_radius = 4 * unit);
    tr_canvas_text(canvas, text, glms_vec2_adds(corner, padding), .size = size, .baseline = TR_BASELINE_TOP,
                   .color = tr_rgb(TR_UI_PLAIN >> 8));
}

void tr_notices_paint(TrCanvas *canvas, void *inspector) {
    const TrLive *live = ((const TrInspector *)inspector)->live;
    Notices notices = {0};
    add_news(&notices, inspector);
    paint(canvas, &notices);
    const char *state = tr_live_status(live).building   ? "Building… · "
                        : tr_live_timeline(live).paused ? "Paused · "
                                                        : "";
    paint_hint(canvas, tr_canvas_format(canvas, "%sF12 opens the inspector", state));
}

static void paint_status(TrCanvas *canvas, void *live) {
    Notices notices = {0};
    add_status(&notices, live, true);
    paint(canvas, &notices);
}

void tr_inspector_show_status(TrLive *live) {
    tr_live_overlay(live)->above = (TrOverlayPainter){paint_status, live};
}
