// Looks for cost that grows faster than the work. Each pass does SIZE units of work and leaves the world as it found
// it, so the time for a unit should not depend on SIZE.
#include "measure.h"
#include "scale.gen.h"

enum { TAGS = 1000 };

typedef struct Scene {
    TrEngine *engine;
    TrWorld *world;
    Tally *mode;
    int size;
    BenchRandom random;
} Scene;

static void advance(Scene *scene) {
    if (!tr_engine_advance(scene->engine, 1)) {
        bench_fail("the game failed", tr_engine_error(scene->engine)->message);
    }
}

static void spawn_all(Scene *scene, const TrClass *type) {
    for (int i = 0; i < scene->size; i++) {
        tr_world_spawn_class(scene->world, type, .transform.position = tr_vec3((float)i, 0, 0));
    }
}

static void destroy_all(Scene *scene) {
    TR_EACH(TrActor, actor, tr_world_actors(scene->world)) {
        tr_actor_destroy(actor);
        scene->mode->calls++;
    }
    advance(scene);
}

static void add_drifters(Scene *scene) {
    spawn_all(scene, tr_class(Drifter));
}

static void massacre(Scene *scene) {
    add_drifters(scene);
    destroy_all(scene);
}

// Each overlaps its two neighbours.
static void massacre_overlapping(Scene *scene) {
    spawn_all(scene, tr_class(Stacked));
    advance(scene);
    destroy_all(scene);
}

static void add_seekers(Scene *scene) {
    spawn_all(scene, tr_class(Seeker));
    tr_world_spawn(scene->world, Beacon, .tags = tr_tags(TAG_GROUP_1));
}

// Half fire, in an order unlike that of their deadlines. The rest outlive their owners, and are left to the sweep.
static void run_timers(Scene *scene) {
    spawn_all(scene, tr_class(Sleeper));
    TR_EACH(Sleeper, sleeper, tr_world_actors(scene->world)) {
        sleeper_ring_after(sleeper, bench_between(&scene->random, 0, 0.01F) + (sleeper->id % 2 ? 0 : 1e6));
    }
    advance(scene);
    destroy_all(scene);
}

static void run_listeners(Scene *scene) {
    spawn_all(scene, tr_class(Listener));
    tr_emit(scene->world, Ping);
    destroy_all(scene);
}

static void hear(const Ping *event, void *mode) {
    ((Tally *)mode)->calls += (uint64_t)event->strength;
}

// All subscribe; then each is replaced, with the audience at its largest; then all leave.
static void run_handlers(Scene *scene) {
    TrSubscription *subscriptions = calloc((size_t)scene->size, sizeof *subscriptions);
    if (!subscriptions) {
        bench_fail("out of memory", "subscriptions");
    }
    for (int i = 0; i < 2 * scene->size; i++) {
        tr_engine_unsubscribe(scene->engine, subscriptions[i % scene->size]);
        subscriptions[i % scene->size] = tr_engine_subscribe(scene->engine, Ping, hear, scene->mode);
    }
    tr_emit(scene->world, Ping);
    for (int i = 0; i < scene->size; i++) {
        tr_engine_unsubscribe(scene->engine, subscriptions[i]);
    }
    free(subscriptions);
}

static Beacon *adorn(Scene *scene) {
    Beacon *beacon = tr_world_spawn(scene->world, Beacon);
    for (int i = 0; i < scene->size; i++) {
        tr_actor_attach(beacon, tr_component_create(beacon, Trinket));
    }
    return beacon;
}

// They are attached, tick once, and are detached oldest first.
static void run_components(Scene *scene) {
    Beacon *beacon = adorn(scene);
    advance(scene);
    TR_EACH(Trinket, trinket, tr_actor_components_of(beacon, Trinket)) {
        tr_actor_detach(beacon, trinket);
    }
    destroy_all(scene);
}

static void add_crown_last(Scene *scene) {
    Beacon *beacon = adorn(scene);
    tr_actor_attach(beacon, tr_component_create(beacon, Crown));
}

// The one search passes every component, so its unit is a component passed.
static void find_crown(Scene *scene) {
    scene->mode->calls += tr_actor_component(tr_world_find(scene->world, Beacon), Crown) != NULL;
}

static void spawn_tagged(Scene *scene) {
    tr_world_spawn(scene->world, Beacon, .tags = tr_tags(TAG_GROUP_1 + (TrTag)bench_below(&scene->random, TAGS)));
}

static void add_tagged(Scene *scene) {
    for (int i = 0; i < scene->size; i++) {
        spawn_tagged(scene);
    }
}

// Replacing every actor makes the index compact all its sets.
static void replace_tagged(Scene *scene) {
    for (TrTag tag = TAG_GROUP_1; tag < TAG_GROUP_1 + TAGS; tag++) {
        TR_EACH(Beacon, beacon, tr_world_by_tag(scene->world, tag)) {
            tr_actor_destroy(beacon);
            scene->mode->calls++;
        }
    }
    add_tagged(scene);
    advance(scene);
}

static void remove_controllers(Scene *scene) {
    advance(scene);
    TR_EACH(TrController, controller, tr_world_controllers(scene->world)) {
        tr_game_mode_remove_controller(scene->mode, controller);
        scene->mode->calls++;
    }
    advance(scene);
}

static void run_bots(Scene *scene) {
    for (int i = 0; i < scene->size; i++) {
        tr_game_mode_add_bot(scene->mode, Bot, .no_pawn = true);
    }
    remove_controllers(scene);
}

static void run_players(Scene *scene) {
    for (int i = 0; i < scene->size; i++) {
        tr_game_mode_add_player(scene->mode, .no_pawn = true);
    }
    remove_controllers(scene);
}

typedef struct Workload {
    const char *name;
    void (*set_up)(Scene *);
    void (*pass)(Scene *);
} Workload;

static const Workload WORKLOADS[] = {
    {"scale-actors", add_drifters, advance},
    {"scale-destroy", NULL, massacre},
    {"scale-overlaps", NULL, massacre_overlapping},
    {"scale-lookups", add_seekers, advance},
    {"scale-timers", NULL, run_timers},
    {"scale-listeners", NULL, run_listeners},
    {"scale-handlers", NULL, run_handlers},
    {"scale-components", NULL, run_components},
    {"scale-search", add_crown_last, find_crown},
    {"scale-tags", add_tagged, replace_tagged},
    {"scale-bots", NULL, run_bots},
    {"scale-players", NULL, run_players},
};

typedef struct Run {
    const Workload *workload;
    Scene scene;
} Run;

static void pass(void *state) {
    Run *run = state;
    run->workload->pass(&run->scene);
}

static void measure(const Workload *workload, int size) {
    TrEngine *engine = tr_engine_create(&scale_game, .step = 1.0 / 60);
    if (!tr_engine_initialize(engine)) {
        bench_fail("the game did not start", tr_engine_error(engine)->message);
    }
    TrWorld *world = tr_engine_world(engine);
    Run run = {workload, {engine, world, tr_cast(Tally, tr_world_mode(world)), size, {1}}};
    if (workload->set_up) {
        workload->set_up(&run.scene);
    }
    pass(&run);
    uint64_t checksum = run.scene.mode->calls;
    bench_report(bench_round(pass, &run) / size, checksum, NULL);
    tr_engine_destroy(engine);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    for (size_t i = 0; i < sizeof WORKLOADS / sizeof *WORKLOADS; i++) {
        if (bench_is(args, WORKLOADS[i].name)) {
            measure(&WORKLOADS[i], args.size);
            return 0;
        }
    }
    bench_fail("no such workload", args.workload);
}
