#include "rig.h"

static void plant(Fault fault, const char *method, int build) {
    controls.fault = fault;
    controls.faulty_method = method;
    controls.faulty_build = build;
}

static int start_crashing(void **state) {
    forgive_leaks();
    return start_before(state);
}

FIXTURE(crashing, start_crashing, stop);

static const char *crash(void) {
    return tr_live_status(&rig.live).crash;
}

TEST(each_kind_of_fault_holds_the_last_good_frame, crashing) {
    static const char *const SAID[] = {[NULL_POINTER] = "SIGSEGV",
                                       [DIVISION] = "SIG",
                                       [ABORT] = "SIGABRT",
                                       [RECURSION] = "stack overflow",
                                       [ENDLESS_LOOP] = "endless loop",
                                       [ENDLESS_WAIT] = "wait",
                                       [ENGINE_ERROR] = "tripped"};
    for (Fault fault = NULL_POINTER; fault <= ENGINE_ERROR; fault++) {
        run(2);
        uint64_t frame = tr_engine_frame(engine()), hash = tr_engine_hash(engine());
        plant(fault, "Hero.tick", 1);
        run(1);
        assert_holds(crash(), "Hero #1, in tick");
        assert_holds(crash(), SAID[fault]);
        assert_holds(crash(), fault == ENGINE_ERROR ? "error" : "game.c:");
        assert_int_equal(tr_engine_hash(engine()), hash);
        plant(NO_FAULT, NULL, 0);
        assert_true(give("before"));
        assert_string_equal(crash(), "");
        run(1);
        assert_int_equal(tr_engine_frame(engine()), frame + 1);
        assert_float_equal(named("hero")->transform.position.z, frame + 1, 0);
    }
}

TEST(a_fault_as_an_edit_comes_in_holds_the_old_game, crashing) {
    static const char *const METHODS[][2] = {{"Hero.restored", "in restored"}, {"Sprout.begin_play", "Sprout"}};
    run(3);
    uint64_t hash = tr_engine_hash(engine());
    for (size_t i = 0; i < 2 * TR_COUNT_OF(METHODS); i++) {
        plant(i % 2 ? ENGINE_ERROR : NULL_POINTER, METHODS[i / 2][0], 2);
        assert_false(give("after"));
        assert_holds(crash(), METHODS[i / 2][1]);
        assert_int_equal(tr_engine_hash(engine()), hash);
        assert_int_equal(INT(named("hero"), "cache"), 2);
    }
    plant(NULL_POINTER, "Hero.release_transients", 1);
    assert_true(give("after"));
    assert_string_equal(crash(), "");
    assert_int_equal(INT(first_of("Sprout"), "begun"), 1);
    assert_int_equal(tr_engine_frame(engine()), 3);
}

TEST(a_fault_as_a_level_opens_holds_the_level_before, crashing) {
    run(2);
    plant(NULL_POINTER, "Hero.begin_play", 1);
    tr_world_open(&engine()->world, tr_game_find_level(engine()->game, "second"));
    run(1);
    assert_holds(crash(), "in begin_play");
    assert_non_null(named("big"));
    assert_true(give("after"));
    run(1);
    assert_int_equal(tr_engine_frame(engine()), 3);
}

typedef struct Picture {
    uint8_t *pixels;
    char why[256];
} Picture;

static void capture(void *user) {
    Picture *picture = user;
    picture->pixels = tr_display_capture(rig.live.app.display, engine(), picture->why, sizeof picture->why);
}

static bool can_draw(void) {
    Picture picture = {0};
    tr_guard_install(0);
    bool drawn = tr_live_attempt_picture(&rig.live, capture, &picture);
    tr_guard_remove();
    free(picture.pixels);
    return drawn && picture.pixels;
}

TEST(a_fault_in_drawing_leaves_a_picture_without_the_callbacks) {
    forgive_leaks();
    open_rig((char *[]){"--screenshot", FILES "/shot.png", NULL});
    if (!give("before")) {
        close_rig();
        skip(); // a build without graphics
    }
    static const char *const METHODS[][2] = {{"Easel.draw", "Easel #1, in draw"}, {"hook", "misbehave"}};
    assert_true(can_draw() && can_draw());
    for (size_t i = 0; i < TR_COUNT_OF(METHODS); i++) {
        run(1);
        plant(NULL_POINTER, METHODS[i][0], 1);
        assert_false(can_draw());
        assert_holds(crash(), METHODS[i][1]);
        assert_true(can_draw());
        plant(NO_FAULT, NULL, 0);
        assert_true(give("before"));
        assert_true(can_draw());
        assert_int_equal(controls.hook_calls, 1); // it counts in the new build's variable
        assert_int_equal(tr_engine_frame(engine()), i + 1);
    }
    size_t gl_objects = tr_display_gl_objects(rig.live.app.display);
    assert_true(give("after") && can_draw() && can_draw());
    assert_int_equal(tr_display_gl_objects(rig.live.app.display), gl_objects);
    assert_int_equal(close_rig(), 0);
}

TEST(a_game_that_cannot_start_does_after_the_edit) {
    forgive_leaks();
    open_rig((char *[]){"--level", "second", NULL});
    for (Fault fault = NULL_POINTER; fault <= ENGINE_ERROR; fault += ENGINE_ERROR - NULL_POINTER) {
        plant(fault, "Hero.begin_play", 1);
        assert_true(give("before"));
        assert_holds(crash(), "Hero #1, in begin_play");
        assert_null(tr_engine_world(engine()));
    }
    assert_true(give("after"));
    assert_string_equal(tr_game_level_name(engine()->game, tr_world_level(&engine()->world)), "second");
    jump();
    assert_int_equal(INT(engine()->instance, "heard"), 2);
    assert_int_equal(close_rig(), 0);
}

TEST(a_run_that_ends_while_held_writes_the_good_frame) {
    char path[] = FILES "/held.save";
    forgive_leaks();
    open_rig((char *[]){"--save", path, "--frames", "100", NULL});
    assert_true(give("before"));
    run(4);
    plant(NULL_POINTER, "Hero.tick", 1);
    run(1);
    assert_int_equal(close_rig(), TR_EXIT_INTERRUPTED);
    open_rig((char *[]){"--load", path, NULL});
    assert_true(give("before"));
    assert_float_equal(named("hero")->transform.position.z, 4, 0);
    assert_int_equal(close_rig(), 0);
}
