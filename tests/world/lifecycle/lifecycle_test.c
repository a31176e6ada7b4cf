// Plays the chaos game under the model's eye. CHAOS_SEED=n plays one seed alone; CHAOS_DEEDS=n plays for longer.
#include "model/model.h"

#include <inttypes.h>
#include <stdlib.h>

#include "support/test.h"

enum { MIN_DEEDS = 1000000, PATIENT_DEEDS = 4 * MIN_DEEDS, MAX_FRAMES = 200, REPLAYED_SEEDS = 10 };

// The model checks each error that a call returns. This gets those of the last close, which has no caller to tell.
static void ignore_error(const TrError *error, void *user) {
    (void)error, (void)user;
}

static TrEngine *create_engine(uint64_t seed, ChaosObserver *observer) {
    TrEngine *engine = tr_engine_create(&chaos_game, .seed = seed, .on_error = ignore_error, .user = observer);
    chaos_subscribe(engine);
    return engine;
}

// Until a level fails to open, or for MAX_FRAMES. Gives the game's history.
static uint64_t play_observed(uint64_t seed, Tally *tally) {
    Model *model = model_create(seed, tally);
    TrEngine *engine = create_engine(seed, model_observer(model));
    bool has_world = model_initialize(model, engine);
    for (int frame = 0; has_world && frame < MAX_FRAMES; frame++) {
        chaos_host_turn(engine);
        has_world = model_advance(model);
    }
    uint64_t history = chaos_history(engine);
    model_destroy_engine(model);
    model_destroy(model);
    return history;
}

static uint64_t play_alone(uint64_t seed) {
    TrEngine *engine = create_engine(seed, NULL);
    tr_engine_initialize(engine);
    for (int frame = 0; tr_engine_world(engine) && frame < MAX_FRAMES; frame++) {
        chaos_host_turn(engine);
        tr_engine_advance(engine, 1);
    }
    uint64_t history = chaos_history(engine);
    tr_engine_destroy(engine);
    return history;
}

static uint64_t number_from_environment(const char *name, uint64_t otherwise) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

static bool needs_actor_or_controller(ChaosOp op) {
    return op == OP_DESTROY || op == OP_ATTACH || op == OP_DETACH || op == OP_TAG || op == OP_TOGGLE || op == OP_MOVE ||
           op == OP_ANSWER || op == OP_POSSESS || op == OP_UNPOSSESS || op == OP_RESTART || op == OP_REMOVE_PLAYER;
}

static bool needs_mode(ChaosOp op) {
    return op == OP_ADD_PLAYER || op == OP_SET_PHASE || op == OP_SET_TIMER;
}

// False where nothing is left for the deed to act on.
static bool is_possible(ChaosSite site, ChaosOp op) {
    switch (site) {
    case SITE_INITIALIZE:
    case SITE_SHUTDOWN:
        return false;
    case SITE_WORLD_CLOSED:
        return !needs_actor_or_controller(op) && !needs_mode(op);
    case SITE_MODE_END:
    case SITE_GAME_STATE_END:
        return !needs_actor_or_controller(op);
    default:
        return true;
    }
}

// A closing world refuses most deeds, so there it is enough to have tried.
static bool runs_only_while_closing(ChaosSite site) {
    return site == SITE_WORLD_OPENING || site == SITE_WORLD_CLOSING || site == SITE_WORLD_CLOSED ||
           site == SITE_MODE_END || site == SITE_GAME_STATE_END;
}

// How many deeds have yet to happen in a site where they can.
static int count_gaps(const Tally *tally, bool print) {
    int gaps = 0;
    for (ChaosSite site = 0; site < SITE_COUNT; site++) {
        const uint64_t *counts = runs_only_while_closing(site) ? tally->tried[site] : tally->took_effect[site];
        for (ChaosOp op = 0; op < OP_COUNT; op++) {
            bool is_gap = !counts[op] && is_possible(site, op);
            if (is_gap && print) {
                print_error("%s never happened in %s\n", op_name(op), site_name(site));
            }
            gaps += is_gap;
        }
    }
    return gaps;
}

TEST(a_million_random_deeds_from_every_callback_keep_the_rules) {
    Tally tally = {0};
    if (getenv("CHAOS_SEED")) {
        play_observed(number_from_environment("CHAOS_SEED", 0), &tally);
        return;
    }
    uint64_t seed = 0;
    uint64_t deeds = number_from_environment("CHAOS_DEEDS", MIN_DEEDS);
    // Any change to the game reshuffles it, so a rare pairing gets more time before it counts as missing.
    while (tally.deeds < deeds || (tally.deeds < PATIENT_DEEDS && count_gaps(&tally, false))) {
        play_observed(++seed, &tally);
    }
    print_message("%" PRIu64 " seeds, %" PRIu64 " levels, %" PRIu64 " frames, %" PRIu64 " callbacks, %" PRIu64
                  " deeds, %" PRIu64 " failures (%" PRIu64 " while opening)\n",
                  seed, tally.worlds, tally.frames, tally.calls, tally.deeds, tally.failed_frames,
                  tally.failed_openings);
    print_message("%" PRIu64 " overlaps\n", tally.overlaps_begun);
    assert_int_equal(tally.overlaps_ended, tally.overlaps_begun);
    assert_int_equal(count_gaps(&tally, true), 0);
}

TEST(a_seed_plays_the_same_with_or_without_the_model) {
    Tally tally = {0};
    uint64_t previous = 0;
    for (uint64_t seed = 1; seed <= REPLAYED_SEEDS; seed++) {
        uint64_t history = play_alone(seed);
        assert_int_equal(history, play_observed(seed, &tally));
        assert_int_not_equal(history, previous);
        previous = history;
    }
}
