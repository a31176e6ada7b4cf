// A game that is edited while it runs, as its inspector sees it.
#ifndef TR_LIVE_LIVE_H
#define TR_LIVE_LIVE_H

#include <troupe/object.h>

typedef struct TrLive TrLive;

// The `main` of the host that `troupe dev` runs. `argv` holds a game's standard flags, and TROUPE_LIVE_FD names the
// socket to the driver.
int tr_live_main(int argc, char **argv);

// The engine, its objects and the game's descriptors may all be replaced between two turns. Keep none of them: keep an
// actor's id, or a name. There is no world while the first level cannot open.
TrEngine *tr_live_engine(const TrLive *live);

// Rises each time that new code, a new schema or a new asset is taken in.
uint64_t tr_live_version(const TrLive *live);

// Draws the game and its overlay into the window. A crash in the game's code does not reach the caller.
void tr_live_draw_game(TrLive *live);

// Each text is "" if there is nothing to say, and lasts until the turn ends.
typedef struct TrLiveStatus {
    bool building;
    const char *error; // in a schema, in C or in a file; the old game runs on
    const char *crash; // the game is held at its last good frame
    const char *notes; // of the last change
} TrLiveStatus;

TrLiveStatus tr_live_status(const TrLive *live);

// A moment is the end of a frame. Moments are counted from the start of the run, and no rewind or load takes them back.
typedef struct TrLiveTimeline {
    uint64_t first, last; // that can be scrubbed to
    uint64_t shown;       // where the game is
    double seconds;       // from the first to the last
    bool paused;
    bool repeating; // the recorded input is being played again
} TrLiveTimeline;

TrLiveTimeline tr_live_timeline(const TrLive *live);

// These take effect in the next turn. Stepping and scrubbing pause. Resuming before the last moment forgets what
// followed.
void tr_live_pause(TrLive *live, bool paused);
void tr_live_step(TrLive *live);
void tr_live_scrub(TrLive *live, uint64_t moment);

// Goes back to the moment last scrubbed to, or else to the first, and plays the same input with today's code and
// values. It pauses at the end.
void tr_live_run_again(TrLive *live);

// Call these before and after writing to the value at a path of object/path.h. They refresh the object's actor, and
// have the value carried back in time by a scrub or a run again. An actor's path may also be "tags", and a NULL object
// is the camera.
void tr_live_changing_by_hand(TrLive *live, TrObject *object, const char *path);
void tr_live_changed_by_hand(TrLive *live, TrObject *object, const char *path);

// The actor's index in the open level's `actors`, or -1 if play spawned it.
int64_t tr_live_placement_of(const TrLive *live, const TrActor *actor);

// The driver's last "notes": the docs and ranges of fields. NULL until they have come.
struct json_t *tr_live_field_notes(const TrLive *live);

struct TrOverlay *tr_live_overlay(TrLive *live);

// Sends {"edit": ...} to the driver: `json` is the text of an object, which is given an "id". Gives that id.
uint64_t tr_live_send_edit(TrLive *live, const char *json);

typedef struct TrLiveAnswer {
    uint64_t id;
    bool ok;
    const char *message; // until the next call
} TrLiveAnswer;

// Takes the oldest answer to an edit. False if none has come.
bool tr_live_take_answer(TrLive *live, TrLiveAnswer *answer);

#endif
