// What the overlay says. Each section of the left column is a function that adds rows.
#include "app/overlay/actor_rows.h"
#include "app/overlay/overlay.h"
#include "app/overlay/panel.h"
#include "app/overlay/pick.h"
#include "engine/runner.h"
#include "world/engine.h"

#include <troupe/diagnostics.h>
#include <troupe/troupe.h>

#include <inttypes.h>
#include <stdio.h>

static const char *const VIEW_MODE_NAMES[] = {[TR_VIEW_SHADED] = "shaded",
                                              [TR_VIEW_WIREFRAME] = "wireframe",
                                              [TR_VIEW_UNLIT] = "unlit",
                                              [TR_VIEW_NORMALS] = "normals"};

static const char *const STEP_NAMES[TR_STEP_COUNT] = {
    [TR_STEP_INPUT] = "input",
    [TR_STEP_CONTROLLERS] = "controllers",
    [TR_STEP_ACTORS] = "actors",
    [TR_STEP_TIMERS] = "timers",
    [TR_STEP_COLLISION] = "collision",
    [TR_STEP_MODE] = "game mode",
    [TR_STEP_TEARDOWN] = "teardown, travel",
    [TR_STEP_ANIMATION] = "animation, camera",
    [TR_STEP_RELEASE] = "sound, release",
};

static void add_world(TrRows *rows, const TrOverlayScene *scene) {
    const TrWorld *world = tr_engine_world(scene->engine);
    if (!world) {
        tr_rows_add(rows, "level", "none")->heading = true;
        return;
    }
    const TrGameState *state = tr_world_state(world);
    uint32_t phase = state ? (uint32_t)state->phase : TR_PHASE_WAITING;
    const char *level = tr_game_level_name(tr_engine_game(scene->engine), tr_world_level(world));
    tr_rows_add(rows, "level", "%s", level)->heading = true;
    tr_rows_add(rows, "phase", "%s%s", phase < tr_type_TrPhase.count ? tr_type_TrPhase.names[phase].text : "?",
                tr_world_paused(world) ? ", paused" : "");
    tr_rows_add(rows, "actors", "%zu", tr_count(tr_world_actors(world)));
    tr_rows_add(rows, "view", "%s", VIEW_MODE_NAMES[tr_engine_view_mode(scene->engine)]);
}

static void add_performance(TrRows *rows, const TrOverlayScene *scene) {
    TrFrameSummary summary = tr_frame_times_summary(&scene->overlay->times);
    tr_rows_add(rows, "mean frame", "%.2f ms", summary.mean * 1000);
    tr_rows_add(rows, "p95", "%.2f ms", summary.p95 * 1000);
    tr_rows_add(rows, "p99", "%.2f ms", summary.p99 * 1000);
    tr_rows_add(rows, "draw calls", "%" PRIu64, scene->overlay->draw_calls);
    tr_rows_add(rows, "triangles", "%" PRIu64, scene->overlay->triangles);
}

static void add_network(TrRows *rows, const TrOverlayScene *scene) {
    const TrSessionStatus *net = &scene->overlay->net;
    if (scene->overlay->is_networked) {
        tr_rows_add(rows, "network", "seat %d", net->seat)->heading = true;
        tr_rows_add(rows, "input delay", "%d frames, %.0f ms", net->delay, net->delay * net->step * 1000);
        tr_rows_add(rows, "round trip", "%.0f ms", net->round_trip * 1000);
        tr_rows_add(rows, "loss", "%.0f%%", net->loss * 100);
        tr_rows_add(rows, "frames run again", "%" PRIu64, net->run_again);
    }
}

static void add_diagnostics(TrRows *rows, const TrOverlayScene *scene) {
    TrDiagnosticList list = tr_engine_read_diagnostics(scene->engine);
    for (size_t i = 0; i < list.count; i++) {
        tr_rows_add(rows, list.items[i].name, "%s", list.items[i].value);
    }
}

