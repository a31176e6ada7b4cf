// What a new build keeps of the running game, and what it changes.
#include "rig.h"

#include "os/disk.h"
#include "state/names.h"
#include "systems/input/system.h"

#include <dirent.h>

static TrObject *referred(const void *object, const char *path) {
    return tr_ref_resolve_(tr_engine_world(engine()), FIELD(uint64_t, object, path));
}

static bool has_tag(const TrActor *actor, const char *name) {
    return tr_actor_has_tag(actor, tr_game_find_tag(engine()->game, name));
}

TEST(new_code_goes_on_from_the_same_frame, before) {
    run(5);
    assert_true(give("after"));
    assert_int_equal(json_integer_value(json_object_get(json_object_get(rig.answer, "taken"), "frame")), 5);
    assert_int_equal(controls.releases, 1);
    assert_int_equal(controls.restores, 1);
    assert_int_equal(INT(named("hero"), "cache"), 3);
    run(1);
    assert_int_equal(tr_engine_frame(engine()), 6);
    assert_float_equal(named("hero")->transform.position.z, 6, 0);
    assert_int_equal(INT(named("hero"), "build"), 2);
    assert_int_equal(INT(named("hero"), "begun"), 1);
    assert_int_equal(INT(engine()->instance, "starts"), 1);
    assert_holds(tr_live_status(&rig.live).notes, "dropped");
}

TEST(the_same_schema_changes_no_state, before) {
    tr_actor_destroy(named("small"));
    run(3);
    uint64_t hash = tr_engine_hash(engine());
    assert_true(give("before"));
    assert_int_equal(tr_engine_hash(engine()), hash);
}

TEST(what_play_has_not_changed_takes_the_new_value, before) {
    TrActor *spawned = tr_world_spawn_class(tr_engine_world(engine()), named("big")->tr_class);
    uint64_t id = spawned->id;
    run(1);
    assert_true(give("after"));
    TrActor *small = named("small");
    assert_int_equal(INT(small, "mass"), 11);
    assert_int_equal(INT(named("big"), "mass"), 60);
    assert_int_equal(INT(small, "stats.might"), 2);
    assert_string_equal(tr_str(FIELD(TrString, small, "label")), "fancy");
    assert_string_equal(tr_str(FIELD(TrString, small, "loot[1]")), "rum");
    assert_true(has_tag(small, "blue") && has_tag(small, "red") && !has_tag(small, "heavy"));
    assert_int_equal(INT(named("hero"), "stamina"), 9);
    assert_int_equal(INT(engine()->instance, "lives"), 5);
    assert_int_equal(INT(engine()->world.mode, "goal"), 8);
    assert_int_equal(INT(engine()->world.mode, "options.round"), 2);
    assert_float_equal(tr_world_camera(&engine()->world)->fov, 70, 0);
    spawned = engine()->world.actors.rows.items[id - 1];
    assert_int_equal(tr_live_placement_of(&rig.live, spawned), -1);
    assert_int_equal(INT(spawned, "mass"), 11);
}

TEST(what_play_has_changed_is_kept_part_by_part, before) {
    TrActor *big = named("big");
    INT(big, "weight") = 1;
    INT(big, "stats.power") = 7;
    FIELD(float, big, "size.y") = 9;
    FIELD(float, big, "tint.g") = 1;
    tr_string_set(field_of(big, "loot[0]"), "gin");
    FIELD(TrResponses, big, "solid.responses").block &= ~((uint64_t)1 << tr_game_find_channel(engine()->game, "water"));
    tr_actor_add_tag(big, tr_game_find_tag(engine()->game, "red"));
    assert_true(give("after"));
    big = named("big");
    assert_int_equal(INT(big, "mass"), 1);
    assert_int_equal(INT(big, "stats.might"), 7);
    assert_int_equal(INT(big, "stats.luck"), 2);
    assert_memory_equal(field_of(big, "size"), ((float[]){2, 9, 2}), sizeof(vec3s));
    assert_memory_equal(field_of(big, "tint"), ((float[]){1, 1, 0, 0.5F}), sizeof(TrColor));
    assert_string_equal(tr_str(FIELD(TrString, big, "loot[0]")), "gin");
    uint64_t overlap = FIELD(TrResponses, big, "shell.responses").overlap;
    assert_true(overlap >> tr_game_find_channel(engine()->game, "wall") & 1);
    assert_false(overlap >> tr_game_find_channel(engine()->game, "water") & 1);
    assert_true(has_tag(big, "red"));
}

