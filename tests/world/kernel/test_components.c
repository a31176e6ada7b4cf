// Components: attachment, lookup and their place in space.
#include "probe.h"

static void disable(Probe *p, void *component) {
    ((TrComponent *)component)->enabled = false;
}

TEST(schema_components_attach_as_written_a_base_class_s_first, probe) {
    Probe *p = *state;
    Wagon *a = spawn(p, Wagon, "a");
    assert_lookup(p, TrComponent, tr_actor_components_of(a, TrComponent), "wheel door aerial");
    assert_ptr_equal(a->aerial.actor, a);
    assert_ptr_equal(a->aerial.world, world_of(p));
}

TEST(a_component_attached_before_begin_play_returns_begins_with_the_others, probe) {
    Probe *p = *state;
    Cart *a = tr_world_create(world_of(p), Cart);
    tr_string_set(&a->label, "a");
    attach_part(a, "early");
    once(p, "a.begin_play", do_attach_extra, SELF);
    tr_actor_spawn(a);
    assert_log_of(p, "_play",
                  "a.begin_play a/wheel.begin_play a/door.begin_play a/early.begin_play a/extra.begin_play");
}

TEST(construct_can_attach_a_component, probe) {
    Probe *p = *state;
    once(p, "construct", do_attach_extra, SELF);
    spawn(p, Cart, "a");
    assert_ptr_equal(((Part *)p->kept)->world, world_of(p));
    advance(p, 1);
    assert_log_of(p, "extra a.begin", "a.begin_play a/extra.begin_play a/extra.tick");
}

static void attach_and_mark(Probe *p, void *actor) {
    attach_part(actor, "extra");
    record(p, NULL, "attached");
}

TEST(a_component_attached_by_a_component_s_begin_play_begins_before_attach_returns, probe) {
    Probe *p = *state;
    Cart *a = tr_world_create(world_of(p), Cart);
    once(p, "thing/wheel.begin_play", attach_and_mark, a);
    tr_actor_spawn(a);
    assert_log_of(p, "/ attached", "thing/wheel.begin_play thing/extra.begin_play attached thing/door.begin_play");
}

TEST(a_later_component_begins_before_attach_returns_and_first_ticks_next_frame, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    Thing *b = spawn(p, Thing, "b");
    once(p, "a.tick", attach_and_mark, a);
    once(p, "a.tick", attach_and_mark, b);
    advance_afresh(p, 1);
    assert_log(p, "a.tick a/extra.begin_play attached b/extra.begin_play attached b.tick mode.tick");
    advance(p, 1);
    assert_log(p, "a.tick a/extra.tick b.tick b/extra.tick mode.tick");
}

TEST(a_second_attach_is_an_error, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Thing *b = spawn(p, Thing, "b");
    Part *extra = attach_part(a, "extra");
    tr_actor_attach(a, extra);
    assert_misuse(p);
    tr_actor_attach(b, extra);
    assert_misuse(p);
    tr_actor_attach(b, &a->wheel);
    assert_misuse(p);
    assert_ptr_equal(extra->actor, a);
    assert_lookup(p, Part, tr_actor_components_of(a, Part), "wheel door extra");
    assert_null(tr_actor_component(b, Part));
}

TEST(a_detached_component_cannot_be_attached_again, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    tr_actor_detach(a, &a->wheel);
    tr_actor_attach(a, &a->wheel);
    assert_misuse(p);
    assert_lookup(p, Part, tr_actor_components_of(a, Part), "door");
}

TEST(detach_ends_play_while_the_component_sees_its_actor_and_removes_it, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Part *extra = attach_part(a, "extra");
    forget(p);
    tr_actor_detach(a, extra);
    tr_actor_detach(a, &a->wheel);
    assert_log(p, "a/extra.end_play(destroyed) a/wheel.end_play(destroyed)");
    advance(p, 1);
    assert_log(p, "a.tick a/door.tick mode.tick");
}

TEST(detaching_what_the_actor_does_not_hold_does_nothing, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Cart *b = spawn(p, Cart, "b");
    once(p, "a/door.end_play", do_detach, SELF);
    forget(p);
    tr_actor_detach(a, &b->wheel);
    tr_actor_detach(a, tr_component_create(a, Part));
    tr_actor_detach(a, &a->door);
    tr_actor_detach(a, &a->door);
    assert_log(p, "a/door.end_play(destroyed)");
    assert_ptr_equal(tr_actor_component(b, Part), &b->wheel);
}

TEST(a_component_detached_during_the_actor_s_turn_does_not_tick, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Part *x = attach_part(a, "x");
    Part *y = attach_part(a, "y");
    attach_part(a, "z");
    once(p, "a/wheel.tick", do_detach, &a->door);
    once(p, "a/x.tick", do_detach, x);
    once(p, "a/x.tick", do_detach, y);
    advance_afresh(p, 1);
    assert_log_of(p, "tick", "a.tick a/wheel.tick a/x.tick a/z.tick mode.tick");
}

