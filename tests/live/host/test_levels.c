// Random edits of a level's unnamed actors, among random play. A model says what each must give.
#include "rig.h"

#include "base/random.h"
#include "live/merge/placements.h"
#include "state/names.h"

enum { MOST_ENTRIES = 24, ROUNDS = 150, USUAL_WEIGHT = 10 };

typedef struct Entry {
    vec3s position;
    int32_t weight; // 0 if it is not written

    uint64_t id; // of its actor; 0 until it has one
    bool destroyed;
    vec3s stands;
    int32_t weighs;
} Entry;

typedef struct Version {
    TrGame game;
    TrLevelInfo level;
    TrLevelActor actors[MOST_ENTRIES];
    TrLevelValue values[2 * MOST_ENTRIES];
    Entry entries[MOST_ENTRIES];
    uint32_t count;
} Version;

typedef struct Model {
    uint64_t random;
    int32_t unique;
    Version now;
} Model;

static uint32_t below(Model *model, uint32_t limit) {
    return (uint32_t)(tr_random_next(&model->random) % limit);
}

static vec3s new_place(Model *model) {
    return tr_vec3((float)(10 * ++model->unique), 0, (float)below(model, 100));
}

static void take(const Model *model, const TrLiveModule *real, Version *version) {
    *version = model->now;
    const TrClass *crate = tr_name_find_class(real->game, "Crate");
    uint32_t weight = tr_name_find_class_field(crate, false, "weight")->offset;
    for (uint32_t i = 0; i < version->count; i++) {
        Entry *entry = &version->entries[i];
        version->actors[i] = (TrLevelActor){.type = crate, .first_value = 2 * i, .value_count = entry->weight ? 2 : 1};
        version->values[2 * (size_t)i] =
            (TrLevelValue){&tr_type_vec3s, &entry->position, offsetof(TrActor, transform.position)};
        version->values[2 * (size_t)i + 1] = (TrLevelValue){&tr_type_int32_t, &entry->weight, weight};
    }
    version->level = (TrLevelInfo){.name.text = "first",
                                   .mode = real->game->levels->mode,
                                   .actor_count = version->count,
                                   .actors = version->actors,
                                   .values = version->values};
    version->game = *real->game;
    version->game.levels = &version->level;
    version->game.level_count = 1;
    TrLiveModule *module = tr_alloc(sizeof *module);
    *module = (TrLiveModule){.game = &version->game, .file = -1, .users = 1};
    tr_guard_install(0);
    assert_true(tr_live_take_module(&rig.live, module));
    tr_guard_remove();
    tr_module_release(module);
}

static Entry pull(Version *version, uint32_t at) {
    Entry entry = version->entries[at];
    memmove(&version->entries[at], &version->entries[at + 1], (--version->count - at) * sizeof entry);
    return entry;
}

static void insert(Model *model, Entry entry) {
    Version *version = &model->now;
    uint32_t at = below(model, version->count + 1);
    memmove(&version->entries[at + 1], &version->entries[at], (version->count++ - at) * sizeof entry);
    version->entries[at] = entry;
}

static void set_weight(Entry *entry, int32_t weight) {
    if (entry->weighs == (entry->weight ? entry->weight : USUAL_WEIGHT)) {
        entry->weighs = weight ? weight : USUAL_WEIGHT;
    }
    entry->weight = weight;
}

// A save may do several things at once, but none that could be read in two ways: an entry deleted here and a like one
// added there is one that has moved.
static void edit(Model *model) {
    Version *version = &model->now;
    uint32_t kind = version->count < 4 ? 0
                                       : below(model, version->count + 3 < MOST_ENTRIES ? 4 : 3) +
                                             (version->count + 3 >= MOST_ENTRIES);
    for (uint32_t n = below(model, 3) + 1; kind == 0 && n > 0; n--) {
        Entry entry = {.position = new_place(model), .weighs = USUAL_WEIGHT};
        entry.stands = entry.position;
        set_weight(&entry, below(model, 2) ? 100 + ++model->unique : 0);
        insert(model, entry);
    }
    for (uint32_t n = below(model, 2) + 1; kind == 1 && n > 0; n--) {
        pull(version, below(model, version->count));
    }
    Entry *chosen = &version->entries[below(model, version->count)];
    if (kind == 2) {
        chosen->stands = chosen->position = new_place(model);
    }
    Entry *other = &version->entries[below(model, version->count)];
    if (kind != 2 || other != chosen) {
        set_weight(other, below(model, 3) ? 100 + ++model->unique : 0);
    }
    for (uint32_t n = below(model, 3); n > 0; n--) {
        insert(model, pull(version, below(model, version->count)));
    }
}

