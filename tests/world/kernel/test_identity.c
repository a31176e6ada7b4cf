// A pointer or a reference gives the object that it says, or none.
#include "probe.h"

TEST(a_void_pointer_to_the_wrong_class_is_an_error_and_the_call_does_nothing, probe) {
    Probe *p = *state;
    Thing *thing = spawn(p, Thing, "a");
    void *part = attach_part(thing, "part");
    tr_actor_destroy(part);
    const TrError *error = advance_to_failure(p, 1);
    assert_contains(error->message, "Part was passed where Actor is needed");
    assert_string_equal(error->class_name, "Part");

    void *bag = tr_world_spawn(world_of(p), Bag);
    assert_null(tr_get(Thing, world_of(p), tr_ref(Thing, bag)));
    assert_misuse(p);
    thing_greet_after(thing, 0, bag);
    assert_misuse(p);
    tr_emit(world_of(p), Ping, .sender = bag);
    assert_misuse(p);
    assert_true(thing->alive);
}

TEST(tr_as_gives_a_dead_stand_in_for_a_void_pointer_to_the_wrong_class, probe) {
    Probe *p = *state;
    void *thing = spawn(p, Thing, "a");
    Bag *bag = tr_as(Bag, thing);
    assert_ptr_equal(tr_class_of(bag), tr_class(Bag));
    assert_false(bag->alive);
    assert_false(tr_as(Part, thing)->alive);
    assert_misuse(p);
    assert_ptr_equal(tr_as(TrActor, thing), thing);
    advance(p, 1);
}

static ThingRef new_ref(Probe *p, const TrClass *type) {
    return tr_ref(Thing, spawn_labelled(p, type, "a"));
}

TEST(a_reference_to_an_object_that_a_restore_undid_gives_no_other, probe) {
    Probe *p = *state;
    ThingRef older = new_ref(p, tr_class(Thing));
    TrSnapshot *snapshot = tr_snapshot_create(p->engine);
    assert_true(tr_snapshot_take(snapshot));
    ThingRef undone = new_ref(p, tr_class(Thing));
    uint64_t hash = tr_engine_hash(p->engine);
    long playing = p->playing;
    for (int i = 0; i < 3; i++) {
        assert_true(tr_snapshot_restore(snapshot));
        ThingRef again = new_ref(p, tr_class(Thing));
        assert_null(tr_get(Thing, world_of(p), undone));
        assert_false(tr_ref_equal(undone, again));
        assert_non_null(tr_get(Thing, world_of(p), again));
        assert_non_null(tr_get(Thing, world_of(p), older));
        assert_int_equal(tr_engine_hash(p->engine), hash);
        undone = again;
    }
    p->playing = playing;
    tr_snapshot_destroy(snapshot);
}

TEST(a_reference_to_an_object_that_a_load_undid_gives_no_other, probe) {
    Probe *p = *state;
    assert_true(tr_engine_save(p->engine, "user://before"));
    assert_true(tr_engine_load(p->engine, "user://before"));
    long playing = p->playing;
    ThingRef undone = new_ref(p, tr_class(Cart));
    assert_true(tr_engine_load(p->engine, "user://before"));
    p->playing = playing;
    ThingRef other = new_ref(p, tr_class(Thing));
    assert_null(tr_get(Thing, world_of(p), undone));

    assert_true(tr_engine_save(p->engine, "user://after"));
    assert_true(tr_engine_load(p->engine, "user://after"));
    assert_non_null(tr_get(Thing, world_of(p), other));
}

TEST(a_reference_never_gives_another_class_however_often_time_goes_back, probe) {
    Probe *p = *state;
    TrSnapshot *snapshot = tr_snapshot_create(p->engine);
    assert_true(tr_snapshot_take(snapshot));
    assert_true(tr_snapshot_restore(snapshot));
    BagRef undone = tr_ref(Bag, tr_world_spawn(world_of(p), Bag));
    for (int i = 0; i < 1100; i++) {
        assert_true(tr_snapshot_restore(snapshot));
        (void)tr_ref(TrActor, tr_world_spawn(world_of(p), TrActor));
        assert_null(tr_get(Bag, world_of(p), undone));
    }
    tr_snapshot_destroy(snapshot);
}
