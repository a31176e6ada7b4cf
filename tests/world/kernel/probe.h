// The fixture. The classes in schema/ log every callback as a word such as `a.tick`, `a/wheel.end_play(destroyed)` or
// `ActorSpawned(a)`. A test compares the log, and hooks actions onto words to act from inside a callback.
#ifndef PROBE_H
#define PROBE_H

#include "probe.gen.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define STEP (1.0 / 60)

typedef struct Probe Probe;

/// `target` is what the hook was given, or the object that is being called if that was SELF.
typedef void (*Action)(Probe *p, void *target);
#define SELF NULL

typedef struct Hook {
    const char *word;
    Action action;
    void *target;
    bool repeats;
} Hook;

struct Probe {
    TrEngine *engine;
    char log[8192];
    bool log_overflowed;
    Hook hooks[16];
    size_t hook_count;
    long playing;        ///< begin_play calls less end_play calls: 0 when any test ends.
    bool failure_wanted; ///< Without it, an error left on the engine fails the test.
    int handled_errors;  ///< Given to on_error.
    void *kept;          ///< For an action to hand an object to its test.
};

int probe_set_up(void **state);
int probe_tear_down(void **state);
/// The state is a `Probe`, with the level `empty` open and nothing in the log.
FIXTURE(probe, probe_set_up, probe_tear_down);

/// Replaces the engine with one that is not yet initialized, and forgets the hooks and the log.
void reboot(Probe *p, TrLevel level, uint64_t seed);

// The log.
void record(Probe *p, void *self, const char *format, ...) __attribute__((format(printf, 3, 4)));
void forget(Probe *p);
size_t times_logged(const Probe *p, const char *text);
const char *take_log(Probe *p, const char *filters);

/// Compares the log, and empties it.
#define assert_log(p, expected) assert_string_equal(take_log(p, NULL), expected)

/// The same, for only the words that contain one of the space-separated filters.
#define assert_log_of(p, filters, expected) assert_string_equal(take_log(p, filters), expected)

// Hooks. A word matches with or without its bracketed arguments.
void once(Probe *p, const char *word, Action action, void *target);
void always(Probe *p, const char *word, Action action, void *target);
void unhook(Probe *p);

// Actions that many areas use.
void do_destroy(Probe *p, void *actor);
void do_detach(Probe *p, void *component);
void do_attach_extra(Probe *p, void *actor);
void do_spawn(Probe *p, void *label);
void do_fail(Probe *p, void *object);
void do_mark(Probe *p, void *word);
void do_ping(Probe *p, void *unused);
void do_open_other(Probe *p, void *unused);
void do_pause(Probe *p, void *unused);
void do_quit(Probe *p, void *unused);

// The open level, and things to put in it.
TrWorld *world_of(const Probe *p);
Rules *mode_of(const Probe *p);
const char *label_of(const void *object);
void *spawn_labelled(Probe *p, const TrClass *type, const char *label);
Part *attach_part(void *actor, const char *label);
Human *add_human(Probe *p, const char *name); ///< With no pawn.
Bot *add_bot(Probe *p, const char *name);     ///< With no pawn.
#define spawn(p, T, label) ((T *)spawn_labelled(p, tr_class(T), label))

/// Logs the label of each object that a lookup gives, in an emptied log, and compares.
#define assert_lookup(p, T, lookup, expected)        \
    do {                                             \
        forget(p);                                   \
        TR_EACH(T, found, lookup) {                  \
            record(p, found, "%s", label_of(found)); \
        }                                            \
        assert_log(p, expected);                     \
    } while (0)

// Running frames.
const char *try_frames(Probe *p, uint64_t frames); ///< The error's message, or "".
#define advance(p, frames) assert_string_equal(try_frames(p, frames), "")

/// Empties the log first, so that it holds these frames alone.
#define advance_afresh(p, frames) (forget(p), advance(p, frames))

/// Advances, and gives the error that must come of it.
const TrError *advance_to_failure(Probe *p, uint64_t frames);

/// Asserts that the last call, made between frames, was refused. The engine is then ready for more.
#define assert_misuse(p) (assert_non_null(tr_engine_error((p)->engine)), advance_to_failure(p, 1), advance(p, 1))

// Unlike assert_float_equal, these refuse NaN.
#define assert_near(actual, expected) assert_true(fabs((double)(actual) - (double)(expected)) < 1e-5)
#define assert_vec3(actual, x, y, z) assert_true(glms_vec3_distance(actual, tr_vec3(x, y, z)) < 1e-5f)
#define assert_text(string, expected) assert_string_equal(tr_str(string), expected)
#define assert_contains(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

#endif
