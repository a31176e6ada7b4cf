// `model_loader ROOT FILE...` loads each file, uses it, and prints "loaded", or "without" and what is omitted, or the
// cause, followed by a zero byte. It fails unless each load emits exactly one event. Given nothing, it tries a file
// that is not there.
#include "loader.gen.h"

#include <stdio.h>

static void print_outcome(const char *outcome, int *events) {
    printf("%s%c", outcome, 0);
    fflush(stdout);
    ++*events;
}

static void on_loaded(const TrAssetLoadedEvent *event, void *user) {
    printf("%s", *event->omitted ? "without " : "loaded");
    print_outcome(event->omitted, user);
}

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    print_outcome(event->cause, user);
}

static bool exercise(TrEngine *engine, TrAsset model) {
    static const char *const clips[] = {"slide", "hop", "ease", "wave"};
    TrWorld *world = tr_engine_world(engine);
    Exhibit *exhibit = tr_world_spawn(world, Exhibit);
    exhibit->body.model = model;
    exhibit->hull.shape = (TrShape){.kind = TR_SHAPE_MODEL, .model.model = model};
    bool sound = true;
    for (size_t i = 0; i < sizeof clips / sizeof *clips; i++) {
        if (tr_model_has_clip(&exhibit->body, clips[i]) && tr_model_has_node(&exhibit->body, "hand")) {
            tr_model_play(&exhibit->body, clips[i], .fade = 1);
            sound &= tr_engine_advance(engine, 2);
            tr_model_node_world_transform(&exhibit->body, "hand");
        }
    }
    if (tr_model_has_clip(&exhibit->body, "sigh") && tr_model_has_morph(&exhibit->body, "push")) {
        tr_model_play(&exhibit->body, "sigh", .fade = 1);
        sound &= tr_engine_advance(engine, 2);
        tr_model_morph_weight(&exhibit->body, "push");
    }
    tr_world_raycast(world, tr_vec3(0, 0, 9), TR_FORWARD, 99);
    tr_actor_destroy(exhibit);
    return tr_engine_advance(engine, 1) && sound;
}

static bool try_file(TrEngine *engine, const char *path, int *events) {
    *events = 0;
    TrAsset model = tr_engine_load_model(engine, path);
    return *events == 1 && exercise(engine, model);
}

int main(int argc, char **argv) {
    int events = 0;
    TrEngine *engine = tr_engine_create(&loader_game, .asset_root = argc > 1 ? argv[1] : ".");
    tr_engine_subscribe(engine, TrAssetLoadedEvent, on_loaded, &events);
    tr_engine_subscribe(engine, TrAssetFailedEvent, on_failed, &events);
    bool passed = tr_engine_initialize(engine) && (argc > 1 || try_file(engine, "absent.glb", &events));
    for (int i = 2; i < argc && passed; i++) {
        passed = try_file(engine, argv[i], &events);
    }
    tr_engine_destroy(engine);
    return !passed;
}
