// Possession: the link between a controller and a pawn.
#include "probe.h"

TEST(possess_sets_the_links_notifies_the_pawn_then_emits, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Body *a = spawn(p, Body, "a");
    assert_null(a->controller);
    forget(p);
    tr_controller_possess(ada, a);
    assert_log(p, "a.possessed_by(ada) PossessionChanged(ada,none>a)");
    assert_ptr_equal(ada->pawn, a);
    assert_ptr_equal(a->controller, ada);
}

static void log_holder(Probe *p, void *pawn) {
    record(p, NULL, "holder(%s)", label_of(((TrPawn *)pawn)->controller));
}

TEST(unpossess_clears_the_links_notifies_the_pawn_then_emits, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Body *a = spawn(p, Body, "a");
    once(p, "a.possessed_by", log_holder, SELF);
    once(p, "a.unpossessed", log_holder, SELF);
    tr_controller_possess(ada, a);
    assert_log_of(p, "holder", "holder(ada)");
    tr_controller_unpossess(ada);
    assert_log(p, "a.unpossessed holder(none) PossessionChanged(ada,a>none)");
    assert_null(ada->pawn);
}

TEST(possess_first_lets_go_of_the_old_pawn_then_makes_the_other_holder_let_go, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Bot *bot = add_bot(p, "bot");
    Body *a = spawn(p, Body, "a");
    Body *b = spawn(p, Body, "b");
    tr_controller_possess(ada, a);
    tr_controller_possess(bot, b);
    forget(p);
    tr_controller_possess(ada, b);
    assert_log(p, "a.unpossessed PossessionChanged(ada,a>none) b.unpossessed PossessionChanged(bot,b>none) "
                  "b.possessed_by(ada) PossessionChanged(ada,none>b)");
    assert_null(a->controller);
    assert_null(bot->pawn);
}

TEST(possessing_the_held_pawn_or_a_dead_one_and_unpossessing_with_none_do_nothing, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Bot *bot = add_bot(p, "bot");
    Body *a = spawn(p, Body, "a");
    Body *dead = spawn(p, Body, "dead");
    tr_actor_destroy(dead);
    tr_controller_possess(ada, a);
    forget(p);
    tr_controller_possess(ada, a);
    tr_controller_possess(ada, dead);
    tr_controller_unpossess(bot);
    assert_log(p, "");
    assert_ptr_equal(ada->pawn, a);
}

static void take_back(Probe *p, void *pawn) {
    tr_controller_possess(p->kept, pawn);
}

TEST(a_possession_made_by_a_callback_stands_against_the_one_under_way, probe) {
    Probe *p = *state;
    Body *a = spawn(p, Body, "a");
    Bot *bot = add_bot(p, "bot");
    p->kept = add_human(p, "ada");
    take_back(p, a);
    always(p, "a.unpossessed", take_back, SELF);
    tr_controller_possess(bot, a);
    assert_ptr_equal(a->controller, p->kept);
    assert_null(bot->pawn);
}

// Two controllers and two pawns, and something for a callback to do to them.
typedef struct Cast {
    TrController *controllers[2];
    Body *pawns[2];
    int move;
} Cast;

enum { MOVES = 10 };

static void make_move(Probe *p, void *target) {
    Cast *cast = target;
    int which = cast->move % 2;
    if (cast->move < 4) {
        tr_controller_possess(cast->controllers[which], cast->pawns[cast->move / 2]);
    } else if (cast->move < 6) {
        tr_controller_unpossess(cast->controllers[which]);
    } else if (cast->move < 8) {
        tr_actor_destroy(cast->pawns[which]);
    } else {
        tr_game_mode_remove_controller(mode_of(p), cast->controllers[which]);
    }
}

static void expect_alternation(const char *log, const Body *pawn) {
    char taken[32], released[32];
    snprintf(taken, sizeof taken, "%s.possessed_by", label_of(pawn));
    snprintf(released, sizeof released, "%s.unpossessed", label_of(pawn));
    bool held = false;
    for (const char *at = log; *at; at++) {
        bool takes = strncmp(at, taken, strlen(taken)) == 0;
        if (takes || strncmp(at, released, strlen(released)) == 0) {
            assert_int_not_equal(held, takes);
            held = takes;
        }
    }
    assert_int_equal(held, pawn->controller != NULL);
}

TEST(links_stay_mutual_and_notifications_alternate_whatever_the_callbacks_do, probe) {
    Probe *p = *state;
    static const char *const moments[] = {"a.unpossessed",  "PossessionChanged(ada,a>none)",
                                          "b.unpossessed",  "PossessionChanged(bot,b>none)",
                                          "b.possessed_by", "PossessionChanged(ada,none>b)"};
    for (size_t moment = 0; moment < sizeof moments / sizeof *moments; moment++) {
        for (int move = 0; move < MOVES; move++) {
            reboot(p, 0, 1);
            assert_true(tr_engine_initialize(p->engine));
            Cast cast = {{tr_as(TrController, add_human(p, "ada")), tr_as(TrController, add_bot(p, "bot"))},
                         {spawn(p, Body, "a"), spawn(p, Body, "b")},
                         move};
            tr_controller_possess(cast.controllers[0], cast.pawns[0]);
            tr_controller_possess(cast.controllers[1], cast.pawns[1]);
            once(p, moments[moment], make_move, &cast);
            tr_controller_possess(cast.controllers[0], cast.pawns[1]);
            for (int i = 0; i < 2; i++) {
                const TrController *controller = cast.controllers[i];
                const Body *pawn = cast.pawns[i];
                assert_true(!controller->pawn || (controller->alive && controller->pawn->controller == controller));
                assert_true(!pawn->controller || (pawn->alive && pawn->controller->pawn == tr_as(TrPawn, pawn)));
                expect_alternation(p->log, pawn);
            }
            advance(p, 1);
        }
    }
}
