// Strings and lists that are copied with `=`, which a debug engine reports and survives.
#include "probe.h"

#ifndef NDEBUG

#define LONG_TEXT "more text than the first buffer has room for"

static Bag *named_bag(Probe *p) {
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    tr_string_set(&bag->name, "first");
    return bag;
}

static void assert_reported(Probe *p, const char *field) {
    const TrError *error = advance_to_failure(p, 1);
    assert_contains(error->message, field);
    assert_contains(error->message, "never with =");
    advance(p, 2);
}

TEST(two_fields_with_one_string_are_named_and_parted, probe) {
    Probe *p = *state;
    Bag *a = named_bag(p);
    Thing *b = tr_world_spawn(world_of(p), Thing);
    tr_string_free(&b->label);
    b->label = a->name;
    assert_reported(p, "Thing.label shares its memory with Bag.name");
    tr_string_set(&a->name, "other");
    assert_text(b->label, "first");
}

TEST(a_copy_outlives_whatever_befalls_its_original_in_that_frame, probe) {
    Probe *p = *state;
    for (int fate = 0; fate < 3; fate++) {
        Bag *a = named_bag(p);
        Bag *b = tr_world_spawn(world_of(p), Bag);
        b->pockets[1] = a->name;
        if (fate == 0) {
            tr_string_set(&a->name, LONG_TEXT);
        } else if (fate == 1) {
            tr_string_free(&a->name);
        } else {
            tr_actor_destroy(a);
        }
        assert_text(b->pockets[1], "first");
        assert_reported(p, "Bag.pockets[1]");
        assert_text(b->pockets[1], "first");
    }
}

TEST(a_buffer_that_both_holders_let_go_is_freed_once, probe) {
    Probe *p = *state;
    Bag *a = named_bag(p);
    a->pockets[0] = a->name;
    tr_string_set(&a->name, LONG_TEXT);
    tr_string_set(&a->pockets[0], LONG_TEXT);
    assert_reported(p, "Bag.pockets[0] shares its memory with Bag.name");
}

TEST(a_shared_list_can_grow_under_its_copy, probe) {
    Probe *p = *state;
    Bag *a = named_bag(p);
    Bag *b = named_bag(p);
    tr_list_push(&a->cargo.marks, "fragile");
    b->cargo = a->cargo;
    for (int i = 0; i < 50; i++) {
        tr_list_push(&a->cargo.marks, "more");
    }
    tr_list_remove(&a->cargo.marks, 0);
    assert_reported(p, "Bag.cargo.marks");
    assert_int_equal(b->cargo.marks.count, 1);
    assert_text(b->cargo.marks.items[0], "fragile");
}

TEST(an_item_that_is_copied_over_and_then_removed_is_reported, probe) {
    Probe *p = *state;
    Bag *bag = named_bag(p);
    tr_list_push(&bag->words, "three");
    bag->words.items[0] = bag->words.items[2];
    tr_list_pop(&bag->words);
    assert_reported(p, "Bag.words");
    assert_text(bag->words.items[0], "three");
}

TEST(a_copy_of_a_local_string_is_dropped_unread, probe) {
    Probe *p = *state;
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    TrString local = {0};
    tr_string_set(&local, "brief");
    bag->name = local;
    tr_string_free(&local);
    assert_reported(p, "Bag.name");
    assert_text(bag->name, "");
}

TEST(a_restore_first_parts_what_the_host_has_shared, probe) {
    Probe *p = *state;
    Bag *bag = named_bag(p);
    TrSnapshot *snapshot = tr_snapshot_create(p->engine);
    assert_true(tr_snapshot_take(snapshot));
    bag->pockets[0] = bag->name;
    p->failure_wanted = true;
    assert_false(tr_snapshot_restore(snapshot));
    assert_contains(tr_engine_error(p->engine)->message, "Bag.pockets[0]");
    assert_text(bag->pockets[0], "");
    tr_snapshot_destroy(snapshot);
}

TEST(swapping_and_moving_are_not_copying, probe) {
    Probe *p = *state;
    Bag *a = named_bag(p);
    Bag *b = named_bag(p);
    tr_list_push(&a->crates, (Cargo){.title = tr_string_view("tea")});
    tr_list_push(&a->crates, (Cargo){.title = tr_string_view("rum")});
    Cargo held = a->crates.items[0];
    a->crates.items[0] = a->crates.items[1];
    a->crates.items[1] = held;
    tr_string_set(&a->crates.items[0].title, LONG_TEXT);
    b->pockets[0] = a->name;
    a->name = (TrString){0};
    tr_string_set(&a->name, "afresh");
    advance(p, 2);
    assert_text(a->crates.items[1].title, "tea");
    assert_text(a->name, "afresh");
    assert_text(b->pockets[0], "first");
}

TEST(a_proper_copy_outlives_the_engine, probe) {
    Probe *p = *state;
    Bag *bag = named_bag(p);
    tr_list_push(&bag->cargo.marks, "fragile");
    Cargo loose = {0};
    tr_copy(Cargo, &loose, &bag->cargo);
    reboot(p, 0, 1);
    assert_text(loose.marks.items[0], "fragile");
    tr_string_free(&loose.title);
    tr_list_free(&loose.marks);
}

TEST(an_object_that_a_void_pointer_has_disguised_is_refused, probe) {
    Probe *p = *state;
    void *user = named_bag(p);
    Thing *thing = user;
    assert_int_equal(thing_worth(thing, 1), 0);
    assert_contains(advance_to_failure(p, 1)->message, "Bag was passed where Thing is needed");
}

#endif
