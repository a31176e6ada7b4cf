// Troupe's side of the submit workload: all that the renderer does for a frame of an ordinary game.
#include "scene.h"

#include "render/renderer.h"
#include "submit.gen.h"

typedef struct Game {
    TrEngine *engine;
    TrRenderer *renderer;
} Game;

void mover_tick_impl(Mover *self, float dt) {
    self->transform.position = glms_vec3_muladds(self->velocity, dt, self->transform.position);
}

static void spawn_mover(TrWorld *world, Mesh mesh) {
    const TrGeometry geometries[SHAPE_COUNT] = {
        {.kind = SHAPES[0], .box = {.size = {{1, 1, 1}}}},
        {.kind = SHAPES[1], .sphere = {.radius = 1}},
        {.kind = SHAPES[2], .cylinder = {.radius = 1, .height = 1}},
        {.kind = SHAPES[3], .capsule = {.radius = 1, .height = 1}},
    };
    Mover *mover = tr_world_create(world, Mover);
    mover->transform = mesh.transform;
    mover->velocity = mesh.velocity;
    mover->body.geometry = geometries[mesh.shape];
    mover->body.material.color = mesh.color;
    tr_actor_spawn(mover);
}

static void move(void *state) {
    const Game *game = state;
    tr_engine_advance(game->engine, 1);
}

static void draw(void *state) {
    const Game *game = state;
    tr_renderer_draw(game->renderer, game->engine, WIDTH, HEIGHT);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    TrOffscreen *context = open_context();
    char why[256] = "the game failed to start";
    Game game = {tr_engine_create(&submit_game, .seed = 1),
                 tr_renderer_create(tr_offscreen_gl_function, why, sizeof why)};
    if (!game.renderer || !tr_engine_initialize(game.engine)) {
        bench_fail("cannot draw", why);
    }
    TrWorld *world = tr_engine_world(game.engine);
    tr_world_camera(world)->position = tr_vec3(0, 0, CAMERA_DISTANCE);
    BenchRandom random = {1};
    for (int i = 0; i < args.size; i++) {
        spawn_mover(world, random_mesh(&random));
    }
    double ns = time_drawing(move, draw, &game);
    TrRenderStats stats = tr_renderer_stats(game.renderer);
    report_drawing(ns / args.size, stats.triangles, stats.draw_calls);
    tr_renderer_destroy(game.renderer);
    tr_engine_destroy(game.engine);
    tr_offscreen_close(context);
    return 0;
}