static void play(Model *model) {
    uint32_t row = below(model, model->now.count), deed = below(model, 5);
    Entry *entry = &model->now.entries[row];
    TrActor *actor = tr_placed_actor(engine(), row);
    if (actor && deed == 0) {
        tr_actor_destroy(actor);
        entry->destroyed = true;
    } else if (actor && deed < 3) {
        entry->stands = actor->transform.position = tr_vec3(-1, 1, (float)-++model->unique);
    } else if (actor) {
        entry->weighs = INT(actor, "weight") = -++model->unique;
    }
    run(1);
}

static void check(Model *model) {
    size_t living = 0;
    for (uint32_t row = 0; row < model->now.count; row++) {
        Entry *entry = &model->now.entries[row];
        TrActor *actor = tr_placed_actor(engine(), row);
        assert_int_equal(actor == NULL, entry->destroyed);
        if (actor) {
            entry->id = entry->id ? entry->id : actor->id;
            assert_int_equal(actor->id, entry->id);
            assert_int_equal(tr_live_placement_of(&rig.live, actor), row);
            assert_int_equal(INT(actor, "weight"), entry->weighs);
            assert_memory_equal(&actor->transform.position, &entry->stands, sizeof(vec3s));
            living++;
        }
    }
    assert_int_equal(engine()->world.actors.rows.count - engine()->world.actors.holes, living);
}

TEST(a_save_that_waits_for_a_level_outlasts_edits, before) {
    tr_world_open(&engine()->world, tr_game_find_level(engine()->game, "second"));
    tr_engine_request_save(engine(), "user://later.save");
    assert_true(give("after") && give("undone"));
    assert_false(tr_engine_save_exists(engine(), "user://later.save"));
    run(1);
    assert_true(tr_engine_load(engine(), "user://later.save"));
    assert_int_equal(engine()->world.state.level, tr_game_find_level(engine()->game, "second"));
}

TEST(entries_that_are_written_alike_are_told_apart_by_their_neighbours) {
    open_rig(NULL);
    assert_true(give("before"));
    TrLiveModule *real = rig.live.era->module;
    real->users++;
    Version *versions = tr_alloc_zeroed(4, sizeof *versions);
    Model model = {.now.count = 5};
    for (uint32_t row = 0; row < model.now.count; row++) {
        vec3s place = tr_vec3(row == 3 ? 9 : 0, 0, 0);
        model.now.entries[row] = (Entry){.position = place, .stands = place, .weighs = USUAL_WEIGHT};
    }
    take(&model, real, &versions[0]);
    check(&model);
    set_weight(&model.now.entries[0], 77);
    take(&model, real, &versions[1]);
    check(&model);
    pull(&model.now, 2);
    take(&model, real, &versions[2]);
    check(&model);
    pull(&model.now, 1);
    take(&model, real, &versions[3]);
    check(&model);
    assert_int_equal(close_rig(), 0);
    tr_module_release(real);
    free(versions);
}

TEST(random_edits_of_a_level_reach_the_right_actors) {
    open_rig(NULL);
    assert_true(give("before"));
    TrLiveModule *real = rig.live.era->module;
    real->users++;
    Version *versions = tr_alloc_zeroed(ROUNDS + 1, sizeof *versions);
    Model model = {.random = 17};
    take(&model, real, &versions[ROUNDS]);
    for (int round = 0; round < ROUNDS; round++) {
        edit(&model);
        take(&model, real, &versions[round]);
        check(&model);
        play(&model);
    }
    assert_int_equal(close_rig(), 0);
    tr_module_release(real);
    free(versions);
}