// The first edit gives each of these what play has given it, and the second takes that back.
TEST(what_play_has_changed_is_kept_though_an_edit_once_agreed, before) {
    assert_true(give("after"));
    TrActor *small = named("small");
    FIELD(float, small, "size.y") = 1;
    FIELD(vec3s, small, "tint") = tr_vec3(1, 0, 0);
    tr_string_set(field_of(small, "label"), "plain");
    uint64_t water = (uint64_t)1 << tr_game_find_channel(engine()->game, "water");
    FIELD(TrResponses, small, "shell.responses").block |= water;
    FIELD(TrResponses, small, "shell.responses").overlap &= ~water;
    tr_actor_add_tag(small, tr_game_find_tag(engine()->game, "heavy"));
    set_by_hand(engine()->instance, "lives", 3);
    run(1);
    assert_true(give("undone") && give("undone"));
    run(1);
    assert_true(give("after"));
    small = named("small");
    assert_memory_equal(field_of(small, "size"), ((float[]){2, 1, 2}), sizeof(vec3s));
    assert_memory_equal(field_of(small, "tint"), ((float[]){1, 0, 0, 0.5F}), sizeof(TrColor));
    assert_string_equal(tr_str(FIELD(TrString, small, "label")), "plain");
    assert_true(FIELD(TrResponses, small, "shell.responses").block & water);
    assert_true(has_tag(small, "heavy") && has_tag(small, "blue") && !has_tag(named("big"), "heavy"));
    assert_string_equal(tr_str(FIELD(TrString, named("big"), "label")), "fancy");
    assert_int_equal(INT(engine()->instance, "lives"), 5); // one that was set by hand, and then written
}

TEST(placed_actors_are_added_moved_and_removed, before) {
    uint64_t spare = named("spare")->id;
    named("small")->transform.position.y = 3;
    named("big")->transform.position.y = 3;
    run(2);
    assert_true(give("after"));
    assert_null(engine()->world.actors.rows.items[spare - 1]);
    assert_memory_equal(&named("small")->transform.position, ((float[]){21, 0, 0}), sizeof(vec3s));
    assert_float_equal(named("big")->transform.position.y, 3, 0);
    assert_int_equal(INT(first_of("Sprout"), "begun"), 1);
    assert_ptr_equal(referred(first_of("Sprout"), "grown_by"), named("big"));
    assert_ptr_equal(referred(named("big"), "mate"), named("fresh"));
    assert_ptr_equal(referred(engine()->world.mode, "boss"), named("fresh"));
    run(70);
    assert_string_equal(tr_live_status(&rig.live).crash, "");
    assert_memory_equal(&named("lid")->transform.position, ((float[]){21, 6, 0}), sizeof(vec3s));
    assert_ptr_equal(tr_actor_parent(named("lid")), named("small"));
    assert_float_equal(FIELD(float, first_of("Post"), "solid.shape.box.size.x"), 4, 0);
}

TEST(what_the_engine_gave_a_collider_follows_the_edit, before) {
    tr_world_spawn_class(tr_engine_world(engine()), tr_name_find_class(engine()->game, "Door"));
    run(3);
    assert_true(give("after"));
    TrActor *door = first_of("Door");
    assert_false(FIELD(bool, door, "solid.fixed"));
    assert_int_equal(INT(door, "solid.shape.kind"), TR_SHAPE_SPHERE);
    assert_float_equal(FIELD(float, door, "solid.shape.sphere.radius"), 7, 0);
    assert_float_equal(FIELD(float, door, "sensor.shape.box.size.x"), 3, 0);
    for (int i = 0; i < 70; i++) {
        door->transform.position.y++;
        run(1);
    }
    assert_string_equal(tr_live_status(&rig.live).crash, "");
}

TEST(an_actor_that_play_destroyed_stays_destroyed, before) {
    tr_actor_destroy(named("small"));
    run(1);
    assert_true(give("after"));
    assert_null(named("small"));
    assert_ptr_equal(referred(named("big"), "mate"), named("fresh"));
}

