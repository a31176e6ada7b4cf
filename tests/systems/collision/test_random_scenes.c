// Scenes that change every frame, against testing all pairs. SCENE_SEED=n plays other scenes.
#include "all_pairs.h"

#include <float.h>

typedef struct Scene {
    int population, frames;
    vec3s center;
    float spread;
    int fixed_percent;
    int wild_percent; // of the numbers: NaN, infinite, enormous or vanishing
} Scene;

static int roll(int sides) {
    return tr_world_random_int(range.world, 0, sides - 1);
}

static bool chance(int percent) {
    return roll(100) < percent;
}

static float number(const Scene *scene, float low, float high) {
    const float wild[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e30F, -1e19F, 1e12F, 1e-30F, FLT_TRUE_MIN, 0};
    return chance(scene->wild_percent) ? wild[roll(TR_COUNT_OF(wild))] : tr_world_random_range(range.world, low, high);
}

static vec3s vector(const Scene *scene, float low, float high) {
    vec3s v;
    for (int axis = 0; axis < 3; axis++) {
        v.raw[axis] = number(scene, low, high);
    }
    return v;
}

// Some are on a grid and square to it, so that shapes touch, coincide and tie.
static TrTransform random_pose(const Scene *scene) {
    TrTransform pose = TR_TRANSFORM_IDENTITY;
    pose.position = glms_vec3_add(scene->center, vector(scene, -scene->spread, scene->spread));
    if (chance(30)) {
        pose.position = tr_vec3(roundf(pose.position.x), roundf(pose.position.y), roundf(pose.position.z));
    } else {
        vec3s angles = vector(scene, -3, 3);
        pose.rotation = tr_quat_from_euler(angles.x, angles.y, angles.z);
    }
    return pose;
}

static TrShape random_primitive(const Scene *scene) {
    const float scales[] = {0.002F, 0.1F, 1, 1, 1, 1, 1, 1, 2, 6};
    vec3s size = chance(30) ? tr_vec3(1, 2, 1) : vector(scene, 0.3F, 2);
    size = glms_vec3_scale(size, scales[roll(TR_COUNT_OF(scales))]);
    if (chance(2)) {
        return tr_box(tr_vec3(1e5F, 1, 1e5F));
    }
    const TrShape shapes[] = {tr_box(size), tr_sphere(size.x), tr_capsule(size.x, size.y)};
    return shapes[roll(3)];
}

static void set_answers(TrColliderComponent *collider) {
    collider->channel = roll(4);
    for (TrChannel channel = 0; channel < 4; channel++) {
        tr_collider_set_response(collider, channel, chance(50) ? IGNORE : (TrResponse)roll(3));
    }
}

static void set_shape(const Scene *scene, TrColliderComponent *collider) {
    TrShape shape = chance(10) ? (TrShape){.kind = TR_SHAPE_MESH} : random_primitive(scene);
    tr_copy(TrShape, &collider->shape, &shape);
    for (int i = shape.kind == TR_SHAPE_MESH ? 3 * (1 + roll(12)) : 0; i > 0; i--) {
        vec3s corner = vector(scene, -4, 4);
        tr_list_push(&collider->shape.mesh.positions, corner);
    }
}

static void set_up_collider(const Scene *scene, TrColliderComponent *collider) {
    set_shape(scene, collider);
    set_answers(collider);
    collider->fixed = chance(scene->fixed_percent);
}

static void spawn_body(const Scene *scene) {
    Body *body = tr_world_spawn(range.world, Body);
    body->transform = random_pose(scene);
    if (chance(25)) {
        body->transform.scale = vector(scene, -2, 2);
    }
    set_up_collider(scene, &body->hull);
}

static Body *random_body(void) {
    int skip = roll((int)tr_count(tr_world_actors(range.world)));
    TR_EACH(Body, body, tr_world_actors(range.world)) {
        if (skip-- == 0) {
            return body;
        }
    }
    return NULL;
}

