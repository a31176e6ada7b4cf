#include "sim/frame.h"

#include "sim/animation.h"
#include "sim/camera.h"
#include "sim/component.h"
#include "sim/level.h"
#include "sim/object.h"
#include "sim/sound.h"
#include "sim/teardown.h"

#include <troupe/diagnostics.h>

// What is settled when a frame starts. Whatever joins later first ticks in the next one.
typedef struct Frame {
    float dt;
    bool paused;
    size_t controller_count;
    uint32_t row_count;
} Frame;

static void tick_object(TrEngine *engine, TrObject *object, float dt) {
    if (object->alive && !engine->call.failed && object->tr_class->vtable->tick) {
        TR_CALL(engine, TrObjectVTable, object, tick, object, dt);
    }
}

static void tick_controllers(TrWorld *world, Frame frame) {
    for (size_t i = 0; i < frame.controller_count; i++) {
        TrController *controller = world->controllers.items[i];
        if (!frame.paused || controller->tick_when_paused) {
            tick_object(world->engine, tr_as(TrObject, controller), frame.dt);
        }
    }
}

static void tick_component(TrEngine *engine, TrComponent *component, float dt) {
    if (component->enabled) {
        tick_object(engine, tr_as(TrObject, component), dt);
    }
}

// What the class's generated tick_tree does, one traced call at a time.
static void tick_tree_traced(TrEngine *engine, TrActor *actor, float dt) {
    tick_object(engine, tr_as(TrObject, actor), dt);
    for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
        tick_component(engine, tr_schema_component(actor, i), dt);
    }
}

static void tick_attached(TrEngine *engine, TrActor *actor, float dt) {
    TrComponentWalk walk = {0};
    for (const TrAttachment *next; (next = tr_next_attachment(actor, &walk)) != NULL && next->frame < engine->frame;) {
        tick_component(engine, next->component, dt);
    }
}

static inline void tick_actor(TrEngine *engine, TrActor *actor, Frame frame) {
    if (!actor->alive || !actor->tick_enabled || (frame.paused && !actor->tick_when_paused)) {
        return;
    }
    engine->call.object = tr_as(TrObject, actor);
    if (tr_tracing(engine)) {
        tick_tree_traced(engine, actor, frame.dt);
    } else if (actor->tr_class->tick_tree) {
        actor->tr_class->tick_tree(actor, frame.dt, &engine->call);
    }
    if (actor->tr_attached) {
        tick_attached(engine, actor, frame.dt);
    }
}

static void tick_actors(TrWorld *world, Frame frame) {
    enum { BATCH = 1024, AHEAD = 32, HOT_BYTES = 4 * TR_CACHE_LINE };
    TrEngine *engine = world->engine;
    TrActor *batch[AHEAD + BATCH];
    TrActorScan scan = {.set = world->actors.ticking};
    engine->call.method = "tick";
    // The last few of a batch are carried into the next, so that prefetching never runs dry.
    for (uint32_t count = 0; !scan.finished; count = AHEAD) {
        count += tr_actor_index_scan(&world->actors, &scan, batch + count, BATCH);
        for (; count && batch[count - 1]->tr_order >= frame.row_count; count--) {
            scan.finished = true;
        }
        uint32_t due = scan.finished ? count : count - AHEAD;
        for (uint32_t i = 0; i < due && !engine->call.failed; i++) {
            if (i + AHEAD < count) {
                tr_prefetch_bytes(batch[i + AHEAD], HOT_BYTES);
            }
            tick_actor(engine, batch[i], frame);
        }
        memmove(batch, batch + due, (count - due) * sizeof(TrActor *));
    }
    engine->call.object = NULL;
    engine->call.method = NULL;
}

static void advance_time(TrEngine *engine, double delta, bool paused) {
    TrWorld *world = &engine->world;
    engine->frame++;
    engine->time += delta;
    if (!paused) {
        world->time += delta;
        world->state->elapsed += world->state->phase == TR_PHASE_PLAYING ? delta : 0;
    }
}

void tr_frame_run(TrEngine *engine, double delta) {
    TrWorld *world = &engine->world;
    Frame frame = {(float)delta, world->paused, world->controllers.count, (uint32_t)world->actors.rows.count};
    TrFrameTiming *timing = &engine->timing;

    tr_frame_timing_begin(timing, tr_engine_overlay_shown(engine));
    advance_time(engine, delta, frame.paused);
    tr_input_take_frame(engine->input);
    tr_frame_timing_end_step(timing, TR_STEP_INPUT);
    tick_controllers(world, frame);
    tr_frame_timing_end_step(timing, TR_STEP_CONTROLLERS);
    tick_actors(world, frame);
    tr_frame_timing_end_step(timing, TR_STEP_ACTORS);
    if (!frame.paused) {
        tr_timers_fire(world);
        tr_frame_timing_end_step(timing, TR_STEP_TIMERS);
        tr_collision_report(world);
        tr_frame_timing_end_step(timing, TR_STEP_COLLISION);
        tick_object(engine, tr_as(TrObject, world->mode), frame.dt);
        tr_frame_timing_end_step(timing, TR_STEP_MODE);
    }
    tr_teardown_destroyed(world);
    if (world->request.level) {
        tr_level_travel(world);
    }
    tr_frame_timing_end_step(timing, TR_STEP_TEARDOWN);
    if (tr_world_is_open(world)) {
        tr_animations_advance(world, frame.paused ? 0 : frame.dt);
        tr_camera_update(&world->camera, world);
    }
    tr_frame_timing_end_step(timing, TR_STEP_ANIMATION);
    tr_sounds_advance(engine);
    tr_input_close_frame(engine->input);
    tr_objects_release(engine);
    tr_actor_index_compact(&world->actors);
    tr_frame_timing_end_step(timing, TR_STEP_RELEASE);
}
