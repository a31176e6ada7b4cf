#include "course.h"

#include <stdio.h>

Conditions conditions;
TrEngine *engine;
TrWorld *world;
static Scenery *mesh;

void walker_tick_impl(Walker *self, float dt) {
    (void)dt;
    self->legs.velocity.x = self->pace.x;
    self->legs.velocity.z = self->pace.y;
}

int open_course(void **state) {
    (void)state;
    engine = tr_engine_create(&walking_game, .step = 1.0 / conditions.frame_rate);
    assert_true(tr_engine_initialize(engine));
    world = tr_engine_world(engine);
    mesh = NULL;
    return 0;
}

int close_course(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    return 0;
}

static TrShape *scenery_mesh(void) {
    if (!mesh) {
        mesh = tr_world_spawn(world, Scenery);
        mesh->collider.shape = (TrShape){.kind = TR_SHAPE_MESH, .mesh = {.positions = {0}}};
    }
    return &mesh->collider.shape;
}

void add_triangle(vec3s a, vec3s b, vec3s c) {
    TrShape *shape = scenery_mesh();
    tr_list_push(&shape->mesh.positions, a);
    tr_list_push(&shape->mesh.positions, b);
    tr_list_push(&shape->mesh.positions, c);
    tr_collider_refresh(&mesh->collider);
}

void add_box_triangles(TrShape *shape, TrTransform pose) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const int halves[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 36; i++) {
        int bits = faces[i / 6][halves[i % 6]];
        vec3s corner = tr_vec3(bits & 1 ? 0.5F : -0.5F, bits & 2 ? 0.5F : -0.5F, bits & 4 ? 0.5F : -0.5F);
        tr_list_push(&shape->mesh.positions, tr_transform_point(pose, corner));
    }
}

Scenery *add_turned_box(vec3s center, vec3s size, versors rotation) {
    if (!conditions.triangles) {
        Scenery *box = tr_world_spawn(world, Scenery, .transform.position = center, .transform.rotation = rotation);
        box->collider.shape = tr_box(size);
        return box;
    }
    add_box_triangles(scenery_mesh(), (TrTransform){center, rotation, size});
    tr_collider_refresh(&mesh->collider);
    return mesh;
}

Scenery *add_box(float min_x, float max_x, float min_y, float max_y, float min_z, float max_z) {
    vec3s min = tr_vec3(min_x, min_y, min_z);
    vec3s max = tr_vec3(max_x, max_y, max_z);
    return add_turned_box(glms_vec3_center(min, max), glms_vec3_sub(max, min), TR_QUAT_IDENTITY);
}

Scenery *add_block(float min_x, float max_x, float top) {
    return add_box(min_x, max_x, -1, top, -50, 50);
}

Scenery *add_floor(void) {
    return add_block(-50, 50, 0);
}

float add_ramp(float x, float degrees, float height) {
    float angle = glm_rad(degrees);
    float run = height / tanf(angle);
    versors rotation = tr_quat_from_euler(0, 0, angle);
    vec3s center = glms_vec3_add(tr_vec3(x + run / 2, height / 2, 0), tr_quat_rotate(rotation, tr_vec3(0, -0.05F, 0)));
    add_turned_box(center, tr_vec3(hypotf(run, height), 0.1F, 100), rotation);
    return x + run;
}

Walker *add_walker(float x, float y, float z) {
    Walker *walker = tr_world_spawn(world, Walker, .transform.position = tr_vec3(x, y, z));
    assert_true(tr_engine_advance(engine, 1));
    return walker;
}

int walk(Walker *walker, float x_speed, float z_speed, float seconds) {
    walker->pace = tr_vec2(x_speed, z_speed);
    int airborne = 0;
    for (long frames = lroundf(seconds * (float)conditions.frame_rate); frames > 0; frames--) {
        assert_true(tr_engine_advance(engine, 1));
        airborne += !walker->legs.grounded;
    }
    return airborne;
}

float random_between(uint32_t *seed, float lowest, float highest) {
    *seed = *seed * 1664525U + 1013904223U;
    return lowest + (highest - lowest) * (float)(*seed >> 8) / 0x1p24F;
}

vec3s random_vector(uint32_t *seed, float lowest, float highest) {
    vec3s v;
    for (int axis = 0; axis < 3; axis++) {
        v.raw[axis] = random_between(seed, lowest, highest);
    }
    return v;
}

int main(int argc, char **argv) {
    static const int frame_rates[] = {30, 60, 144};
    int failures = 0;
    for (int i = 0; i < 6; i++) {
        conditions = (Conditions){frame_rates[i / 2], i % 2};
        printf("At %d frames a second, on %s\n", conditions.frame_rate, conditions.triangles ? "triangles" : "boxes");
        failures += run_all_tests(argc, argv);
    }
    return failures != 0;
}
