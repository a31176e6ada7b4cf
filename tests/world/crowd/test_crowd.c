// Worlds large enough to cross the runtime's batches, words and tables, checked against a plain list.
#include "crowd.gen.h"

#include <stddef.h>
#include <stdint.h>

#include "support/test.h"

enum { MOST = 2000, TAGS = 130 };

typedef struct Member {
    TrActor *actor;
    TrTag tag;
} Member;

// The live actors, in spawn order.
typedef struct Register {
    Member members[MOST];
    size_t count;
} Register;

typedef struct Scene {
    TrEngine *engine;
    TrWorld *world;
    Register live, kept;
} Scene;

void walker_tick_impl(Walker *self, float dt) {
    (void)dt;
    tr_list_push(&tr_cast(Roll, tr_world_mode(self->world))->ticked, self->id);
}

static int open_scene(void **state) {
    Scene *scene = *state = test_calloc(1, sizeof(Scene));
    scene->engine = tr_engine_create(&crowd_game, .step = 1.0 / 60, .seed = 11);
    assert_true(tr_engine_initialize(scene->engine));
    scene->world = tr_engine_world(scene->engine);
    return 0;
}

static int close_scene(void **state) {
    tr_engine_destroy(((Scene *)*state)->engine);
    test_free(*state);
    return 0;
}

FIXTURE(scene, open_scene, close_scene);

static size_t below(Scene *scene, size_t limit) {
    return (size_t)tr_world_random_int(scene->world, 0, (int32_t)limit - 1);
}

static void spawn(Scene *scene, const TrClass *type) {
    TrTag tag = 1 + (TrTag)below(scene, TAGS);
    TrActor *actor = tr_world_spawn_class(scene->world, type, .tags = tr_tags(tag));
    scene->live.members[scene->live.count++] = (Member){actor, tag};
}

static void destroy_one_in(Scene *scene, size_t odds) {
    size_t kept = 0;
    for (size_t i = 0; i < scene->live.count; i++) {
        Member member = scene->live.members[i];
        if (below(scene, odds)) {
            scene->live.members[kept++] = member;
            continue;
        }
        tr_actor_destroy(member.actor);
        if (!below(scene, 20)) {
            tr_actor_remove_tag(member.actor, member.tag);
            tr_actor_add_tag(member.actor, TAG_T229);
        }
    }
    scene->live.count = kept;
}

static void assert_lookups_agree(const Scene *scene) {
    const Member *end = scene->live.members + scene->live.count;
    size_t tagged = 0;
    for (TrTag tag = 1; tag <= TAGS; tag++) {
        const Member *next = scene->live.members;
        tagged += tr_count(tr_world_by_tag(scene->world, tag));
        TR_EACH(TrActor, actor, tr_world_by_tag(scene->world, tag)) {
            while (next < end && next->tag != tag) {
                next++;
            }
            assert_true(next < end && next++->actor == actor && tr_actor_has_tag(actor, tag));
        }
    }
    assert_int_equal(tagged, scene->live.count);
    assert_int_equal(tr_count(tr_world_actors(scene->world)), scene->live.count);
}

static void assert_walkers_tick_in_order(Scene *scene) {
    Roll *roll = tr_cast(Roll, tr_world_mode(scene->world));
    tr_list_clear(&roll->ticked);
    assert_true(tr_engine_advance(scene->engine, 1));
    size_t at = 0;
    for (size_t i = 0; i < scene->live.count; i++) {
        const TrActor *actor = scene->live.members[i].actor;
        if (tr_cast(Walker, actor)) {
            assert_true(at < roll->ticked.count && roll->ticked.items[at++] == actor->id);
        }
    }
    assert_int_equal(at, roll->ticked.count);
}

TEST(a_crowd_of_any_size_ticks_once_each_in_spawn_order, scene) {
    Scene *scene = *state;
    while (scene->live.count < 1100) {
        assert_walkers_tick_in_order(scene);
        spawn(scene, tr_class(Walker));
    }
}

TEST(lookups_and_ticks_keep_their_order_through_churn_and_rollback, scene) {
    const TrClass *const classes[] = {tr_class(Walker), tr_class(Porter), tr_class(Statue)};
    Scene *scene = *state;
    TrSnapshot *snapshot = tr_snapshot_create(scene->engine);
    for (int frame = 0; frame < 120; frame++) {
        for (size_t wanted = below(scene, MOST); scene->live.count < wanted;) {
            spawn(scene, classes[below(scene, 3)]);
        }
        destroy_one_in(scene, 2 + below(scene, 8));
        if (frame % 10 == 0) {
            assert_true(tr_snapshot_take(snapshot));
            scene->kept = scene->live;
        } else if (frame % 10 == 7) {
            assert_true(tr_snapshot_restore(snapshot));
            scene->live = scene->kept;
        }
        if (frame % 3) {
            assert_lookups_agree(scene);
        }
        assert_walkers_tick_in_order(scene);
        assert_lookups_agree(scene);
    }
    tr_snapshot_destroy(snapshot);
}

// So many that the rows fill more than one word at each level of a set's summary.
TEST(a_few_survivors_of_a_vast_crowd_are_still_found_and_tick, scene) {
    Scene *scene = *state;
    for (int i = 0; i < 270000; i++) {
        if (i % 3001) {
            tr_actor_destroy(tr_world_spawn(scene->world, TrActor));
        } else {
            spawn(scene, tr_class(Walker));
        }
    }
    for (int frame = 0; frame < 2; frame++) {
        assert_walkers_tick_in_order(scene);
        assert_lookups_agree(scene);
    }
}

TEST(a_component_is_found_however_many_classes_the_game_has, scene) {
    Scene *scene = *state;
    Porter *porter = tr_world_spawn(scene->world, Porter);
    Statue *statue = tr_world_spawn(scene->world, Statue);
    assert_ptr_equal(tr_actor_component(porter, Part10), &porter->first);
    assert_ptr_equal(tr_actor_component(porter, Part79), &porter->last);
    assert_ptr_equal(tr_actor_component(porter, Rucksack), &porter->last);
    assert_ptr_equal(tr_actor_component(statue, Part70), &statue->plinth);
    assert_null(tr_actor_component(porter, Part11));
    assert_null(tr_actor_component(porter, Part70));
    assert_null(tr_actor_component(statue, Part79));
    assert_null(tr_actor_component(tr_world_spawn(scene->world, Walker), Part79));
}
