#include "range.h"

#include <stdio.h>
#include <string.h>

Range range;

static void note(const char *entry) {
    const char *log = tr_str(range.log);
    if (strlen(log) < 1000) { // the random scenes read the reports, and never empty the log
        tr_string_format(&range.log, "%s%s%s", log, *log ? " " : "", entry);
    }
    if (range.cue && strcmp(range.cue, entry) == 0) {
        range.cue = NULL;
        range.action(range.subject);
    }
}

static void note_pair(const char *what, uint64_t first, uint64_t second) {
    char entry[64];
    (void)snprintf(entry, sizeof entry, "%s(%d,%d)", what, (int)first, (int)second);
    note(entry);
}

static void note_step(const char *entry) {
    if (range.logs_steps) {
        note(entry);
    }
}

static void note_method(const char *what, const Body *self, const TrContact *contact) {
    if (self->id < TR_COUNT_OF(range.told)) {
        range.told[self->id] = *contact;
    }
    if (range.logs_methods) {
        note_pair(what, self->id, contact->other->id);
    }
}

#define HANDLER(name, Event, kind, what)                                                                        \
    static void name(const Event *event, void *user) {                                                          \
        TR_PUSH(range.reports, (Report){kind, event->a->id, event->b->id, event->collider_a, event->collider_b, \
                                        event->normal, event->point, event->depth});                            \
        note_pair(what, event->a->id, event->b->id);                                                            \
    }

HANDLER(on_hit, TrHitEvent, REPORT_HIT, "Hit")
HANDLER(on_begin, TrOverlapBeginEvent, REPORT_BEGIN, "Begin")
HANDLER(on_end, TrOverlapEndEvent, REPORT_END, "End")

void body_hit_impl(Body *self, const TrContact *contact) {
    note_method("hit", self, contact);
}

void body_overlap_begin_impl(Body *self, const TrContact *contact) {
    note_method("begin", self, contact);
}

void body_overlap_end_impl(Body *self, const TrContact *contact) {
    note_method("end", self, contact);
}

void body_end_play_impl(Body *self, TrEndPlayReason reason) {
    note_step("end_play");
}

void body_ring_impl(Body *self) {
    note_step("timer");
}

void sensor_end_play_impl(Sensor *self, TrEndPlayReason reason) {
    note_step("sensor_end_play");
}

void range_mode_tick_impl(RangeMode *self, float dt) {
    note_step("mode");
}

void range_instance_world_closing_impl(RangeInstance *self, TrWorld *world) {
    note_step("closing");
}

int range_open(void **state) {
    const char *seed = getenv("SCENE_SEED");
    range = (Range){.engine = tr_engine_create(&range_game, .seed = seed ? strtoull(seed, NULL, 10) : 1)};
    tr_engine_subscribe(range.engine, TrHitEvent, on_hit, NULL);
    tr_engine_subscribe(range.engine, TrOverlapBeginEvent, on_begin, NULL);
    tr_engine_subscribe(range.engine, TrOverlapEndEvent, on_end, NULL);
    assert_true(tr_engine_initialize(range.engine));
    range.world = tr_engine_world(range.engine);
    return 0;
}

int range_close(void **state) {
    range.cue = NULL;
    if (range.engine) {
        tr_engine_destroy(range.engine);
    }
    free(range.reports.items);
    tr_string_free(&range.log);
    return 0;
}

Body *add_body(TrShape shape, vec3s position, TrResponse response) {
    Body *body = tr_world_spawn(range.world, Body, .transform.position = position);
    body->hull.shape = shape;
    tr_collider_set_response(&body->hull, CHANNEL_DEFAULT, response);
    return body;
}

Body *add_ball(float x, TrResponse response) {
    return add_body(tr_sphere(1), tr_vec3(x, 0, 0), response);
}

Body *add_floor(float y, TrResponse response) {
    Body *body = add_body((TrShape){.kind = TR_SHAPE_MESH}, tr_vec3(0, y, 0), response);
    const vec3s corners[] = {{{-10, 0, 10}}, {{10, 0, 10}}, {{10, 0, -10}}, {{-10, 0, -10}}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < TR_COUNT_OF(corners); i++) {
        tr_list_push(&body->hull.shape.mesh.positions, corners[i]);
    }
    for (size_t i = 0; i < TR_COUNT_OF(indices); i++) {
        tr_list_push(&body->hull.shape.mesh.indices, indices[i]);
    }
    return body;
}

Sensor *add_sensor(Body *body, TrResponse response) {
    Sensor *sensor = tr_component_create(body, Sensor);
    sensor->shape = tr_sphere(1);
    tr_collider_set_response(sensor, CHANNEL_DEFAULT, response);
    tr_actor_attach(body, sensor);
    return sensor;
}

void when(const char *cue, void (*action)(Body *subject), Body *subject) {
    range.cue = cue;
    range.action = action;
    range.subject = subject;
}

void destroy(Body *body) {
    tr_actor_destroy(body);
}

void step(void) {
    if (!tr_engine_advance(range.engine, 1)) {
        fail_msg("%s", tr_engine_error(range.engine)->message);
    }
    range.world = tr_engine_world(range.engine);
}

void assert_fails(uint64_t actor_id, const char *words) {
    assert_false(tr_engine_advance(range.engine, 1));
    const TrError *error = tr_engine_error(range.engine);
    if (!strstr(error->message, words)) {
        fail_msg("\"%s\" lacks \"%s\"", error->message, words);
    }
    assert_int_equal(error->actor_id, actor_id);
}

void assert_near_(float actual, float expected, const char *file, int line) {
    if (!(fabsf(actual - expected) < 1e-3F)) {
        print_error("%g is not %g\n", (double)actual, (double)expected);
        _fail(file, line);
    }
}

void assert_vec3_(vec3s actual, vec3s expected, const char *file, int line) {
    for (int axis = 0; axis < 3; axis++) {
        assert_near_(actual.raw[axis], expected.raw[axis], file, line);
    }
}
