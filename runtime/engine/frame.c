#include "engine/frame.h"

#include "engine/runner.h"
#include "systems/arm/arm.h"
#include "systems/character/characters.h"
#include "systems/collision/collision.h"
#include "systems/input/input.h"
#include "systems/menu/menus.h"
#include "systems/model/animation.h"
#include "systems/net/net.h"
#include "systems/parents/parents.h"
#include "systems/particles/emitter.h"
#include "systems/sound/sound.h"
#include "systems/view/seat_cameras.h"
#include "systems/view/window.h"
#include "world/level.h"
#include "world/object.h"
#include "world/teardown.h"
#include "world/tick.h"

#include <troupe/diagnostics.h>

static void advance_time(TrEngine *engine, double delta, bool paused) {
    TrWorld *world = &engine->world;
    engine->state.frame++;
    engine->state.time += delta;
    if (!paused) {
        world->state.time += delta;
        world->game_state->elapsed += world->game_state->phase == TR_PHASE_PLAYING ? delta : 0;
    }
}

// Children follow their parents, characters make way for what has moved, and their own children follow in turn.
static void catch_up(TrWorld *world, TrPushers which) {
    tr_parents_follow(world);
    if (tr_characters_catch_up(world, which)) {
        tr_parents_follow(world);
    }
}

static void tick_late(TrWorld *world, TrTickRound frame) {
    if (frame.paused) {
        tr_parents_follow(world);
    }
    if (tr_tick_late(world, frame) && !frame.paused) {
        catch_up(world, TR_PUSHERS_ALL);
    }
}

// After the last game code that can move an actor.
static void finish_moving(TrWorld *world, TrTickRound frame) {
    if (tr_world_is_open(world)) {
        tr_parents_follow(world);
        tr_parents_tidy(world);
        tr_arms_advance(world, frame);
    }
}

void tr_frame_settle(TrEngine *engine) {
    TrWorld *world = &engine->world;
    if (tr_world_is_open(world)) {
        tr_animations_advance(world, tr_runner_of(engine)->world_delta);
        tr_emitters_advance(world, tr_runner_of(engine)->world_delta);
        tr_cameras_update(world);
    }
    tr_sounds_advance(engine);
}

void tr_frame_run(TrEngine *engine, double delta) {
    TrWorld *world = &engine->world;
    TrTickRound frame = {(float)delta, world->state.paused, world->controllers.count,
                         (uint32_t)world->actors.rows.count};
    TrFrameTiming *timing = &tr_runner_of(engine)->timing;

    tr_frame_timing_begin(timing, tr_engine_overlay_shown(engine));
    tr_runner_of(engine)->world_delta = frame.paused ? 0 : frame.dt;
    advance_time(engine, delta, frame.paused);
    tr_input_take_frame(tr_input_of(engine));
    if (tr_window_open_frame(engine)) {
        tr_engine_quit(engine);
    }
    if (tr_net_open_frame(engine)) { // a newcomer's first press is in this frame
        frame.controller_count = world->controllers.count;
        frame.row_count = (uint32_t)world->actors.rows.count;
    }
    tr_menus_take_input(world, frame.dt);
    tr_frame_timing_end_step(timing, TR_STEP_INPUT);
    tr_characters_open_frame(world, frame.dt, frame.paused);
    tr_tick_controllers(world, frame);
    tr_frame_timing_end_step(timing, TR_STEP_CONTROLLERS);
    tr_tick_actors(world, frame);
    tr_frame_timing_end_step(timing, TR_STEP_ACTORS);
    if (!frame.paused) {
        tr_timers_fire(world);
        tr_frame_timing_end_step(timing, TR_STEP_TIMERS);
        catch_up(world, TR_PUSHERS_UNDERFOOT);
        tr_collision_report(world);
        tr_frame_timing_end_step(timing, TR_STEP_COLLISION);
        tr_tick_object(engine, tr_as(TrObject, world->mode), frame.dt);
        tr_frame_timing_end_step(timing, TR_STEP_MODE);
        catch_up(world, TR_PUSHERS_ALL);
    }
    tr_frame_timing_end_step(timing, TR_STEP_COLLISION);
    tick_late(world, frame);
    tr_frame_timing_end_step(timing, TR_STEP_ACTORS);
    tr_characters_close_frame(world);
    tr_teardown_destroyed(world);
    finish_moving(world, frame);
    if (world->request.level) {
        TR_TELL_SYSTEMS(engine, before_travel, engine);
    }
    // A save that failed may have taken the request back.
    if (world->request.level) {
        tr_level_travel(world);
        finish_moving(world, frame);
    }
    tr_frame_timing_end_step(timing, TR_STEP_TEARDOWN);
    tr_frame_settle(engine);
    tr_frame_timing_end_step(timing, TR_STEP_ANIMATION);
    tr_reach_end_watch(world);
    tr_collision_audit(world);
    tr_frame_timing_end_step(timing, TR_STEP_COLLISION);
    tr_input_close_frame(tr_input_of(engine));
    tr_objects_release(engine);
    tr_world_compact(world);
    tr_frame_timing_end_step(timing, TR_STEP_RELEASE);
}