static void add_steps(TrRows *rows, const TrOverlayScene *scene) {
    const TrFrameTiming *timing = &tr_runner_of(scene->engine)->timing;
    if (!timing->frames) {
        return;
    }
    tr_rows_add(rows, "step", "mean time")->heading = true;
    for (int step = 0; step < TR_STEP_COUNT; step++) {
        tr_rows_add(rows, STEP_NAMES[step], "%.3f ms", timing->mean[step] * 1000);
    }
    if (scene->overlay->draw_times.count) {
        tr_rows_add(rows, "draw", "%.3f ms", tr_frame_times_summary(&scene->overlay->draw_times).mean * 1000);
    }
}

static void paint_section(TrPanel *panel, const TrOverlayScene *scene, void (*add)(TrRows *, const TrOverlayScene *)) {
    TrRows rows = {0};
    add(&rows, scene);
    tr_panel_table(panel, rows.items, rows.count);
    free(rows.items);
}

static void paint_actor(TrPanel *panel, const TrOverlayScene *scene, TrWorld *world, const TrActor *actor) {
    TrProjected place = tr_camera_project(tr_world_camera(world), actor->transform.position);
    if (place.visible) {
        tr_panel_mark(panel, place.point);
    }
    // Each page has the title in place of the row before it, so the first row is a spare.
    TrRows rows = {0};
    TR_PUSH(rows, (TrRow){0});
    tr_actor_rows(&rows, world, actor);
    size_t each = tr_panel_room(panel) > 1 ? tr_panel_room(panel) - 1 : 1;
    int pages = (int)((rows.count - 2) / each + 1);
    int page = (scene->overlay->page % pages + pages) % pages;
    size_t first = (size_t)page * each;
    TrRow *title = &rows.items[first];
    *title = (TrRow){.heading = true};
    (void)snprintf(title->name, sizeof title->name, "%s #%" PRIu64, tr_class_name(tr_class_of(actor)), actor->id);
    (void)snprintf(title->value, sizeof title->value, "page %d of %d", page + 1, pages);
    tr_panel_table(panel, title, rows.count - first < each + 1 ? rows.count - first : each + 1);
    free(rows.items);
}

static void paint_inspector(TrCanvas *canvas, const TrOverlayScene *scene) {
    TrWorld *world = tr_engine_world(scene->engine);
    uint64_t id = world ? tr_overlay_inspected(scene->overlay, scene->engine) : 0;
    const TrActor *actor = tr_pick_by_id(world, id);
    TrPanel panel = tr_panel_right(canvas);
    if (actor) {
        paint_actor(&panel, scene, world, actor);
    } else if (id) {
        TrRow row = {.value = "not in the world", .heading = true};
        (void)snprintf(row.name, sizeof row.name, "#%" PRIu64, id);
        tr_panel_table(&panel, &row, 1);
    }
}

static void paint_keys(TrCanvas *canvas, const TrOverlayScene *scene) {
    const char *text = "Click an actor";
    for (int i = 0; i < TR_OVERLAY_KEY_COUNT; i++) {
        const TrOverlayKey *key = &tr_overlay_keys[i];
        if (tr_overlay_may_use(scene->engine, key->key)) {
            text = tr_canvas_format(canvas, "%s · %s %s", text, key->name, key->help);
        }
    }
    tr_panel_footer(canvas, text);
}

void tr_overlay_paint(TrCanvas *canvas, void *user) {
    const TrOverlayScene *scene = user;
    paint_inspector(canvas, scene);
    TrPanel panel = tr_panel_left(canvas);
    paint_section(&panel, scene, add_world);
    paint_section(&panel, scene, add_performance);
    tr_panel_graph(&panel, &scene->overlay->times);
    paint_section(&panel, scene, add_network);
    paint_section(&panel, scene, add_diagnostics);
    paint_section(&panel, scene, add_steps);
    paint_keys(canvas, scene);
}