TEST(a_component_detached_while_new_neither_begins_nor_ends_play, probe) {
    Probe *p = *state;
    Cart *a = tr_world_create(world_of(p), Cart);
    once(p, "thing/wheel.begin_play", do_detach, &a->door);
    tr_actor_spawn(a);
    tr_actor_destroy(a);
    advance(p, 1);
    assert_log_of(p, "/", "thing/wheel.begin_play thing/wheel.end_play(destroyed)");
}

TEST(a_detached_schema_component_s_storage_lasts_as_long_as_its_actor, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    tr_string_set(&a->door.label, "owned");
    tr_actor_detach(a, &a->door);
    advance(p, 2);
    assert_text(a->door.label, "owned");
    assert_int_equal(a->door.weight, 4);
}

TEST(a_component_that_is_not_enabled_does_not_tick_but_is_still_found, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    attach_part(a, "extra")->enabled = false;
    once(p, "a.tick", disable, &a->wheel);
    advance_afresh(p, 1);
    assert_log(p, "a.tick a/door.tick mode.tick");
    assert_ptr_equal(tr_actor_component(a, Part), &a->wheel);
}

TEST(component_is_the_first_attached_instance_of_a_class_or_a_subclass, probe) {
    Probe *p = *state;
    Wagon *a = spawn(p, Wagon, "a");
    assert_ptr_equal(tr_actor_component(a, TrComponent), &a->wheel);
    assert_ptr_equal(tr_actor_component(a, Aerial), &a->aerial);
    assert_null(tr_actor_component(a, TrMeshComponent));
    Part *extra = attach_part(a, "extra");
    assert_ptr_equal(tr_actor_component(a, Part), &a->wheel);
    tr_actor_detach(a, &a->wheel);
    tr_actor_detach(a, &a->door);
    assert_ptr_equal(tr_actor_component(a, Part), &a->aerial);
    tr_actor_detach(a, &a->aerial);
    assert_ptr_equal(tr_actor_component(a, Part), extra);
    assert_null(tr_actor_component(a, Aerial));
}

TEST(components_of_is_every_instance_in_attachment_order, probe) {
    Probe *p = *state;
    Wagon *a = spawn(p, Wagon, "a");
    Aerial *last = tr_component_create(a, Aerial);
    tr_string_set(&last->label, "last");
    attach_part(a, "extra");
    tr_actor_attach(a, tr_component_create_class(a, tr_class(TrMeshComponent)));
    tr_actor_attach(a, last);
    assert_lookup(p, Part, tr_actor_components_of(a, Part), "wheel door aerial extra last");
    assert_lookup(p, Part, tr_actor_components_of(a, Aerial), "aerial last");
    assert_lookup(p, Aerial, tr_actor_components_of(a, TrComponent), "aerial last");
    assert_int_equal(tr_count(tr_actor_components_of(a, TrComponent)), 6);
}

TEST(a_loop_over_components_may_attach_and_detach, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    attach_part(a, "x");
    attach_part(a, "y");
    TR_EACH(Part, part, tr_actor_components_of(a, Part)) {
        record(p, part, "visit(%s)", label_of(part));
        tr_actor_detach(a, part);
        tr_actor_detach(a, &a->door);
        attach_part(a, "new");
    }
    assert_log_of(p, "visit", "visit(wheel) visit(x) visit(y)");
    assert_lookup(p, Part, tr_actor_components_of(a, Part), "new new new");
}

TEST(a_component_with_no_offset_is_where_its_actor_is, probe) {
    Probe *p = *state;
    Wagon *a = spawn(p, Wagon, "a");
    TrTransform at = tr_component_world_transform(&a->door);
    assert_vec3(at.position, 1, 2, 3);
    assert_vec3(at.scale, 2, 2, 2);
    assert_vec3(tr_quat_rotate(at.rotation, TR_FORWARD), 0, 0, -1);
}

TEST(a_component_s_world_transform_is_its_offset_scaled_rotated_then_moved_by_its_actor, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    a->transform = (TrTransform){tr_vec3(10, 20, 30), glms_quatv(GLM_PI_2f, TR_UP), tr_vec3(2, 3, 4)};
    a->door.offset = (TrTransform){tr_vec3(1, 1, 1), glms_quatv(GLM_PI_2f, TR_RIGHT), tr_vec3(0.5f, 2, -1)};

    TrTransform at = tr_component_world_transform(&a->door);
    assert_vec3(at.position, 14, 23, 28);
    assert_vec3(at.scale, 1, 6, -4);
    assert_vec3(tr_quat_rotate(at.rotation, TR_FORWARD), 0, 1, 0);
    assert_vec3(tr_quat_rotate(at.rotation, TR_RIGHT), 0, 0, -1);

    // Not the product of the two matrices, which would scale Y by 8.
    assert_vec3(glms_mat4_mulv3(tr_component_world_matrix(&a->door), TR_UP, 1), 20, 23, 28);
}
