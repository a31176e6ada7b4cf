#include "yard.h"

#include <string.h>

TrEngine *engine;
TrWorld *world;

void counter_on_agent_arrived(Counter *self, const TrAgentArrivedEvent *event) {
    assert_int_equal(event->agent->status, TR_NAV_ARRIVED);
    self->arrivals++;
}

void counter_on_agent_found_no_way(Counter *self, const TrAgentFoundNoWayEvent *event) {
    assert_ptr_equal(event->agent->actor, event->actor);
    self->refusals++;
}

int open_yard(void **state) {
    engine = tr_engine_create(&yard_game);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    add_box(tr_vec3(20, 1, 20), tr_vec3(0, -0.5F, 0));
    return 0;
}

int close_yard(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

Wall *add_shape(TrShape shape, vec3s center) {
    Wall *wall = tr_world_spawn(world, Wall, .transform.position = center);
    wall->solid.shape = shape;
    return wall;
}

Wall *add_box(vec3s size, vec3s center) {
    return add_shape(tr_box(size), center);
}

void add_wall_with_gap(float z, float width) {
    add_box(tr_vec3(1, 3, 20), tr_vec3(0, 1.5F, z - 10));
    add_box(tr_vec3(1, 3, 20), tr_vec3(0, 1.5F, z + width + 10));
}

Enemy *add_enemy(float x, float z) {
    return tr_world_spawn(world, Enemy, .transform.position = tr_vec3(x, 0.91F, z));
}

void run(int frames) {
    if (!tr_engine_advance(engine, frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

void assert_error(const char *words) {
    tr_engine_advance(engine, 1);
    assert_non_null(tr_engine_error(engine));
    assert_non_null(strstr(tr_engine_error(engine)->message, words));
}