// A body that has only moved is not read again, so no other change may pass for a move.
static void change_one_number(const Scene *scene, Body *body) {
    TrTransform *pose = chance(50) ? &body->transform : &body->hull.offset;
    TrShape *shape = &body->hull.shape;
    float *size = shape->kind == TR_SHAPE_BOX       ? &shape->box.size.raw[roll(3)]
                  : shape->kind == TR_SHAPE_SPHERE  ? &shape->sphere.radius
                  : shape->kind == TR_SHAPE_CAPSULE ? (chance(50) ? &shape->capsule.radius : &shape->capsule.height)
                                                    : &pose->scale.x;
    int axis = roll(3);
    float *numbers[] = {size, &pose->position.raw[axis], &pose->scale.raw[axis], &pose->rotation.raw[roll(4)]};
    float *changed = numbers[roll(TR_COUNT_OF(numbers))];
    *changed = number(scene, 0.2F, 1);
}

static void move(const Scene *scene, Body *body) {
    bool has_fixed = false;
    TR_EACH(TrColliderComponent, collider, tr_actor_components_of(body, TrColliderComponent)) {
        has_fixed = has_fixed || collider->fixed;
    }
    if (!chance(has_fixed ? 2 : 80)) {
        return;
    }
    if (chance(scene->wild_percent ? 40 : 5)) {
        body->transform = random_pose(scene);
    } else {
        body->transform.position = glms_vec3_add(body->transform.position, vector(scene, -0.3F, 0.3F));
    }
    if (chance(10)) {
        change_one_number(scene, body);
    }
    TR_EACH(TrColliderComponent, collider, tr_actor_components_of(body, TrColliderComponent)) {
        if (collider->fixed) {
            tr_collider_refresh(collider);
        }
    }
}

static void change_collider(const Scene *scene, TrColliderComponent *collider) {
    int change = roll(100);
    if (change < 2) {
        set_answers(collider);
    } else if (change < 5) {
        collider->enabled = chance(70);
    } else if (change < 7) {
        tr_collider_ignore(collider, random_body());
    } else if (change < 9) {
        bool needs_refresh = collider->fixed || collider->shape.kind == TR_SHAPE_MESH;
        set_up_collider(scene, collider);
        if (needs_refresh) {
            tr_collider_refresh(collider);
        }
    } else if (change < 10) {
        tr_actor_detach(collider->actor, collider);
    }
}

static void change_scene(const Scene *scene) {
    TR_EACH(Body, body, tr_world_actors(range.world)) {
        move(scene, body);
        TR_EACH(TrColliderComponent, collider, tr_actor_components_of(body, TrColliderComponent)) {
            change_collider(scene, collider);
        }
        if (chance(2)) {
            Sensor *sensor = add_sensor(body, IGNORE);
            sensor->offset.position = vector(scene, -1, 1);
            set_up_collider(scene, tr_as(TrColliderComponent, sensor));
        } else if (chance(2)) {
            destroy(body);
        }
    }
    while (tr_count(tr_world_actors(range.world)) < (size_t)scene->population) {
        spawn_body(scene);
    }
}

// Counts what each kind of query found.
static void check_queries(const Scene *scene, const Pieces *pieces, size_t found[4]) {
    Scene tame = *scene;
    tame.wild_percent = 0;
    const TrChannel channels[] = {roll(2), 2 + roll(2)};
    const TrActor *ignored = tr_as(TrActor, random_body());
    TrQueryFilter filter = {.channels = {channels, chance(30) ? 2 : 0}};
    filter.ignore = (TrActors){&ignored, chance(30) ? 1 : 0};
    filter.like = chance(30) ? tr_actor_component(random_body(), TrColliderComponent) : NULL;
    filter.blocking = filter.like && chance(50);
    TrShape shape = random_primitive(&tame);
    TrTransform pose = random_pose(&tame);
    vec3s move = chance(25) ? tr_vec3(0, -8, 0) : vector(&tame, -8, 8);

    found[0] += check_actor_overlaps(pieces, tr_as(TrActor, random_body()), filter);
    found[1] += check_shape_overlaps(pieces, shape, pose, filter);
    found[2] += check_rays(pieces, (TrRay){pose.position, move}, chance(50) ? INFINITY : 10, filter);
    found[3] += check_sweep(pieces, shape, pose, move, filter);
}

