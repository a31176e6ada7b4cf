// A whole frame, played and drawn, of things that stand still. WORKLOAD is words joined by dashes:
// `models` or `fixed` in place of plain meshes; `hidden` behind the camera, or `wide` with most out of view;
// `shadows`; and `churn`, to replace one in each frame.
#include "scene.h"

#include "render/renderer.h"
#include "still.gen.h"

typedef struct Game {
    TrEngine *engine;
    TrRenderer *renderer;
    const TrClass *type;
    TrAsset model;
    bool wide, churn;
    TrActor *newest;
    BenchRandom random;
} Game;

static void spawn(Game *game) {
    Mesh mesh = random_mesh(&game->random);
    TrActor *actor = game->newest = tr_world_create_class(tr_engine_world(game->engine), game->type);
    actor->transform = mesh.transform;
    if (game->wide) {
        actor->transform.position = glms_vec3_mul(mesh.transform.position, tr_vec3(100, 0.1F, 100));
    }
    if (game->model) {
        tr_cast(Crate, actor)->body.model = game->model;
    }
    tr_actor_spawn(actor);
}

static void replace_one(void *state) {
    Game *game = state;
    if (game->churn) {
        TrTransform place = game->newest->transform;
        tr_actor_destroy(game->newest);
        spawn(game);
        game->newest->transform = place;
    }
}

static void play_and_draw(void *state) {
    const Game *game = state;
    if (!tr_engine_advance(game->engine, 1)) {
        bench_fail("the frame failed", tr_engine_error(game->engine)->message);
    }
    tr_renderer_draw(game->renderer, game->engine, WIDTH, HEIGHT);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    TrOffscreen *context = open_context();
    char why[256] = "the game failed to start";
    Game game = {tr_engine_create(&still_game, .seed = 1, .asset_root = STILL_ASSETS),
                 tr_renderer_create(tr_offscreen_gl_function, why, sizeof why),
                 strstr(args.workload, "fixed") ? tr_class(FixedBox) : tr_class(Box),
                 .wide = strstr(args.workload, "wide"),
                 .churn = strstr(args.workload, "churn"),
                 .random = {1}};
    if (!game.renderer || !tr_engine_initialize(game.engine)) {
        bench_fail("cannot draw", why);
    }
    if (strstr(args.workload, "models")) {
        game.type = tr_class(Crate);
        game.model = tr_engine_load_model(game.engine, "crate.glb");
        if (!game.model) {
            bench_fail("cannot load", "crate.glb");
        }
    }
    TrWorld *world = tr_engine_world(game.engine);
    tr_world_camera(world)->position =
        tr_vec3(0, 0, strstr(args.workload, "hidden") ? -CAMERA_DISTANCE : CAMERA_DISTANCE);
    Sun *sun = tr_world_spawn(world, Sun, .transform.rotation = tr_quat_facing(tr_vec3(1, -2, -1)));
    sun->light.light.cast_shadow = strstr(args.workload, "shadows");
    for (int i = 0; i < args.size; i++) {
        spawn(&game);
    }
    double ns = time_drawing(replace_one, play_and_draw, &game);
    TrRenderStats stats = tr_renderer_stats(game.renderer);
    report_drawing(ns / args.size, stats.triangles, stats.draw_calls);
    tr_renderer_destroy(game.renderer);
    tr_engine_destroy(game.engine);
    tr_offscreen_close(context);
    return 0;
}
