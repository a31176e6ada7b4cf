// Each test runs on the fixture of each version, and on a save that today's writer made of the same scene.
#include "voyage.gen.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "support/test.h"

static const char *path;
static TrEngine *engine;
static TrWorld *world;
static Journal *journal;
static Ship *ark, *brig;

static void hear(Ship *self, const char *what) {
    tr_string_format(&journal->heard, "%s%s %s;", tr_str(journal->heard), tr_str(self->title), what);
}

void ship_toll_impl(Ship *self, bool loudly, const char *word, int64_t count) {
    self->rung += loudly ? -1 : (int32_t)count;
    hear(self, word);
}

void ship_on_flare(Ship *self, const Flare *event) {
    hear(self, "saw");
}

void ship_on_greeting(Ship *self, const Greeting *event) {
    hear(self, "greeted");
}

static int load(void **state) {
    engine = tr_engine_create(&voyage_game);
    tr_engine_load(engine, path);
    assert_string_equal(tr_engine_save_result(engine).cause, "");
    world = tr_engine_world(engine);
    journal = tr_cast(Journal, tr_engine_instance(engine));
    ark = tr_get(Ship, world, journal->flagship);
    brig = tr_get(Ship, world, ark->consort);
    return 0;
}

static int destroy(void **state) {
    tr_engine_destroy(engine);
    return 0;
}

FIXTURE(loaded, load, destroy);

TEST(what_was_added_takes_the_default_of_its_class, loaded) {
    assert_int_equal(ark->crew, 40);
    assert_true(ark->cargo.items[0].sealed);
    assert_int_equal(ark->weather.storm.gusts, 2);
    assert_int_equal(tr_cast(Passage, tr_world_mode(world))->options.tide, 3);
    assert_true(tr_actor_has_tag(ark, TAG_AFLOAT));
    assert_true(ark->mast.alive && ark->mast.fuel == 12);
    assert_ptr_equal(tr_get(Lantern, world, tr_ref(Lantern, &ark->mast)), &ark->mast);
    assert_int_equal(ark->keel.responses.block, 1 << CHANNEL_ICE | 1 << CHANNEL_ROCK);
    assert_int_equal(ark->keel.responses.overlap, 1 << CHANNEL_HULL);
}

TEST(a_value_that_was_at_its_default_keeps_it_when_the_default_changes, loaded) {
    assert_true(brig->huge == 0 && brig->negative == 0);
    assert_memory_equal(brig->pair, ((int32_t[]){0, 0, 7}), sizeof brig->pair);
    assert_int_equal(brig->motto, 8); // it was a string
}

TEST(values_are_widened_and_narrowed_if_they_fit, loaded) {
    assert_true(ark->tiny == -128 && ark->whole == 1000 && ark->single == 0.25 && ark->roomy == -32768);
    assert_true(ark->huge == 6 && ark->negative == 5 && ark->motto == 8);
    assert_memory_equal(ark->trio, ((int32_t[]){1, 2}), sizeof ark->trio);
    assert_memory_equal(ark->pair, ((int32_t[]){4, 5, 7}), sizeof ark->pair);
    assert_memory_equal(ark->lone, ((int32_t[]){6, 0}), sizeof ark->lone);
    assert_true(ark->flat.x == 1 && ark->flat.y == 2 && ark->flat.z == 9);
}

TEST(a_value_is_never_taken_for_one_of_another_kind, loaded) {
    assert_null(tr_get(TrActor, world, ark->berth));
    assert_null(tr_get(TrActor, world, ark->fuse));
    assert_false(tr_world_timer_active(world, ark->watch) || tr_world_timer_active(world, ark->tender));
    assert_true(ark->escort == -1 && ark->glass == -1);
    assert_true(ark->duty == GRADE_MATE && ark->post == GRADE_BOATSWAIN);
    assert_true(ark->heading.y == 0 && ark->heading.w == 1);
}

TEST(the_first_of_several_old_names_wins, loaded) {
    assert_int_equal(ark->treasure, 20);
}

TEST(everything_is_found_under_its_new_name, loaded) {
    assert_int_equal(tr_world_level(world), LEVEL_PORT);
    assert_int_equal(journal->record, 99);
    assert_string_equal(tr_str(brig->title), "brig");
    assert_int_equal(ark->rank, GRADE_BOATSWAIN);
    assert_true(ark->weather.kind == WEATHER_STORM && ark->weather.storm.speed == 40 && ark->weather.fog.reach == 11);
    assert_true(ark->cargo.count == 1 && ark->cargo.items[0].mass == 30);
    assert_ptr_equal(ark->kit, tr_class(Lantern));
    assert_true(ark->badge == TAG_DOOMED && ark->order == ACTION_PADDLE && ark->call == CUE_CHIME);
    assert_true(ark->banner == ASSET_PENNANT && ark->home == LEVEL_PORT && ark->keel.channel == CHANNEL_HULL);
    assert_true(tr_actor_has_tag(ark, TAG_DOOMED) && !tr_actor_has_tag(ark, TAG_FRIEND));
    assert_true(ark->light.fuel == 9 && !brig->light.alive);
    assert_true(tr_input_value(tr_cast(TrPlayerController, ark->controller)->input, ACTION_PADDLE) == 1);
}

