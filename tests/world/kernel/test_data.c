// Strings, lists, structs and unions in fields. A sanitizer build also proves that their objects free them.
#include "probe.h"

static Bag *new_bag(Probe *p) {
    return tr_world_spawn(world_of(p), Bag);
}

#define assert_numbers(list, ...)                                                        \
    (assert_int_equal((list).count * sizeof(int32_t), sizeof((int32_t[]){__VA_ARGS__})), \
     assert_memory_equal((list).items, ((int32_t[]){__VA_ARGS__}), sizeof((int32_t[]){__VA_ARGS__})))

TEST(each_object_has_its_own_copy_of_a_default_string_or_list, probe) {
    Probe *p = *state;
    Bag *a = new_bag(p);
    a->numbers.items[0] = 100;
    tr_string_set(&a->name, "mine");
    tr_string_set(&a->words.items[0], "mine");
    Bag *b = new_bag(p);
    assert_numbers(b->numbers, 1, 2, 3);
    assert_text(b->name, "bag");
    assert_text(b->words.items[0], "one");
}

TEST(a_string_copies_its_text_and_is_never_null, probe) {
    Probe *p = *state;
    Bag *bag = new_bag(p);
    assert_text(bag->pockets[1], "");
    char text[] = "caf\xc3\xa9";
    tr_string_set(&bag->pockets[1], text);
    text[0] = 'x';
    assert_text(bag->pockets[1], "caf\xc3\xa9");
    assert_int_equal(tr_string_length(bag->pockets[1]), 5);
    tr_string_set(&bag->name, NULL);
    assert_text(bag->name, "");
}

TEST(a_string_can_be_set_from_itself, probe) {
    Probe *p = *state;
    TrString *name = &new_bag(p)->name;
    tr_string_format(name, "%s-%d-%s", tr_str(*name), 7, tr_str(*name));
    tr_string_set(name, tr_str(*name) + 2);
    assert_text(*name, "g-7-bag");
    for (int i = 0; i < 10; i++) {
        tr_string_format(name, "%s%s", tr_str(*name), tr_str(*name));
    }
    assert_int_equal(strlen(tr_str(*name)), 7 << 10);
}

TEST(a_list_pushes_inserts_and_removes_in_order, probe) {
    Probe *p = *state;
    Bag *bag = new_bag(p);
    tr_list_push(&bag->numbers, 4);
    tr_list_insert(&bag->numbers, 0, 0);
    tr_list_insert(&bag->numbers, 99, 5);
    assert_true(tr_list_remove(&bag->numbers, 2));
    assert_false(tr_list_remove(&bag->numbers, 5));
    assert_numbers(bag->numbers, 0, 1, 3, 4, 5);
    assert_true(tr_list_pop(&bag->numbers));
    tr_list_resize(&bag->numbers, 2);
    tr_list_resize(&bag->numbers, 4);
    assert_numbers(bag->numbers, 0, 1, 0, 0);
    tr_list_clear(&bag->numbers);
    assert_false(tr_list_pop(&bag->numbers));
}

TEST(a_list_can_push_its_own_item_while_it_grows, probe) {
    Probe *p = *state;
    Bag *bag = new_bag(p);
    tr_string_set(&bag->words.items[0], "owned");
    for (int i = 0; i < 100; i++) {
        tr_list_insert(&bag->words, 0, bag->words.items[0]);
    }
    assert_int_equal(bag->words.count, 102);
    assert_text(bag->words.items[0], "owned");
    assert_text(bag->words.items[101], "two");
}

TEST(a_list_copies_what_its_items_own, probe) {
    Probe *p = *state;
    Bag *a = new_bag(p);
    Bag *b = new_bag(p);
    tr_string_set(&a->cargo.title, "rum");
    tr_list_push(&a->cargo.marks, "dark");
    tr_list_push(&b->crates, a->cargo);
    tr_list_resize(&a->grid, 2);
    tr_list_push(&a->grid.items[1], 0.5f);
    tr_list_copy(&b->grid, &a->grid);
    const Bag *same = b;
    tr_list_copy(&b->grid, &same->grid);
    tr_actor_destroy(a);
    advance(p, 1);
    assert_text(b->crates.items[0].title, "rum");
    assert_text(b->crates.items[0].marks.items[0], "dark");
    assert_near(b->grid.items[1].items[0], 0.5);
}

TEST(copy_gives_a_struct_strings_and_lists_of_its_own, probe) {
    Probe *p = *state;
    Bag *a = new_bag(p);
    Bag *b = new_bag(p);
    tr_string_set(&a->cargo.title, "rum");
    tr_list_push(&a->cargo.marks, "dark");
    tr_list_push(&b->cargo.marks, "replaced");
    tr_copy(Cargo, &b->cargo, &a->cargo);
    tr_copy(Cargo, &b->cargo, &b->cargo);
    tr_string_set(&a->cargo.title, "gin");
    tr_string_set(&a->cargo.marks.items[0], "dry");
    assert_text(b->cargo.title, "rum");
    assert_int_equal(b->cargo.marks.count, 1);
    assert_text(b->cargo.marks.items[0], "dark");
}

TEST(a_union_changes_kind_by_assignment_and_is_copied_whole, probe) {
    Probe *p = *state;
    Bag *a = new_bag(p);
    Bag *b = new_bag(p);
    assert_int_equal(a->effect.kind, EFFECT_BURN);
    assert_near(a->effect.burn.seconds, 5);
    a->effect.kind = EFFECT_SAY;
    assert_text(a->effect.say.text, "ouch");
    tr_string_set(&a->effect.say.text, "owned");
    tr_copy(Effect, &b->effect, &a->effect);
    a->effect.kind = EFFECT_NOTHING;
    tr_actor_destroy(a);
    advance(p, 1);
    assert_int_equal(b->effect.kind, EFFECT_SAY);
    assert_text(b->effect.say.text, "owned");
}

TEST(a_string_or_a_list_outside_any_object_is_freed_by_hand, probe) {
    Cargo loose = {0};
    tr_string_set(&loose.title, "loose");
    tr_list_push(&loose.marks, tr_str(loose.title));
    tr_string_free(&loose.title);
    assert_text(loose.title, "");
    assert_text(loose.marks.items[0], "loose");
    tr_list_free(&loose.marks);
    assert_int_equal(loose.marks.count, 0);
}

TEST(built_in_names_that_are_not_reserved_yield_to_a_game_s, probe) {
    Probe *p = *state;
    level_yielding_open(world_of(p));
    advance(p, 1);
    YieldingRules *mode = tr_cast(YieldingRules, tr_world_mode(world_of(p)));
    TrPlayerController *player = tr_game_mode_add_player(mode);
    YieldingPawn *pawn = tr_cast(YieldingPawn, player->pawn);
    tr_actor_attach(pawn, tr_component_create(pawn, TrComponent));
    advance(p, 1);
    assert_true(pawn->engine == 11 && pawn->flags == 12 && pawn->handle == 13 && pawn->stage == PHASE_DUSK);
    assert_true(mode->state == 21 && !pawn->announced && pawn->stuff.hardness == 3);
    assert_text(pawn->order, "first");
    assert_near(pawn->attached.material.roughness, 0.5);
    assert_ptr_equal(tr_as(TrActor, pawn)->engine, p->engine);
    assert_ptr_equal(tr_get(YieldingPawn, world_of(p), tr_ref(YieldingPawn, pawn)), pawn);
    assert_ptr_equal(tr_actor_component(pawn, TrMeshComponent), &pawn->attached);
    assert_int_equal(tr_count(tr_actor_components_of(pawn, TrComponent)), 2);
}
