// A host, with the test as its driver. The game is paused unless a test resumes it.
#ifndef RIG_H
#define RIG_H

#include "game/controls.h"
#include "live/session.h"
#include "support/test.h"

#include <troupe/troupe.h>

typedef struct Rig {
    TrLive live;
    TrDriver driver;
    json_t *answer; // to the last change
} Rig;

extern Rig rig;

// `flags` ends with NULL. No game has been given yet.
void open_rig(char **flags);
int close_rig(void);

int start_before(void **state);
int stop(void **state);
FIXTURE(before, start_before, stop);

// Each gives whether the change was taken. `build` is "before", "after" or "undone".
bool give(const char *build);
bool give_message(json_t *message);

// A crash loses whatever the broken-off code held, and the world's strings and lists. Until the rig closes, what is
// allocated is no leak.
void forgive_leaks(void);

void run(int frames);
void jump(void); // one frame
void scrub(uint64_t moment);
void run_again(void); // by steps, which spares the test from waiting for real time

static inline TrEngine *engine(void) {
    return tr_live_engine(&rig.live);
}

// By its `as` in the open level; NULL if it has gone.
TrActor *named(const char *name);
TrActor *first_of(const char *class_name);

void *field_of(const void *object, const char *path);
#define FIELD(T, object, path) (*(T *)field_of(object, path))
#define INT(object, path) FIELD(int32_t, object, path)

void set_by_hand(void *object, const char *path, int32_t value);

#define assert_holds(text, part) \
    (strstr(text, part) ? (void)0 : (print_error("'%s' lacks '%s'\n", text, part), _fail(__FILE__, __LINE__)))

#endif
