#include "fixture.h"

#include <stdio.h>
#include <string.h>

static void say_hello(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)engine;
    tr_string_format(value, "%shello %s", tr_str(*value), tr_class_name(tr_class_of(owner)));
}

static void must_not_run(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)value;
    (void)owner;
    (void)engine;
    fail();
}

static void remove_itself(TrString *value, const TrObject *owner, TrEngine *engine) {
    (void)owner;
    tr_world_remove_diagnostic(tr_engine_world(engine), "rash");
    tr_string_set(value, "still here");
}

TEST(values_are_worked_out_when_read, yard) {
    assert_string_equal(tr_engine_read_diagnostic(*state, "health"), "75");
    crate_of(*state)->health = 5;
    TrDiagnosticList list = tr_engine_read_diagnostics(*state);
    assert_int_equal(list.count, 2);
    assert_string_equal(list.items[0].name, "visits");
    assert_string_equal(list.items[0].value, "0");
    assert_string_equal(list.items[1].name, "health");
    assert_string_equal(list.items[1].value, "5");
    assert_null(tr_engine_read_diagnostic(*state, "unknown"));
}

TEST(a_source_runs_neither_unread_nor_after_its_owner_dies, yard) {
    TrWorld *world = tr_engine_world(*state);
    Beacon *beacon = tr_world_find(world, Beacon);
    tr_world_add_diagnostic(world, "beacon", must_not_run, beacon);
    assert_true(tr_engine_advance(*state, 2));
    tr_actor_destroy(beacon);
    tr_world_add_diagnostic(world, "too late", must_not_run, beacon);
    assert_null(tr_engine_read_diagnostic(*state, "beacon"));
    assert_true(tr_engine_advance(*state, 1));
    tr_world_spawn(world, Beacon);
    assert_int_equal(tr_engine_read_diagnostics(*state).count, 2);
}

TEST(the_worlds_values_end_with_the_level_and_the_instances_stay, yard) {
    tr_world_add_diagnostic(tr_engine_world(*state), "greeting", say_hello, NULL);
    assert_string_equal(tr_engine_read_diagnostic(*state, "greeting"), "hello ");
    assert_string_equal(tr_engine_read_diagnostic(*state, "greeting"), "hello ");
    tr_world_open(tr_engine_world(*state), LEVEL_YARD);
    assert_true(tr_engine_advance(*state, 1));
    assert_null(tr_engine_read_diagnostic(*state, "greeting"));
    assert_string_equal(tr_engine_read_diagnostic(*state, "visits"), "0");
}

TEST(a_name_is_copied_and_replaces_its_namesake_in_place, yard) {
    TrWorld *world = tr_engine_world(*state);
    char name[] = "visits";
    tr_world_add_diagnostic(world, name, say_hello, tr_world_mode(world));
    name[0] = 'x';
    tr_world_add_diagnostic(world, "health", say_hello, &crate_of(*state)->look);
    TrDiagnosticList list = tr_engine_read_diagnostics(*state);
    assert_int_equal(list.count, 3);
    assert_string_equal(list.items[1].value, "hello MeshComponent");
    assert_string_equal(tr_engine_read_diagnostic(*state, "visits"), "hello YardMode");
    tr_world_remove_diagnostic(world, "visits");
    assert_string_equal(tr_engine_read_diagnostic(*state, "visits"), "0");
    tr_game_instance_remove_diagnostic(tr_engine_instance(*state), "visits");
    assert_null(tr_engine_read_diagnostic(*state, "visits"));
}

TEST(the_living_keep_their_values_among_many_dead, yard) {
    TrWorld *world = tr_engine_world(*state);
    for (int i = 0; i < 1000; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%d", i);
        Beacon *beacon = tr_world_spawn(world, Beacon);
        tr_world_add_diagnostic(world, name, say_hello, beacon);
        if (i % 100) {
            tr_actor_destroy(beacon);
        }
    }
    TrDiagnosticList list = tr_engine_read_diagnostics(*state);
    assert_int_equal(list.count, 12);
    assert_string_equal(list.items[11].name, "900");
}

TEST(a_source_may_not_change_the_diagnostics, yard) {
    tr_world_add_diagnostic(tr_engine_world(*state), "rash", remove_itself, NULL);
    assert_string_equal(tr_engine_read_diagnostic(*state, "rash"), "still here");
    assert_non_null(strstr(tr_engine_error(*state)->message, "tr_world_remove_diagnostic cannot be called from"));
}

TEST(a_missing_source_is_an_error, yard) {
    tr_world_add_diagnostic(tr_engine_world(*state), "empty", NULL, NULL);
    assert_string_equal(tr_engine_error(*state)->message, "tr_world_add_diagnostic needs a name and a source");
}
