// Troupe's side of the walkers: whole frames of the game in walkers.yaml.
#include "game.h"
#include "walkers.gen.h"
#include "walkers.h"

static TrEngine *engine;
static Walker **walkers;
static size_t walker_count;

static vec3s vector(const float v[3]) {
    return tr_vec3(v[0], v[1], v[2]);
}

void walker_tick_impl(Walker *self, float dt) {
    (void)dt;
    walkers_steer(self->transform.position.raw, self->heading.raw);
    self->legs.velocity.x = self->heading.x;
    self->legs.velocity.z = self->heading.z;
}

void side_open(bool other_mode) {
    (void)other_mode;
    engine = bench_start(&walkers_game);
}

void side_add_box(const float centre[3], const float size[3]) {
    Scenery *tile = tr_world_spawn(tr_engine_world(engine), Scenery);
    tile->solid.shape = tr_box(vector(size));
    tile->transform.position = vector(centre);
}

void side_add_mesh(const float *positions, uint32_t position_count, const uint32_t *indices, uint32_t index_count) {
    TrShape *shape = &tr_world_spawn(tr_engine_world(engine), Scenery)->solid.shape;
    shape->kind = TR_SHAPE_MESH;
    for (size_t i = 0; i < position_count; i++) {
        tr_list_push(&shape->mesh.positions, vector(positions + 3 * i));
    }
    for (size_t i = 0; i < index_count; i++) {
        tr_list_push(&shape->mesh.indices, indices[i]);
    }
}

void side_add_walker(const float position[3], const float heading[3]) {
    Walker *walker = tr_world_spawn(tr_engine_world(engine), Walker, .transform.position = vector(position));
    walker->heading = vector(heading);
    walkers[walker_count++] = walker;
}

void side_position(int walker, float position[3]) {
    memcpy(position, walkers[walker]->transform.position.raw, 3 * sizeof(float));
}

void side_frame(void *unused) {
    (void)unused;
    bench_frame(engine);
}

int main(int argc, char **argv) {
    walkers = calloc((size_t)bench_args(argc, argv).size, sizeof(Walker *));
    if (!walkers) {
        bench_fail("out of memory", "the list of walkers");
    }
    return walkers_main(argc, argv);
}
