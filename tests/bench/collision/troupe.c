// Troupe's side of the collision workloads. A pass is a whole frame, which tells a listener of every hit.
#include "colliding.gen.h"
#include "scene.h"

static struct {
    TrEngine *engine;
    TrWorld *world;
    TrActor **actors;
    TrRay *rays;
    TrQueryHit *hits;
    size_t actor_count, ray_count;
    int contacts;
} game;

static vec3s vector(const float v[3]) {
    return tr_vec3(v[0], v[1], v[2]);
}

static void count_contact(const TrHitEvent *hit, void *user) {
    (void)user;
    game.contacts += hit->depth > 0;
}

void side_open(bool other_mode, int body_count, const SceneRay *rays, int ray_count) {
    (void)other_mode;
    game.engine = tr_engine_create(&colliding_game);
    tr_engine_initialize(game.engine);
    tr_engine_subscribe(game.engine, TrHitEvent, count_contact, NULL);
    game.world = tr_engine_world(game.engine);
    game.ray_count = (size_t)ray_count;
    game.actors = calloc((size_t)body_count, sizeof(TrActor *));
    game.rays = calloc(game.ray_count + 1, sizeof(TrRay));
    game.hits = calloc(game.ray_count + 1, sizeof(TrQueryHit));
    if (!game.actors || !game.rays || !game.hits) {
        bench_fail("out of memory", "Troupe");
    }
    for (int i = 0; i < ray_count; i++) {
        game.rays[i] = (TrRay){vector(rays[i].origin), vector(rays[i].direction)};
    }
}

static TrShape shape_of(const SceneBody *body) {
    if (body->shape == SCENE_BOX) {
        return tr_box(glms_vec3_scale(vector(body->size), 2));
    }
    return body->shape == SCENE_SPHERE ? tr_sphere(body->size[0]) : tr_capsule(body->size[0], 2 * body->size[1]);
}

void side_add(const SceneBody *body) {
    TrColliderComponent *hull =
        body->fixed ? &tr_world_spawn(game.world, Scenery)->hull : &tr_world_spawn(game.world, Mover)->hull;
    const float *turn = body->rotation;
    hull->shape = shape_of(body);
    hull->actor->transform.position = vector(body->position);
    hull->actor->transform.rotation = (versors){{turn[0], turn[1], turn[2], turn[3]}};
    game.actors[game.actor_count++] = hull->actor;
}

void side_move(int body, const float position[3]) {
    game.actors[body]->transform.position = vector(position);
}

int side_pass(void) {
    game.contacts = 0;
    if (!tr_engine_advance(game.engine, 1)) {
        bench_fail("the frame failed", tr_engine_error(game.engine)->message);
    }
    return game.contacts;
}

int side_cast_all(void) {
    return (int)tr_world_raycast_batch(game.world, game.rays, game.ray_count, SCENE_RAY_LENGTH, game.hits);
}

int side_cast_from(int body, const float origin[3], const float direction[3]) {
    TrQueryHit hit = tr_world_raycast(game.world, vector(origin), vector(direction), SCENE_RAY_LENGTH,
                                      .ignore = tr_actors(game.actors[body]));
    return hit.actor != NULL;
}

void side_close(void) {
    tr_engine_destroy(game.engine);
    free((void *)game.actors);
    free(game.rays);
    free(game.hits);
}

int main(int argc, char **argv) {
    return scene_main(argc, argv);
}
