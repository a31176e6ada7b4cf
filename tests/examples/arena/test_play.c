#include "session.h"

enum { FIGHTERS = 5 };

static void tap_pad(TrEngine *engine, TrGamepadControl button) {
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.buttons = 1U << button});
    advance(engine, 1);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){0});
    advance(engine, 1);
}

// The person's fighter, just after the countdown, among fighters that nobody drives.
static Fighter *start_without_bots(TrEngine *engine) {
    TrWorld *world = tr_engine_world(engine);
    TR_EACH(Bot, bot, tr_world_controllers(world)) {
        tr_game_mode_remove_controller(tr_world_mode(world), bot);
    }
    advance(engine, 3 * SECOND);
    return tr_world_find(world, Fighter);
}

// How long a fighter has stayed near one place.
typedef struct Track {
    vec3s anchor;
    int frames_near_anchor;
} Track;

static void assert_on_the_move(Track *track, const Fighter *fighter) {
    vec3s at = fighter->transform.position;
    assert_true(fabsf(at.x) < 22 && fabsf(at.z) < 22 && at.y > -0.1F);
    if (glms_vec3_distance(at, track->anchor) > 2) {
        *track = (Track){.anchor = at};
    }
    assert_in_range(++track->frames_near_anchor, 0, 6 * SECOND);
}

static void assert_camera_is_clear_of_scenery(TrWorld *world) {
    assert_int_equal(tr_world_overlaps(world, tr_sphere(0.15F), tr_world_camera(world)->position, TR_QUAT_IDENTITY,
                                       NULL, 0, .channels = tr_channels(CHANNEL_SCENERY)),
                     0);
}

TEST(bots_play_a_whole_match_through_all_three_levels) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        TrEngine *engine = open_arena(LEVEL_TITLE, seed);
        wait_for_level(engine, LEVEL_MATCH, 15);
        Track tracks[FIGHTERS] = {0};
        bool climbed = false;
        for (int frame = 0; level_of(engine) == LEVEL_MATCH; frame++) {
            assert_in_range(frame, 0, 300 * SECOND);
            TR_EACH(Bot, bot, tr_world_controllers(tr_engine_world(engine))) {
                const Fighter *fighter = tr_cast(Fighter, bot->pawn);
                assert_on_the_move(&tracks[bot->player_state->index], fighter);
                climbed |= fighter->overdrive > 0;
            }
            assert_camera_is_clear_of_scenery(tr_engine_world(engine));
            advance(engine, 1);
        }
        assert_true(climbed);
        assert_int_equal(level_of(engine), LEVEL_RESULTS);
        const Career *career = career_of(engine);
        assert_int_equal(career->standings.count, FIGHTERS);
        assert_int_equal(career->standings.items[0].frags, 10);
        assert_in_range(career->standings.items[1].frags, 1, 9);
        assert_int_equal(career->matches, 0);
        wait_for_level(engine, LEVEL_TITLE, 15);
        tr_engine_destroy(engine);
    }
}

TEST(a_persons_frags_add_up_from_match_to_match) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    for (int match = 1; match <= 2; match++) {
        tap(engine, TR_KEY_ENTER);
        assert_int_equal(level_of(engine), LEVEL_MATCH);
        advance(engine, 130);
        Fighter *me = tr_world_find(tr_engine_world(engine), Fighter);
        Contender *mine = tr_cast(Contender, me->controller->player_state);
        mine->score = 9;
        TR_EACH(Bot, bot, tr_world_controllers(me->world)) {
            fighter_hurt(tr_cast(Fighter, bot->pawn), 100, mine);
        }
        wait_for_level(engine, LEVEL_RESULTS, 3);
        assert_false(tr_engine_cursor_captured(engine));
        assert_int_equal(career_of(engine)->total_frags, 10 * match);
        assert_int_equal(career_of(engine)->wins, match);
    }
    tr_engine_destroy(engine);
}

