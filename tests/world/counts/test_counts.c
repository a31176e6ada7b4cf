// The parts of speed that can be counted without a clock.
#include "counts.gen.h"
#include "heap.h"

#include <stddef.h>
#include <stdint.h>

#include "support/test.h"

enum { CROWD = 400, FEW = 20, WARM_FRAMES = 100, COUNTED_FRAMES = 60 };

typedef struct Scene {
    TrEngine *engine;
    TrWorld *world;
    Tally *tally;
    TrSnapshot *snapshot;
} Scene;

static int open_scene(void **state) {
    Scene *scene = *state = test_calloc(1, sizeof(Scene));
    scene->engine = tr_engine_create(&counts_game, .step = 1.0 / 60, .seed = 7);
    assert_true(tr_engine_initialize(scene->engine));
    scene->world = tr_engine_world(scene->engine);
    scene->tally = tr_cast(Tally, tr_world_mode(scene->world));
    scene->snapshot = tr_snapshot_create(scene->engine);
    return 0;
}

static int close_scene(void **state) {
    Scene *scene = *state;
    tr_snapshot_destroy(scene->snapshot);
    tr_engine_destroy(scene->engine);
    test_free(scene);
    return 0;
}

FIXTURE(scene, open_scene, close_scene);

// `prepare`, if any, runs before each frame. `work` is a tally that the counted frames must raise.
static void assert_warm_frames_allocate_nothing(Scene *scene, void (*prepare)(Scene *), const int32_t *work) {
    size_t allocations = 0;
    int32_t work_before = 0;
    for (int frame = 0; frame < WARM_FRAMES + COUNTED_FRAMES; frame++) {
        if (frame == WARM_FRAMES) {
            allocations = heap_allocations();
            work_before = *work;
        }
        if (prepare) {
            prepare(scene);
        }
        assert_true(tr_engine_advance(scene->engine, 1));
    }
    assert_int_equal(heap_allocations() - allocations, 0);
    assert_true(*work > work_before);
}

static void spawn_row(Scene *scene, const TrClass *type, int count, float z) {
    for (int i = 0; i < count; i++) {
        tr_world_spawn_class(scene->world, type, .transform.position = tr_vec3((float)i * 3, 0, z),
                             .tags = tr_tags(i % 2 ? TAG_RED : TAG_BLUE));
    }
}

// Destroys the oldest fifth, and spawns as many.
static void replace_oldest(Scene *scene, const TrClass *type) {
    size_t left = tr_count(tr_world_of_class(scene->world, type)) / 5;
    TR_EACH(TrActor, actor, tr_world_of_class(scene->world, type)) {
        if (left-- == 0) {
            break;
        }
        tr_actor_destroy(actor);
        tr_world_spawn_class(scene->world, type, .transform = actor->transform, .tags = tr_tags(TAG_RED));
    }
}

TEST(the_count_sees_the_runtime_allocate, scene) {
    size_t before = heap_allocations();
    spawn_row(*state, tr_class(Mote), CROWD, 0);
    assert_true(heap_allocations() > before);
}

TEST(ticks_and_their_lookups_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Mote), CROWD, 0);
    spawn_row(scene, tr_class(Seeker), 2, 0);
    assert_warm_frames_allocate_nothing(scene, NULL, &scene->tally->found);
}

static void churn_motes(Scene *scene) {
    replace_oldest(scene, tr_class(Mote));
    TR_EACH(Mote, mote, tr_world_by_tag(scene->world, TAG_RED)) {
        tr_actor_remove_tag(mote, TAG_RED);
        tr_actor_add_tag(mote, TAG_BLUE);
        tr_actor_attach(mote, tr_component_create(mote, Counter));
    }
}

TEST(spawning_tagging_attaching_and_destroying_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Mote), CROWD, 0);
    assert_warm_frames_allocate_nothing(scene, churn_motes, &scene->tally->ticks);
}

static void set_timers(Scene *scene) {
    replace_oldest(scene, tr_class(Bell));
    TR_EACH(Bell, bell, tr_world_by_tag(scene->world, TAG_RED)) {
        tr_actor_remove_tag(bell, TAG_RED);
        bell_ring_after(bell, 0.02, 1);
        bell_ring_every(bell, 0.03, 1);
        bell_ring_after(bell, 1000, 1);
        tr_world_clear_timer(scene->world, bell_ring_after(bell, 1, 1));
    }
}

TEST(timers_that_fire_repeat_lapse_or_are_cleared_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Bell), CROWD, 0);
    assert_warm_frames_allocate_nothing(scene, set_timers, &scene->tally->rings);
}

static void hear(const Ping *event, void *tally) {
    ((Tally *)tally)->pings += event->strength;
}