TEST(a_built_in_class_is_not_taken_for_the_games, loaded) {
    int found = 0;
    TR_EACH(TrScreenComponent, text, tr_actor_components_of(ark, TrScreenComponent)) {
        found += strcmp(tr_class_name(tr_class_of(text)), "TextComponent") == 0;
    }
    assert_int_equal(found, 1);
}

TEST(timers_follow_their_methods, loaded) {
    assert_true(tr_world_timer_active(world, ark->alarm));
    assert_true(tr_engine_advance(engine, 60));
    assert_ptr_equal(tr_get(Ship, world, journal->flagship), ark);
    assert_int_equal(ark->rung, 3);
    assert_string_equal(tr_str(journal->heard), "ark ahoy;");
}

TEST(objects_hear_what_their_classes_now_listen_to, loaded) {
    tr_emit(world, Greeting);
    tr_emit(world, Gossip);
    tr_emit(world, Flare);
    assert_string_equal(tr_str(journal->heard), "ark greeted;brig greeted;ark saw;brig saw;");
}

TEST(objects_of_removed_classes_leave_no_loose_ends, loaded) {
    assert_null(tr_get(TrActor, world, ark->salvage));
    assert_null(brig->controller);
    int controllers = 0;
    TR_EACH(TrController, controller, tr_world_controllers(world)) {
        assert_ptr_equal(controller->pawn, controllers++ ? NULL : ark);
    }
    assert_int_equal(controllers, 2);
    assert_int_equal(ark->second_rank, GRADE_MATE);
}

TEST(each_loss_is_reported_once_by_name, loaded) {
    static const char *const LOST[] = {
        "Ship.barnacles:",
        "Ship.huge:",
        "Ship.negative:",
        "Ship.motto:",
        "Ship.trio:",
        "no Grade cook",
        "no tag old_news",
        "Ship.spare:",
        "Ship.sink:",
        "Wreck:",
        "Parrot:",
        "Ghost:",
        "listens to Gossip",
        "Ship.berth: the save has a number",
        "Ship.watch: the save has a number",
        "Ship.escort: the save has a reference",
        "Ship.tender: the save has a reference",
        "Ship.glass: the save has a timer",
        "Ship.fuse: the save has a timer",
        "no Grade lookout",
        "Ship.heading:",
        "Ship.pearls:",
    };
    const char *notes = tr_engine_save_result(engine).notes;
    for (size_t i = 0; i < sizeof LOST / sizeof *LOST; i++) {
        const char *found = strstr(notes, LOST[i]);
        if (!found || strstr(found + 1, LOST[i])) {
            fail_msg("\"%s\" is not once in:\n%s", LOST[i], notes);
        }
    }
    size_t lines = 0;
    for (const char *at = notes; *at; at++) {
        lines += *at == '\n';
    }
    assert_int_equal(lines, sizeof LOST / sizeof *LOST);
}

TEST(the_changed_game_saves_and_loads_with_nothing_to_report, loaded) {
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_engine_save(engine, FILES "/changed.save"));
    assert_true(tr_engine_load(engine, FILES "/changed.save"));
    assert_string_equal(tr_engine_save_result(engine).notes, "");
    assert_int_equal(tr_engine_hash(engine), hash);
}

TEST(an_engine_that_never_tried_the_save_copies_it_before_writing_over_it, loaded) {
    static char text[1 << 16];
    FILE *from = fopen(path, "rb");
    FILE *to = fopen(FILES "/older.save", "wb");
    assert_true(from && to && fwrite(text, 1, fread(text, 1, sizeof text, from), to) > 0);
    assert_true(fclose(from) == 0 && fclose(to) == 0);
    TrEngine *other = tr_engine_create(&voyage_game);
    assert_true(tr_engine_initialize(other) && tr_engine_save(other, FILES "/older.save"));
    assert_int_equal(remove(FILES "/older.unread-1.save"), 0);
    assert_int_equal(remove(FILES "/older.save"), 0);
    tr_engine_destroy(other);
}

int main(int argc, char **argv) {
    path = FIXTURES "/version1.save";
    int failures = run_all_tests(argc, argv);
    path = FIXTURES "/version2.save";
    failures += run_all_tests(argc, argv);
    path = FILES "/fresh.save";
    return failures + run_all_tests(argc, argv);
}