static void play(Scene scene) {
    Reports open = {0};
    size_t overlaps = 0;
    size_t found[4] = {0};
    for (int frame = 0; frame < scene.frames; frame++) {
        change_scene(&scene);
        Pieces pieces = pieces_of_world();
        for (int queries = roll(3) * 4; queries > 0; queries--) {
            check_queries(&scene, &pieces, found);
        }
        check_pass(&pieces, &open);
        overlaps += open.count;
        free_pieces(&pieces);
    }
    free(open.items);
    assert_true(overlaps && found[0] && found[1] && found[2] && found[3]);
}

TEST(a_few_colliders_give_what_testing_all_pairs_gives, range) {
    play((Scene){.population = 6, .frames = 1000, .spread = 2, .fixed_percent = 30});
}

TEST(a_moving_cluster_gives_what_testing_all_pairs_gives, range) {
    play((Scene){.population = 50, .frames = 100, .spread = 4});
}

TEST(a_mostly_fixed_level_gives_what_testing_all_pairs_gives, range) {
    play((Scene){.population = 200, .frames = 50, .spread = 20, .fixed_percent = 80});
}

TEST(a_scene_far_from_the_origin_gives_what_testing_all_pairs_gives, range) {
    play((Scene){.population = 60, .frames = 80, .center = {{3e5F, -1e4F, 1e6F}}, .spread = 7, .fixed_percent = 40});
}

TEST(a_scene_with_wild_numbers_gives_what_testing_all_pairs_gives, range) {
    play((Scene){.population = 50, .frames = 150, .spread = 6, .fixed_percent = 40, .wild_percent = 4});
}

TEST(a_query_with_wild_numbers_misses_or_gives_a_number, range) {
    Scene scene = {.population = 60, .spread = 5, .fixed_percent = 50, .wild_percent = 10};
    change_scene(&scene);
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        TrShape shape = random_primitive(&scene);
        TrTransform pose = random_pose(&scene);
        vec3s move = vector(&scene, -9, 9);
        TrQueryHit ray = tr_world_raycast(range.world, pose.position, move, number(&scene, -1, 20));
        TrQueryHit sweep = tr_world_sweep(range.world, shape, pose.position, pose.rotation, move);
        TrContact contact = {0};
        tr_world_overlaps(range.world, shape, pose.position, pose.rotation, &contact, 1);
        assert_true(!ray.actor || (ray.distance >= 0 && isfinite(glms_vec3_norm(ray.normal))));
        assert_true(!sweep.actor || (sweep.distance >= 0 && isfinite(glms_vec3_norm(sweep.normal))));
        assert_true(!contact.other || (contact.depth > 0 && isfinite(glms_vec3_norm(contact.normal))));
        hits += ray.actor && sweep.actor && contact.other;
    }
    assert_true(hits > 0);
}

TEST(colliders_spread_over_every_magnitude_are_all_found, range) {
    for (int exponent = -100; exponent < 120; exponent++) {
        float x = ldexpf(1, exponent);
        add_body(tr_sphere(1), tr_vec3(x, x, x), IGNORE)->hull.fixed = exponent % 2;
    }
    step();
    Pieces pieces = pieces_of_world();
    assert_true(check_shape_overlaps(&pieces, tr_sphere(1e6F), TR_TRANSFORM_IDENTITY, (TrQueryFilter){0}) > 100);
    assert_true(check_rays(&pieces, (TrRay){.direction = {{1, 1, 1}}}, INFINITY, (TrQueryFilter){0}) > 100);
    free_pieces(&pieces);
}
