// The tools above the picture and the timeline below it, with their keys.
#include "live/inspector/parts.h"

#include <troupe/troupe.h>

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *label, *tip, *snap_format;
} TOOLS[TR_TOOL_COUNT] = {
    {"Move", "Ctrl-1. Drag an arrow, or the actor itself.", "%g"},
    {"Turn", "Ctrl-2. Drag a ring.", "%g°"},
    {"Scale", "Ctrl-3. Drag an axis, or the centre for all three.", "%g"},
};

static bool button(const char *label, bool lit, const char *tip) {
    bool pressed = tr_ui_button(label, lit);
    tr_ui_tip(tip);
    return pressed;
}

static bool next_button(const char *label, bool lit, const char *tip) {
    tr_ui_flow(label);
    return button(label, lit, tip);
}

static bool shortcut(const TrInspector *inspector, int key) {
    return tr_ui_pressed(key) && tr_ui_control_held(&inspector->events.input) && !tr_ui_is_typing() &&
           !inspector->stage.drag.pressed;
}

static void show_tools(TrInspector *inspector) {
    TrStage *stage = &inspector->stage;
    for (int tool = 0; tool < TR_TOOL_COUNT; tool++) {
        if ((tool ? next_button : button)(TOOLS[tool].label, (int)stage->tool == tool, TOOLS[tool].tip) ||
            shortcut(inspector, GLFW_KEY_1 + tool)) {
            stage->tool = (TrTool)tool;
        }
    }
    stage->snaps ^= next_button("Snap", stage->snaps, "Holding Ctrl during a drag does the opposite.");
    if (stage->snaps) {
        tr_ui_flow("0.000");
        tr_ui_next_width(48 * inspector->scale);
        tr_ui_number(&stage->snap[stage->tool], 0.01, 0.001, 1000, TOOLS[stage->tool].snap_format);
    }
}

void tr_toolbar_show(TrInspector *inspector, TrLive *live) {
    TrStage *stage = &inspector->stage;
    TrEdits *edits = &inspector->edits;
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    show_tools(inspector);
    if (next_button("Free camera", stage->camera.on,
                    "Hold the right button to look, and fly with W, A, S, D, Q, E and Shift. The middle button "
                    "slides, and the wheel zooms.")) {
        if (stage->camera.on) {
            stage->camera.on = false;
        } else if (world) {
            tr_free_camera_start(&stage->camera, world, &stage->lens);
        }
    }
    tr_ui_disable(edits->done == 0);
    edits->owed -= next_button("↶ Undo", false, "Ctrl-Z");
    tr_ui_disable_end();
    tr_ui_disable(edits->done == edits->steps.count);
    edits->owed += next_button("↷ Redo", false, "Ctrl-Y");
    tr_ui_disable_end();
    const bool *keys = inspector->events.input.keys;
    edits->owed += shortcut(inspector, GLFW_KEY_Y);
    if (shortcut(inspector, GLFW_KEY_Z)) {
        edits->owed += keys[GLFW_KEY_LEFT_SHIFT] || keys[GLFW_KEY_RIGHT_SHIFT] ? 1 : -1;
    }
    bool building = tr_live_status(live).building;
    tr_ui_flow("F12 hides this");
    tr_ui_label(building ? TR_UI_ACCENT : TR_UI_DIM, building ? " Building…" : " F12 hides this");
}

void tr_timeline_show(TrInspector *inspector, TrLive *live) {
    TrLiveTimeline timeline = tr_live_timeline(live);
    bool stands = timeline.paused || *tr_live_status(live).crash;
    if (button(stands ? "▶ Play  ###pause" : "❚❚ Pause###pause", stands, "F7") || tr_ui_pressed(TR_PAUSE_KEY)) {
        tr_live_pause(live, !stands);
    }
    if (next_button("Step", false, "F8. Runs one frame.") || tr_ui_pressed(TR_STEP_KEY)) {
        tr_live_step(live);
    }
    if (next_button("↻ Run again", timeline.repeating,
                    "F9. Plays these seconds again, from where you scrubbed to, with the same input and the present "
                    "code and values.") ||
        tr_ui_pressed(TR_AGAIN_KEY)) {
        tr_live_run_again(live);
    }
    int span = (int)(timeline.last - timeline.first), at = (int)(timeline.shown - timeline.first);
    char text[64];
    int length = snprintf(text, sizeof text, "frame %" PRIu64, tr_engine_frame(tr_live_engine(live)));
    if (at < span) {
        (void)snprintf(text + length, sizeof text - (size_t)length, "  ·  %.2f s ago",
                       timeline.seconds * (span - at) / span);
    }
    if (tr_ui_room() > 400 * inspector->scale) {
        tr_ui_same_line();
    }
    if (tr_ui_slider(&at, span, text)) {
        tr_live_scrub(live, timeline.first + (uint64_t)at);
    }
    tr_ui_tip("Drag to go back through the last seconds.");
}
