#include "live/inspector/inspector.h"

#include "app/overlay/overlay.h"
#include "assets/decoders.h"
#include "live/inspector/parts.h"
#include "os/host_time.h"
#include "platform/window_frame.h"
#include "world/engine.h"

#include <troupe/troupe.h>

// In units of the layout.
static const float OUTLINE_WIDTH = 210, DETAILS_WIDTH = 370, MARGIN = 8;

TrInspector *tr_inspector_open(TrLive *live) {
    TrInspector *inspector = tr_alloc_zeroed(1, sizeof *inspector);
    inspector->live = live;
    inspector->stage = (TrStage){.snap = {[TR_TOOL_MOVE] = 0.5, [TR_TOOL_TURN] = 15, [TR_TOOL_SCALE] = 0.25}};
    tr_ui_events_attach(&inspector->events);
    return inspector;
}

void tr_inspector_close(TrInspector *inspector) {
    if (!inspector) {
        return;
    }
    if (inspector->has_ui) {
        tr_ui_pass_free(&inspector->pass);
        tr_ui_close();
    }
    tr_ui_events_detach(&inspector->events);
    tr_edits_free(&inspector->edits);
    tr_string_free(&inspector->search);
    tr_string_free(&inspector->filter);
    free(inspector);
}

void tr_inspector_pick(TrInspector *inspector, const TrObject *object) {
    const TrActor *actor = tr_actor_behind(object);
    inspector->picked = tr_subject_of(actor ? tr_as(TrObject, actor) : object);
    inspector->reveals_picked = true;
}

// Its font takes a moment to draw, which a game that is never inspected is spared.
static void open_ui(TrInspector *inspector) {
    glfwGetWindowContentScale(inspector->events.window, &inspector->scale, NULL);
    inspector->scale = glm_clamp(inspector->scale, 1, 3);
    tr_ui_pass_init(&inspector->pass, tr_ui_open(tr_builtin_font_bytes, tr_builtin_font_size, inspector->scale));
    inspector->has_ui = true;
}

static void note(TrNews *news, uint64_t count) {
    if (news->count != count) {
        *news = (TrNews){count, tr_host_seconds()};
    }
}

// The free camera takes the game's place only while the picture is drawn.
static void draw_game(TrInspector *inspector, TrLive *live, TrWorld *world) {
    TrOverlay *overlay = tr_live_overlay(live);
    TrOverlayPainter usual = overlay->above;
    overlay->above = (TrOverlayPainter){inspector->events.open ? NULL : tr_notices_paint, inspector};
    TrCamera *camera = inspector->events.open && inspector->stage.camera.on ? tr_world_camera(world) : NULL;
    if (camera) {
        TrCamera own = *camera;
        *camera = tr_free_camera_view(&inspector->stage.camera, &own);
        tr_live_draw_game(live);
        *camera = own;
    } else {
        tr_live_draw_game(live);
    }
    overlay->above = usual;
}

static void pick_added_actor(TrInspector *inspector, TrLive *live, TrWorld *world) {
    if (inspector->edits.message_is_bad && !inspector->edits.unanswered) {
        inspector->adding = 0;
    }
    if (!inspector->adding || world->state.last_id < inspector->adding) {
        return;
    }
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        if (actor->id >= inspector->adding && tr_live_placement_of(live, actor) >= 0) {
            tr_inspector_pick(inspector, tr_as(TrObject, actor));
            inspector->adding = 0;
            break;
        }
    }
}

static void show_panels(TrInspector *inspector, TrLive *live, TrWorld *world) {
    TrUiPoint size = inspector->events.input.size;
    float margin = MARGIN * inspector->scale, left = margin, right = size.x - margin;
    if (world) {
        left += tr_ui_side_panel("outline", false, OUTLINE_WIDTH * inspector->scale);
        tr_outline_show(inspector, live);
        tr_ui_panel_end();
        right -= tr_ui_side_panel("details", true, DETAILS_WIDTH * inspector->scale);
        tr_details_show(inspector, live);
        tr_ui_panel_end();
    }
    TrUiPoint bar = {fmaxf(right - left, 1), 0};
    tr_ui_panel("toolbar", (TrUiPoint){left, margin}, (TrUiPoint){0, 0}, bar);
    tr_toolbar_show(inspector, live);
    float below = tr_ui_panel_end() + 2 * margin;
    tr_ui_panel("timeline", (TrUiPoint){left, size.y - margin}, (TrUiPoint){0, 1}, bar);
    tr_timeline_show(inspector, live);
    tr_ui_panel_end();
    tr_notices_show(inspector, (TrUiPoint){left, below}, bar.x);
}

static void show(TrInspector *inspector, TrLive *live) {
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    TrStage *stage = &inspector->stage;
    const TrUiInput *input = &inspector->events.input;
    if (!tr_ui_is_held() && !stage->drag.pressed) {
        inspector->edits.gesture++;
    }
    tr_ui_begin(input);
    if (world) {
        stage->lens.camera = tr_free_camera_view(&stage->camera, tr_world_camera(world));
        stage->lens.picture =
            tr_letterbox_fit(tr_engine_screen_size(world->engine), (int)input->size.x, (int)input->size.y);
        pick_added_actor(inspector, live, world);
    }
    if (world && stage->lens.picture.width > 0) {
        tr_stage_turn(inspector, live);
    }
    show_panels(inspector, live, world);
    inspector->events.owns_keys = tr_ui_is_typing() || tr_ui_is_held();
    tr_ui_pass_draw(&inspector->pass, input->size);
}

void tr_inspector_draw(TrInspector *inspector, TrLive *live) {
    if (!inspector) {
        tr_live_draw_game(live);
        return;
    }
    // First, since the host may keep a change by hand as it draws, and must not keep the free camera with it.
    draw_game(inspector, live, tr_engine_world(tr_live_engine(live)));
    if (inspector->stage.drag.pressed && !inspector->events.open) {
        tr_edits_cancel(&inspector->edits, live);
        inspector->stage.drag.pressed = false;
    }
    tr_edits_turn(&inspector->edits, live);
    if (inspector->version.count != tr_live_version(live)) {
        tr_window_frame_dress(inspector->events.window, tr_live_engine(live));
    }
    note(&inspector->version, tr_live_version(live));
    note(&inspector->message, inspector->edits.messages);
    if (inspector->events.open) {
        if (!inspector->has_ui) {
            open_ui(inspector);
        }
        tr_ui_events_advance(&inspector->events);
        show(inspector, live);
    }
}