TEST(settings_files_and_callbacks_carry_over, before) {
    INT(engine()->instance, "best") = 12;
    assert_true(tr_engine_save(engine(), "user://slot.save"));
    tr_engine_inject_key(engine(), TR_KEY_SPACE, true);
    run(1);
    assert_true(give("after"));
    assert_int_equal(INT(engine()->instance, "best"), 12);
    assert_true(tr_engine_save_exists(engine(), "user://slot.save"));
    assert_true(tr_input_of(engine())->settings.keyboard_shared);
    assert_float_equal(tr_engine_volume(engine()), 0.25, 0);
    assert_string_equal(tr_engine_read_diagnostic(engine(), "build"), "Keeper 2");
    assert_string_equal(tr_engine_read_diagnostic(engine(), "hero"), "Hero 2");
    tr_engine_inject_key(engine(), TR_KEY_X, true);
    run(1);
    assert_int_equal(INT(named("hero"), "height"), 2); // the key is still held, and is no new press
    const TrActionState *actions = tr_input_of(engine())->frame->actions;
    assert_true(actions[0].value == 1 && actions[1].value == 1);
    tr_engine_inject_key(engine(), TR_KEY_SPACE, false);
    run(1);
    jump();
    assert_int_equal(INT(engine()->instance, "heard"), 1 + 2);
}

TEST(a_voice_plays_on_through_an_edit) {
    open_rig((char *[]){"--audio", FILES "/heard.wav", NULL});
    if (!give("before")) {
        close_rig();
        skip(); // a build without sound
    }
    tr_cue_play(&engine()->world, tr_game_find_cue(engine()->game, "hum"));
    run(10);
    assert_true(give("after"));
    run(10);
    assert_int_equal(close_rig(), 0);
    TrFileOutcome edited = tr_disk_read(FILES "/heard.wav", (TrFileGate){.limit = 1 << 20});

    open_rig((char *[]){"--audio", FILES "/heard.wav", NULL});
    assert_true(give("before"));
    tr_cue_play(&engine()->world, tr_game_find_cue(engine()->game, "hum"));
    run(20);
    assert_int_equal(close_rig(), 0);
    TrFileOutcome plain = tr_disk_read(FILES "/heard.wav", (TrFileGate){.limit = 1 << 20});
    assert_true(plain.size > 60000 && plain.size == edited.size);
    assert_memory_equal(plain.bytes, edited.bytes, plain.size);
    tr_file_outcome_free(&plain);
    tr_file_outcome_free(&edited);
}

TEST(a_refused_build_leaves_the_old_game_running, before) {
    tr_world_open(&engine()->world, tr_game_find_level(engine()->game, "draft"));
    run(2);
    assert_false(give("after"));
    assert_holds(tr_live_status(&rig.live).error, "draft");
    assert_false(give_message(json_pack("{ss}", "load", FILES "/none.so")));
    assert_holds(tr_live_status(&rig.live).error, "cannot be loaded");
    run(1);
    assert_int_equal(tr_engine_frame(engine()), 3);
    assert_int_equal(controls.releases, 0);
    assert_true(give("before"));
    assert_string_equal(tr_live_status(&rig.live).error, "");
}

TEST(a_request_to_host_is_refused_with_its_cause, before) {
    tr_engine_request_host(engine());
    run(1);
    assert_int_equal(tr_engine_net_status(engine()).phase, TR_NET_ENDED);
    assert_holds(tr_engine_net_status(engine()).cause, "edited");
}

TEST(placed_actors_are_found_again_after_a_load_or_a_rewind, before) {
    assert_true(give("after"));
    named("fresh")->transform.position.y = 8;
    uint64_t fresh = named("fresh")->id, big = named("big")->id;
    run(2);
    assert_true(tr_engine_save(engine(), FILES "/edited.save"));
    tr_world_open(&engine()->world, tr_game_find_level(engine()->game, "second"));
    run(2);
    tr_engine_request_rewind(engine(), 3);
    run(1);
    assert_int_equal(named("fresh")->id, fresh);
    assert_int_equal(close_rig(), 0);

    open_rig((char *[]){"--load", FILES "/edited.save", NULL});
    assert_true(give("after"));
    assert_int_equal(named("fresh")->id, fresh);
    assert_int_equal(named("big")->id, big);
    assert_ptr_equal(named("hero"), first_of("Hero"));
}

static int count_open_files(void) {
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count;
}

static int count_mapped_copies(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    int count = 0;
    for (char line[2048]; fgets(line, sizeof line, maps);) {
        count += strstr(line, "/copy-") && strstr(line, "r-xp");
    }
    assert_int_equal(fclose(maps), 0);
    return count;
}

TEST(old_builds_are_closed, before) {
    int files = count_open_files();
    for (int i = 0; i < 12; i++) {
        run(2);
        assert_true(give("before"));
    }
    assert_int_equal(count_open_files(), files);
    if (WITH_SANITIZER) {
        skip(); // Its programs unload no library.
    }
    assert_in_range(count_mapped_copies(), 1, 4);
    run(620);
    assert_int_equal(count_mapped_copies(), 1);
}