static void emit_to_changing_listeners(Scene *scene) {
    replace_oldest(scene, tr_class(Bell));
    TrSubscription subscription = tr_engine_subscribe(scene->engine, Ping, hear, scene->tally);
    tr_emit(scene->world, Ping);
    tr_engine_unsubscribe(scene->engine, subscription);
}

TEST(events_allocate_nothing_while_listeners_come_and_go, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Bell), CROWD, 0);
    assert_warm_frames_allocate_nothing(scene, emit_to_changing_listeners, &scene->tally->pings);
}

// Takes the balls into the blocks and out again, and asks each kind of question.
static void move_and_query(Scene *scene) {
    replace_oldest(scene, tr_class(Ghost));
    TrContact contacts[4];
    TR_EACH(Ball, ball, tr_world_of_type(scene->world, Ball)) {
        ball->transform.position.y = tr_world_frame(scene->world) % 4 < 2 ? 0.9F : 3;
        vec3s above = tr_vec3(ball->transform.position.x, 9, 0);
        assert_non_null(tr_world_raycast(scene->world, above, tr_vec3(0, -1, 0), 20).actor);
        assert_non_null(
            tr_world_sweep(scene->world, tr_sphere(0.2F), above, glms_quat_identity(), tr_vec3(0, -20, 0)).actor);
        tr_actor_overlaps(ball, contacts, 4);
    }
}

TEST(contacts_and_queries_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Block), FEW, 0);
    spawn_row(scene, tr_class(Ball), FEW, 0.8F);
    spawn_row(scene, tr_class(Ghost), FEW, -0.8F);
    assert_warm_frames_allocate_nothing(scene, move_and_query, &scene->tally->hits);
    assert_true(scene->tally->overlaps > 0 && scene->tally->parted > 0);
}

TEST(walking_characters_allocate_nothing, scene) {
    Scene *scene = *state;
    tr_world_spawn(scene->world, Block, .transform.position.y = -0.5F, .transform.scale = tr_vec3(200, 1, 200));
    tr_world_spawn(scene->world, Block, .transform.position.x = 1.5F, .transform.scale = tr_vec3(1, 4, 4));
    spawn_row(scene, tr_class(Walker), 4, 0);
    assert_warm_frames_allocate_nothing(scene, NULL, &scene->tally->steps);
}

#if WITH_MODELS
static void keep_waving(Scene *scene) {
    TR_EACH(Robot, robot, tr_world_of_type(scene->world, Robot)) {
        tr_model_play(&robot->body, "wave", .fade = 60);
        scene->tally->steps += tr_model_node_world_transform(&robot->body, "hand").position.y > 1;
    }
}

TEST(playing_and_fading_clips_allocates_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Robot), 4, 0);
    TR_EACH(Robot, robot, tr_world_actors(scene->world)) {
        tr_model_play(&robot->body, "slide");
    }
    assert_warm_frames_allocate_nothing(scene, keep_waving, &scene->tally->steps);
}
#endif

static void roll_back(Scene *scene) {
    replace_oldest(scene, tr_class(Mote));
    assert_true(tr_engine_advance(scene->engine, 1));
    assert_true(tr_snapshot_take(scene->snapshot));
    replace_oldest(scene, tr_class(Mote));
    assert_true(tr_snapshot_restore(scene->snapshot));
}

TEST(snapshots_of_a_changing_world_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Mote), 3 * CROWD, 0);
    assert_warm_frames_allocate_nothing(scene, roll_back, &scene->tally->ticks);
}

TEST(even_the_first_nested_loops_allocate_nothing, scene) {
    Scene *scene = *state;
    spawn_row(scene, tr_class(Mote), FEW, 0);
    size_t before = heap_allocations();
    size_t visits = 0;
    TR_EACH(Mote, mote, tr_world_of_type(scene->world, Mote)) {
        TR_EACH(Mote, red, tr_world_by_tag(scene->world, TAG_RED)) {
            TR_EACH(TrComponent, part, tr_actor_components_of(red, TrComponent)) {
                visits++;
            }
        }
    }
    assert_int_equal(heap_allocations() - before, 0);
    assert_int_equal(visits, FEW * (FEW / 2) * 2);
}

// The benchmarks' actor: a velocity, two components and a tag.
TEST(an_actor_costs_little_more_than_its_struct, scene) {
    enum { ACTORS = 50000, STRUCT_LIMIT = 312, LIMIT = 360 };
    assert_in_range(sizeof(Mote), 1, STRUCT_LIMIT);
    if (WITH_SANITIZER) {
        skip(); // The sanitizer pads every block, and keeps the heap's books itself.
    }
    Scene *scene = *state;
    size_t before = heap_bytes_in_use();
    spawn_row(scene, tr_class(Mote), ACTORS, 0);
    assert_true(tr_engine_advance(scene->engine, 1));
    assert_in_range((heap_bytes_in_use() - before) / ACTORS, sizeof(Mote), LIMIT);
}
