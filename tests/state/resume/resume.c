// Plays a game on from a cut, printing the hash at the cut and after each frame, then saves it as `MODE.end`.
//
// usage: PROGRAM MODE SEED CUT FRAMES
//   straight   plays from the start, and saves the cut as `cut.save`
//   load       starts from `cut.save`
//   snapshot   plays past the cut, and restores a snapshot of it
//
// CUT counts moves: a frame and the host's turn are one each, so a cut can fall on either side of the host's deeds.
#include "subject.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_USE = 3 }; // the status when the run, as it happens, cannot be cut there or does not last

typedef struct Run {
    TrEngine *engine;
    uint64_t seed, cut, frames;
} Run;

static uint64_t roll(uint64_t seed, uint64_t move) {
    const uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t bits = ((seed << 32) + move) * odd;
    return (bits ^ bits >> 29) * odd >> 16;
}

// False once a level has failed to open.
static bool play(const Run *run, uint64_t from, uint64_t to, bool print) {
    for (uint64_t move = from; move < to && tr_engine_world(run->engine); move++) {
        if (move % 2 == 0) {
            host_turn(run->engine, roll(run->seed, move));
            continue;
        }
        bool ok = tr_engine_advance(run->engine, 1);
        if (print) {
            (void)printf("%016" PRIx64 " %s\n", tr_engine_hash(run->engine),
                         ok ? "ok" : tr_engine_error(run->engine)->message);
        }
    }
    return tr_engine_world(run->engine) != NULL;
}

// A failed frame cannot be saved, and a failure that the host has just caused is waiting for the next advance.
static bool play_to_cut(const Run *run) {
    tr_engine_initialize(run->engine);
    return play(run, 0, run->cut, false) && !tr_engine_error(run->engine);
}

static bool go_on_and_come_back(const Run *run) {
    TrSnapshot *snapshot = tr_snapshot_create(run->engine);
    bool ok = tr_snapshot_take(snapshot);
    // With other input, and for a time that depends on the seed.
    Run detour = {.engine = run->engine, .seed = ~run->seed};
    play(&detour, run->cut, (run->cut + 2 + roll(run->seed, 0) % run->frames) / 2 * 2, false);
    ok = ok && tr_snapshot_restore(snapshot);
    tr_snapshot_destroy(snapshot);
    return ok;
}

static int fail(const Run *run) {
    const TrError *error = tr_engine_error(run->engine);
    (void)fprintf(stderr, "%s\n%s\n", tr_engine_save_result(run->engine).cause, error ? error->message : "");
    return EXIT_FAILURE;
}

static int resume(const Run *run, const char *mode) {
    bool ok = false;
    if (strcmp(mode, "load") == 0) {
        ok = tr_engine_load(run->engine, "cut.save");
        (void)fputs(tr_engine_save_result(run->engine).notes, stderr);
    } else if (play_to_cut(run)) {
        ok = strcmp(mode, "straight") == 0 ? tr_engine_save(run->engine, "cut.save") : go_on_and_come_back(run);
    } else {
        return NO_USE;
    }
    if (!ok) {
        return fail(run);
    }
    (void)printf("%016" PRIx64 " cut\n", tr_engine_hash(run->engine));
    if (!play(run, run->cut, run->cut + 2 * run->frames, true) || tr_engine_error(run->engine)) {
        return NO_USE;
    }
    char path[32];
    (void)snprintf(path, sizeof path, "%s.end", mode);
    return tr_engine_save(run->engine, path) ? EXIT_SUCCESS : fail(run);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        (void)fprintf(stderr, "usage: %s straight|load|snapshot SEED CUT FRAMES\n", argv[0]);
        return EXIT_FAILURE;
    }
    Run run = {
        .seed = strtoull(argv[2], NULL, 10), .cut = strtoull(argv[3], NULL, 10), .frames = strtoull(argv[4], NULL, 10)};
    run.engine = create_subject(run.seed);
    int status = resume(&run, argv[1]);
    tr_engine_destroy(run.engine);
    return status;
}
