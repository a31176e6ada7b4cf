// Characters among pillars, for ten seconds: agents that chase a target round them, or strollers that walk straight.
#include "chase.gen.h"
#include "game.h"

// The pillars stand in a grid, and the walkers start in the lanes between them.
enum { LANES = 15, LANE_WIDTH = 8, HALF_SIDE = LANES * LANE_WIDTH / 2, WARM_FRAMES = 30, FRAMES = 600 };

void prey_tick_impl(Prey *self, float dt) {
    (void)dt;
    float angle = (float)tr_world_time(self->world) / 8;
    self->transform.position = tr_vec3(40 * cosf(angle), 0.9F, 40 * sinf(angle));
}

void stroller_tick_impl(Stroller *self, float dt) {
    (void)dt;
    if (self->transform.position.x * self->heading.x > 3.5F * (HALF_SIDE - 1)) {
        self->heading.x = -self->heading.x;
    }
    self->legs.velocity.x = self->heading.x;
}

static void add_box(TrWorld *world, vec3s size, vec3s center) {
    tr_world_spawn(world, Scenery, .transform.position = center)->solid.shape = tr_box(size);
}

static float middle_of(uint32_t lane) {
    return ((float)lane + 0.5F) * LANE_WIDTH - HALF_SIDE;
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    TrEngine *engine = bench_start(&chase_game);
    TrWorld *world = tr_engine_world(engine);
    add_box(world, tr_vec3(2 * HALF_SIDE, 1, 2 * HALF_SIDE), tr_vec3(0, -0.5F, 0));
    for (uint32_t i = 0; i < LANES * LANES; i++) {
        add_box(world, tr_vec3(2, 3, 2), tr_vec3(middle_of(i % LANES), 1.5F, middle_of(i / LANES)));
    }
    Prey *prey = tr_world_spawn(world, Prey);
    BenchRandom random = {2463534242U};
    for (int i = 0; i < args.size; i++) {
        float x = bench_between(&random, 1 - HALF_SIDE, HALF_SIDE - 1),
              lane = middle_of(bench_below(&random, LANES - 1));
        vec3s position = tr_vec3(x, 0.91F, lane + bench_between(&random, 1.5F, LANE_WIDTH - 1.5F));
        if (bench_is(args, "straight")) {
            tr_world_spawn(world, Stroller, .transform.position = position)->heading.x = i % 2 ? 3.5F : -3.5F;
        } else {
            Hunter *hunter = tr_world_spawn(world, Hunter, .transform.position = position);
            tr_agent_follow(&hunter->agent, prey);
        }
    }
    bench_require(engine, tr_engine_advance(engine, WARM_FRAMES));
    double start = bench_now_ns();
    bench_require(engine, tr_engine_advance(engine, FRAMES));
    double spent = bench_now_ns() - start;
    size_t walking = 0;
    TR_EACH(Walker, walker, tr_world_of_type(world, Walker)) {
        walking += walker->legs.grounded && glms_vec3_norm(walker->legs.velocity) > 1;
    }
    bench_report(spent / FRAMES / 1e6, walking, NULL);
    tr_engine_destroy(engine);
    return 0;
}