TEST(a_shot_lands_under_the_crosshair) {
    TrEngine *engine = open_arena(LEVEL_MATCH, 1);
    Fighter *me = start_without_bots(engine);
    me->transform.position = tr_vec3(19, 0, 10);
    me->intent.yaw = 0;
    advance(engine, 2);
    TrRay sight = tr_camera_ray(tr_world_camera(me->world), tr_vec2(640, 360));
    vec3s mark = glms_vec3_muladds(sight.direction, 9, sight.origin);
    mark.y -= 1.2F;
    Fighter *target = tr_world_spawn(me->world, Fighter, .transform.position = mark);
    target->legs.enabled = false;
    tap(engine, TR_KEY_LEFT_CONTROL);
    advance(engine, SECOND / 2);
    assert_float_equal(target->health, 80, 0);
    tr_engine_destroy(engine);
}

TEST(a_health_pack_heals_and_comes_back) {
    TrEngine *engine = open_arena(LEVEL_MATCH, 1);
    Fighter *me = start_without_bots(engine);
    HealthPack *pack = tr_world_find(me->world, HealthPack);
    me->health = 10;
    me->transform.position = pack->transform.position;
    advance(engine, 11 * SECOND);
    assert_float_equal(me->health, 70, 0);
    advance(engine, 2 * SECOND);
    assert_float_equal(me->health, 100, 0);
    tr_engine_destroy(engine);
}

TEST(a_gamepad_starts_pauses_and_leaves_a_match) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    tap_pad(engine, TR_GAMEPAD_A);
    assert_true(tr_engine_cursor_captured(engine));
    tap_pad(engine, TR_GAMEPAD_START);
    assert_true(tr_world_paused(tr_engine_world(engine)));
    assert_non_null(tr_cast(Pause, tr_world_top_menu(tr_engine_world(engine))));
    tap_pad(engine, TR_GAMEPAD_DPAD_UP);
    tap_pad(engine, TR_GAMEPAD_A);
    assert_int_equal(level_of(engine), LEVEL_TITLE);
    tr_engine_destroy(engine);
}

TEST(a_click_chooses_only_the_button_under_it) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    const vec2s places[] = {{{800, 450}}, button_place(engine, "Quit")};
    for (int on_quit = 0; on_quit < 2; on_quit++) {
        click(engine, places[on_quit]);
        assert_int_equal(level_of(engine), LEVEL_TITLE);
        assert_int_equal(tr_engine_quit_requested(engine), on_quit);
    }
    tr_engine_destroy(engine);
}

TEST(the_title_waits_under_its_options_and_a_demo_has_no_pause) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    click(engine, button_place(engine, "Options"));
    click(engine, button_place(engine, "Mute"));
    assert_true(tr_engine_muted(engine));
    advance(engine, 13 * SECOND);
    tap(engine, TR_KEY_ESCAPE);
    click(engine, button_place(engine, "Watch the bots"));
    assert_non_null(tr_world_find(tr_engine_world(engine), Hud));
    tap(engine, TR_KEY_M);
    assert_false(tr_engine_muted(engine));
    tap(engine, TR_KEY_ESCAPE);
    assert_int_equal(level_of(engine), LEVEL_TITLE);
    tr_engine_destroy(engine);
}

static void tap_screen(TrEngine *engine, vec2s point) {
    tr_engine_inject_touch(engine, 0, point, true);
    tr_engine_inject_touch(engine, 0, point, false);
    advance(engine, 2);
}

TEST(thumbs_alone_start_play_and_pause_a_match) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    tap_screen(engine, button_place(engine, "Play"));
    assert_int_equal(level_of(engine), LEVEL_MATCH);
    Fighter *fighter = start_without_bots(engine);
    vec3s from = fighter->transform.position;
    float yaw = fighter->intent.yaw;
    tr_engine_inject_touch(engine, 1, tr_vec2(170, 400), true);
    tr_engine_inject_touch(engine, 2, tr_vec2(1200, 550), true);
    advance(engine, SECOND / 3);
    assert_true(glms_vec3_distance(fighter->transform.position, from) > 0.5F && fighter->intent.yaw < yaw);
    assert_false(fighter->intent.fire);
    tr_engine_inject_touch(engine, 3, tr_vec2(1175, 350), true);
    advance(engine, 1);
    assert_true(fighter->intent.fire);

    tap_screen(engine, tr_vec2(695, 55));
    assert_true(tr_world_paused(tr_engine_world(engine)));
    tap_screen(engine, button_place(engine, "Resume"));
    assert_false(tr_world_paused(tr_engine_world(engine)));
    tr_engine_destroy(engine);
}
