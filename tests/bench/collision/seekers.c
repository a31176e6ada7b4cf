// Movers that each move and then make one query, in their tick. The checksum is how much one frame's queries found.
//
// WORKLOAD is `ray`, `overlap`, `walls` (a ray for a channel that no mover is on) or `none`, which time whole frames,
// or `batch`, which times only one batch of the same rays after each frame.
#include "game.h"
#include "seekers.gen.h"

#define RAY_LENGTH 20.0F
// A batch cannot leave out each ray's own caster, so every ray starts just outside it.
#define CLEARANCE 0.501F

enum { WARM_FRAMES = 3, MOST_NEAR = 16 };

static struct {
    TrEngine *engine;
    size_t (*query)(Seeker *self);
    float side;
    size_t count, found;
    TrRay *rays;
    TrQueryHit *hits;
} game;

static vec3s muzzle(const Seeker *seeker) {
    return glms_vec3_muladds(seeker->aim, CLEARANCE, seeker->transform.position);
}

static size_t cast_ray(Seeker *self) {
    vec3s at = muzzle(self);
    return tr_world_raycast(self->world, at, self->aim, RAY_LENGTH, .ignore = tr_actors(self)).actor != NULL;
}

static size_t cast_at_walls(Seeker *self) {
    vec3s at = muzzle(self);
    return tr_world_raycast(self->world, at, self->aim, RAY_LENGTH, .channels = tr_channels(CHANNEL_WALL)).actor !=
           NULL;
}

static size_t find_near(Seeker *self) {
    TrContact near[MOST_NEAR];
    return tr_world_overlaps(self->world, tr_sphere(1.5F), self->transform.position, TR_QUAT_IDENTITY, near, MOST_NEAR);
}

void seeker_tick_impl(Seeker *self, float dt) {
    bench_bounce(&self->transform.position, &self->velocity, game.side, dt);
    game.found += game.query ? game.query(self) : 0;
}

static void move_and_aim(void *engine) {
    bench_frame(engine);
    TrRay *ray = game.rays;
    TR_EACH(Seeker, seeker, tr_world_of_type(tr_engine_world(engine), Seeker)) {
        *ray++ = (TrRay){muzzle(seeker), seeker->aim};
    }
}

static void cast_batch(void *engine) {
    game.found = tr_world_raycast_batch(tr_engine_world(engine), game.rays, game.count, RAY_LENGTH, game.hits);
}

static void measure_batch(void) {
    game.rays = calloc(game.count, sizeof *game.rays);
    game.hits = calloc(game.count, sizeof *game.hits);
    if (!game.rays || !game.hits) {
        bench_fail("out of memory", "the rays");
    }
    move_and_aim(game.engine);
    cast_batch(game.engine);
    size_t found = game.found;
    bench_report(bench_round_after(move_and_aim, cast_batch, game.engine) / 1e6, found, NULL);
    free(game.rays);
    free(game.hits);
}

static void measure_frames(void) {
    game.found = 0;
    bench_frame(game.engine);
    size_t found = game.found;
    bench_report(bench_round(bench_frame, game.engine) / 1e6, found, NULL);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    game.query = bench_is(args, "ray")       ? cast_ray
                 : bench_is(args, "overlap") ? find_near
                 : bench_is(args, "walls")   ? cast_at_walls
                                             : NULL;
    if (!game.query && !bench_is(args, "batch") && !bench_is(args, "none")) {
        bench_fail("unknown workload", args.workload);
    }
    game.engine = bench_start(&seekers_game);
    game.count = (size_t)args.size;
    game.side = cbrtf(5.0F * (float)args.size);
    BenchRandom random = {2463534242U};
    for (int i = 0; i < args.size; i++) {
        Seeker *seeker = tr_world_spawn(tr_engine_world(game.engine), Seeker);
        seeker->transform.position = bench_vector(&random, 0, game.side);
        seeker->velocity = bench_vector(&random, -3, 3);
        seeker->aim = glms_vec3_normalize(bench_vector(&random, -1, 1));
    }
    bench_require(game.engine, tr_engine_advance(game.engine, WARM_FRAMES));
    (bench_is(args, "batch") ? measure_batch : measure_frames)();
    tr_engine_destroy(game.engine);
    return 0;
}
