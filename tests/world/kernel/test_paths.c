// Finding values by their paths.
#include "object/path.h"
#include "probe.h"

static TrPathTarget target_of(const void *object, const char *path) {
    TrPathTarget target;
    TrString why = {0};
    bool found = tr_path_find(object, path, &target, &why);
    assert_text(why, "");
    assert_true(found);
    return target;
}

static void *address_of(const void *object, const char *path) {
    return target_of(object, path).value;
}

static void assert_refused(const void *object, const char *path, const char *cause) {
    TrPathTarget target;
    TrString why = {0};
    assert_false(tr_path_find(object, path, &target, &why));
    assert_contains(tr_str(why), cause);
    tr_string_free(&why);
}

TEST(a_path_reaches_what_the_same_words_reach_in_c, probe) {
    Probe *p = *state;
    Wagon *wagon = spawn(p, Wagon, "wagon");
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    tr_list_resize(&bag->crates, 3);
    tr_list_resize(&bag->grid, 2);
    tr_list_resize(&bag->grid.items[1], 4);
    assert_ptr_equal(address_of(wagon, "number"), &wagon->number);
    assert_ptr_equal(address_of(wagon, "transform.position.x"), &wagon->transform.position.x);
    assert_ptr_equal(address_of(wagon, "door.offset.rotation.w"), &wagon->door.offset.rotation.w);
    assert_ptr_equal(address_of(bag, "crates[2].title"), &bag->crates.items[2].title);
    assert_ptr_equal(address_of(bag, "grid[1][3]"), &bag->grid.items[1].items[3]);
    assert_ptr_equal(address_of(bag, "pockets[1]"), &bag->pockets[1]);
    assert_ptr_equal(address_of(bag, "effect.kind"), &bag->effect.kind);
    assert_ptr_equal(address_of(bag, "effect.say.text"), &bag->effect.say.text);
    assert_ptr_equal(address_of(mode_of(p), "options.origin.z"), &mode_of(p)->options.origin.z);
}

TEST(a_path_finds_a_games_member_before_a_built_in_one, probe) {
    Probe *p = *state;
    YieldingPawn *pawn = tr_world_spawn(world_of(p), YieldingPawn);
    assert_ptr_equal(address_of(pawn, "flags"), &pawn->flags);
    assert_ptr_equal(address_of(pawn, "attached.material.color.a"), &pawn->attached.material.color.a);
    assert_ptr_equal(target_of(pawn, "stage").type, &tr_type_Phase);
}

TEST(a_path_tells_the_type_and_the_flags_of_its_value, probe) {
    Bag *bag = tr_world_spawn(world_of(*state), Bag);
    assert_ptr_equal(target_of(bag, "words[1]").type, &tr_type_TrString);
    assert_ptr_equal(target_of(bag, "effect.kind").type, &tr_type_int32_t);
    assert_true(target_of(bag, "id").flags & TR_FIELD_READONLY);
    assert_false(target_of(bag, "words[1]").flags & TR_FIELD_READONLY);
}

TEST(a_bad_path_says_what_is_wrong_and_changes_nothing, probe) {
    Probe *p = *state;
    static const char *const CASES[][2] = {
        {"cargo.amont", "\"cargo.amont\" in Bag: Cargo has no field 'amont'"},
        {"num", "Bag has no field 'num'"},
        {"order", "Bag has no field 'order'"},
        {"engine", "Bag has no field 'engine'"},
        {"options", "Bag has no field 'options'"},
        {"cargo.owner.number", "ref<Thing> has no field 'number'"},
        {"transform.position.w", "vec3 has no field 'w'"},
        {"effect.kind.kind", "int has no field 'kind'"},
        {"", "a name is missing at character 1"},
        {"cargo.", "a name is missing at character 7"},
        {"numbers[3]", "there is no item 3 among 3"},
        {"pockets[2]", "there is no item 2 among 2"},
        {"numbers[18446744073709551616]", "there is no item 18446744073709551616"},
        {"numbers[-1]", "the '[' at character 8 needs a whole number and a ']'"},
        {"numbers[1", "the '[' at character 8"},
        {"numbers[1]x", "character 11 should be '.' or '['"},
        {"cargo[0]", "Cargo is not a list or an array"},
    };
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    Cart *cart = spawn(p, Cart, "cart");
    uint64_t hash = tr_engine_hash(p->engine);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_refused(bag, CASES[i][0], CASES[i][1]);
    }
    assert_refused(cart, "door", "it is a whole Part; name one of its fields");
    assert_refused(NULL, "number", "there is no object");
    assert_int_equal(tr_engine_hash(p->engine), hash);
}
