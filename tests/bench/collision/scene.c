#include "scene.h"

#include <math.h>

enum { WARM_FRAMES = 4, LOOKOUTS = 1000, CLUSTER_SIZE = 250 };

typedef struct Scene {
    BenchRandom random;
    SceneBody *bodies;
    SceneRay *rays;
    int *movers;
    int body_count, ray_count, mover_count;
} Scene;

static float side_of_cube_for(int count) {
    return cbrtf(5.0F * (float)count);
}

// Evenly over a sphere in three dimensions, or over all rotations in four.
static void pick_unit(BenchRandom *random, float *unit, int dimensions) {
    float square = 0;
    while (square > 1 || square < 0.01F) {
        square = 0;
        for (int i = 0; i < dimensions; i++) {
            unit[i] = bench_between(random, -1, 1);
            square += unit[i] * unit[i];
        }
    }
    for (int i = 0; i < dimensions; i++) {
        unit[i] /= sqrtf(square);
    }
}

static void add_body(Scene *scene, const float corner[3], const float room[3], float scale, bool fixed) {
    static const float least[3][3] = {{0.3F}, {0.25F, 0.25F, 0.25F}, {0.2F, 0.3F}};
    static const float most[3][3] = {{0.7F}, {0.6F, 0.6F, 0.6F}, {0.4F, 0.6F}};
    BenchRandom *random = &scene->random;
    SceneBody body = {.shape = (SceneShape)bench_below(random, 3), .fixed = fixed};
    for (int i = 0; i < 3; i++) {
        body.size[i] = scale * bench_between(random, least[body.shape][i], most[body.shape][i]);
        body.low[i] = corner[i];
        body.high[i] = corner[i] + room[i];
        body.position[i] = bench_between(random, body.low[i], body.high[i]);
        body.velocity[i] = bench_between(random, -3, 3);
    }
    pick_unit(random, body.rotation, 4);
    if (!fixed) {
        scene->movers[scene->mover_count++] = scene->body_count;
    }
    scene->bodies[scene->body_count++] = body;
}

static void fill_cube(Scene *scene, int fixed_count, int mover_count) {
    float side = side_of_cube_for(fixed_count + mover_count);
    for (int i = 0; i < fixed_count + mover_count; i++) {
        add_body(scene, (const float[3]){0}, (const float[3]){side, side, side}, 1, i < fixed_count);
    }
}

// Clusters as dense as the cube, on the ground of a world three times as wide and half as high.
static void fill_level(Scene *scene, int count) {
    float width = 3 * side_of_cube_for(count), side = side_of_cube_for(CLUSTER_SIZE);
    for (int i = 0; i < count; i++) {
        bool fixed = bench_below(&scene->random, 10) != 0;
        if (i % 100 == 0) {
            add_body(scene, (const float[3]){0}, (const float[3]){width, width / 6, width}, 10, fixed);
            continue;
        }
        BenchRandom cluster = {2654435761U * (1 + bench_below(&scene->random, (uint32_t)count / CLUSTER_SIZE + 1))};
        float corner[3] = {0};
        corner[0] = bench_between(&cluster, 0, width - side);
        corner[2] = bench_between(&cluster, 0, width - side);
        add_body(scene, corner, (const float[3]){side, side, side}, 1, fixed);
    }
    scene->bodies[scene->body_count++] = (SceneBody){.shape = SCENE_BOX,
                                                     .fixed = true,
                                                     .size = {width / 2, 1, width / 2},
                                                     .position = {width / 2, -1, width / 2},
                                                     .rotation = {0, 0, 0, 1}};
}

static void aim_rays(Scene *scene, int count) {
    for (scene->ray_count = 0; scene->ray_count < count; scene->ray_count++) {
        SceneRay *ray = &scene->rays[scene->ray_count];
        for (int i = 0; i < 3; i++) {
            ray->origin[i] = bench_between(&scene->random, 0, side_of_cube_for(scene->body_count));
        }
        pick_unit(&scene->random, ray->direction, 3);
    }
}

static void move(Scene *scene, int mover) {
    SceneBody *body = &scene->bodies[scene->movers[mover]];
    for (int i = 0; i < 3; i++) {
        body->position[i] += body->velocity[i] / 60;
        if (body->velocity[i] < 0 ? body->position[i] < body->low[i] : body->position[i] > body->high[i]) {
            body->velocity[i] = -body->velocity[i];
        }
    }
    side_move(scene->movers[mover], body->position);
}

typedef struct Frame {
    double ns;
    int count;
} Frame;

// The moves are the game's own work, and are not timed.
static Frame time_after_moves(Scene *scene, int (*work)(void)) {
    for (int i = 0; i < scene->mover_count; i++) {
        move(scene, i);
    }
    double start = bench_now_ns();
    int count = work();
    return (Frame){bench_now_ns() - start, count};
}

static Frame frame_of_pass(Scene *scene) {
    return time_after_moves(scene, side_pass);
}

static Frame frame_of_rays(Scene *scene) {
    return time_after_moves(scene, side_cast_all);
}

// Each mover moves and then looks, as it would in its tick, so no two rays see the same world.
static Frame frame_of_lookouts(Scene *scene) {
    double start = bench_now_ns();
    int count = 0;
    for (int i = 0; i < scene->mover_count; i++) {
        move(scene, i);
        count += side_cast_from(scene->movers[i], scene->bodies[scene->movers[i]].position, scene->rays[i].direction);
    }
    side_pass();
    return (Frame){bench_now_ns() - start, count};
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

typedef Frame FrameRunner(Scene *scene);

static FrameRunner *fill(Scene *scene, BenchArgs args) {
    if (begins_with(args.workload, "level")) {
        fill_level(scene, args.size);
        return frame_of_pass;
    }
    if (begins_with(args.workload, "lookouts")) {
        fill_cube(scene, args.size, LOOKOUTS);
        aim_rays(scene, LOOKOUTS);
        return frame_of_lookouts;
    }
    fill_cube(scene, 0, args.size);
    if (begins_with(args.workload, "rays")) {
        aim_rays(scene, args.size);
        return frame_of_rays;
    }
    if (!begins_with(args.workload, "pass")) {
        bench_fail("no such workload", args.workload);
    }
    return frame_of_pass;
}

static void measure(Scene *scene, FrameRunner *run_frame) {
    uint64_t checksum = 0;
    for (int i = 0; i < WARM_FRAMES; i++) {
        checksum = (uint64_t)run_frame(scene).count;
    }
    double spent = 0;
    int frames = 0;
    for (; spent < BENCH_ROUND_NS; frames++) {
        spent += run_frame(scene).ns;
    }
    bench_report(spent / frames / 1e6, checksum, NULL);
}

int scene_main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    size_t room = (size_t)args.size + LOOKOUTS;
    Scene scene = {.random = {2463534242U},
                   .bodies = calloc(room, sizeof(SceneBody)),
                   .rays = calloc(room, sizeof(SceneRay)),
                   .movers = calloc(room, sizeof(int))};
    if (!scene.bodies || !scene.rays || !scene.movers) {
        bench_fail("out of memory", args.workload);
    }
    FrameRunner *run_frame = fill(&scene, args);
    side_open(strstr(args.workload, "-deferred") != NULL, scene.body_count, scene.rays, scene.ray_count);
    for (int i = 0; i < scene.body_count; i++) {
        side_add(&scene.bodies[i]);
    }
    if (scene.mover_count < scene.body_count) {
        side_pass(); // the level has loaded
    }
    measure(&scene, run_frame);
    side_close();
    free(scene.bodies);
    free(scene.rays);
    free(scene.movers);
    return 0;
}
