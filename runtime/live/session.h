// What the files of the host share.
#ifndef TR_LIVE_SESSION_H
#define TR_LIVE_SESSION_H

#include "live/driver.h"
#include "live/guard.h"
#include "live/hand_changes.h"
#include "live/inspector/inspector.h"
#include "live/timeline.h"

typedef struct TrLiveRequests {
    bool scrubs, runs_again, resumes;
    uint64_t moment;
    uint32_t steps;
} TrLiveRequests;

struct TrLive {
    int argc;
    char **argv;
    TrDriver driver;
    TrApp app;              // all zeros until the first module has come
    TrEra *era;             // of the app's engine
    TrLiveModule *unopened; // whose game the app names, though it has no era
    TrLibrary library;
    TrTimeline timeline;
    TrHandChanges hand_changes;
    TrInspector *inspector;
    uint64_t version;

    TrLiveRequests requests;
    bool paused, repeating;
    bool touched;       // by hand, since the moment's snapshot was taken
    bool hears_devices; // as it did in the last turn
    bool draws_nothing; // since a picture crashed even without the game's callbacks
    bool over;
    double now, frame_due, rest; // in the host's seconds

    bool building;
    TrString build_error, refusal, errors, crash, notes;
    json_t *field_notes, *answers, *answer;
    uint64_t last_edit;
};

// loop.c. It must stay at one address, and takes over the socket.
void tr_live_open(TrLive *live, int socket, int argc, char **argv);
bool tr_live_turn(TrLive *live); // false once the run is over; `rest` says when the next is due
int tr_live_finish(TrLive *live);
bool tr_live_attempt_picture(TrLive *live, void (*draw)(void *user), void *user);

// messages.c
void tr_live_serve_driver(TrLive *live);

// swap.c. Each is false, with the refusal or the crash, if the running game is still the old one.
bool tr_live_take_module(TrLive *live, TrLiveModule *module);
bool tr_live_take_over(TrLive *live, TrEra *source, TrLiveModule *module); // the state that `source` has now

// hold.c

// Runs game code. False, with the crash, if it was broken off or left the engine with an error.
bool tr_live_attempt(TrLive *live, TrEra *era, void (*work)(void *user), void *user);

_Noreturn void tr_live_end_at_fault(TrLive *live, const TrFault *fault);

// The steps of putting back the moment that is shown. The second runs no game code.
bool tr_live_release_transients(TrLive *live);
void tr_live_put_back(TrLive *live);
void tr_live_resume_transients(TrLive *live);

// All three, after an attempt in the running engine has failed.
void tr_live_hold(TrLive *live);

static inline bool tr_live_is_held(const TrLive *live) {
    return tr_string_length(live->crash) > 0;
}

// play.c
void tr_live_keep_moment(TrLive *live);
void tr_live_arrive(TrLive *live); // the engine has jumped to the moment that is shown
void tr_live_serve_requests(TrLive *live);
void tr_live_play(TrLive *live);

#endif
