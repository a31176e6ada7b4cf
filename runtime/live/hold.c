// From a crash or a failed frame back to the last good one.
#include "live/session.h"

#include "live/serials.h"
#include "state/restore.h"
#include "state/snapshot/snapshot.h"
#include "systems/view/view.h"

#include <troupe/actor.h>

#include <inttypes.h>
#include <unistd.h>

enum { LINE_SIZE = 2048 };

_Noreturn static void give_up(const TrLive *live, const char *why) {
    (void)fprintf(stderr, "%s: error: the game cannot go on: %s\n", live->app.game->name, why);
    _exit(TR_EXIT_FAILED);
}

static TrError error_at(const TrEngine *engine, const char *message) {
    const TrObject *object = engine->call.object;
    const TrActor *actor = tr_actor_behind(object);
    return (TrError){message, tr_class_name(tr_class_of(object)), actor ? actor->id : 0, tr_str(engine->call.method),
                     engine->state.frame};
}

// Nothing is allocated until that is known to be safe.
static void report_fault(TrLive *live, TrEra *era, const TrFault *fault) {
    char line[LINE_SIZE];
    TrError error = error_at(era->engine, fault->what);
    tr_error_format(&error, line, sizeof line);
    if (fault->is_fatal) {
        (void)fprintf(stderr, "%s: crash: %s\n", live->app.game->name, line);
        give_up(live, "it has damaged the heap, as by a double free or a write past a block");
    }
    TrString place = {0};
    if (fault->place) {
        tr_module_describe(era->module, fault->place, &place);
    }
    tr_string_format(&live->crash, "crash: %s%s%s", line, fault->place ? ", at " : "", tr_str(place));
    tr_string_free(&place);
}

void tr_live_end_at_fault(TrLive *live, const TrFault *fault) {
    report_fault(live, live->era, fault);
    (void)fprintf(stderr, "%s: %s\n", live->era->module->game->name, tr_str(live->crash));
    (void)fflush(stdout);
    _exit(TR_EXIT_FAILED);
}

bool tr_live_attempt(TrLive *live, TrEra *era, void (*work)(void *user), void *user) {
    TrEngine *engine = era->engine;
    TrFault fault;
    if (!tr_guard_run(era->module, work, user, &fault)) {
        report_fault(live, era, &fault);
        tr_era_mend(era);
    } else if (tr_engine_error(engine) || engine->call.failed) {
        char line[LINE_SIZE];
        tr_error_format(&engine->failure.error, line, sizeof line);
        tr_string_format(&live->crash, "error: %s", line);
    } else {
        return true;
    }
    engine->failure.shown = engine->call.failed = false;
    if (!live->app.last_frame_failed) { // or the app has said it, as it started
        (void)fprintf(stderr, "%s: %s\n", live->app.game->name, tr_str(live->crash));
    }
    return false;
}

static void put_back(void *user) {
    TrLive *live = user;
    tr_snapshot_put_back(tr_timeline_at(&live->timeline, live->timeline.shown)->snapshot, TR_FIELD_LOCAL);
}

void tr_live_put_back(TrLive *live) {
    TrFault fault;
    if (!tr_guard_run(live->era->module, put_back, live, &fault)) {
        give_up(live, "it has written over the engine's own memory");
    }
    TR_TELL_SYSTEMS(live->app.engine, replaced, live->app.engine);
    tr_live_arrive(live);
}

static void release_transients(void *user) {
    TrEngine *engine = user;
    engine->busy = true;
    tr_restore_begin(engine);
    engine->busy = false;
}

static void call_restored(void *user) {
    TrEngine *engine = user;
    engine->busy = true;
    tr_restore_end(engine);
    engine->busy = false;
}

// The first fault is the one to show. Without their transients, objects cannot be asked to draw.
void tr_live_resume_transients(TrLive *live) {
    TrString first = live->crash;
    live->crash = (TrString){0};
    bool resumed = tr_live_attempt(live, live->era, call_restored, live->app.engine);
    if (!resumed) {
        tr_live_put_back(live);
        live->era->has_crashed = tr_view_of(live->app.engine)->settings.skips_game_code = true;
    }
    live->era->has_transients = resumed;
    if (tr_string_length(first)) {
        tr_string_set(&live->crash, tr_str(first));
    }
    tr_string_free(&first);
}

bool tr_live_release_transients(TrLive *live) {
    bool had = live->era->has_transients;
    live->era->has_transients = false;
    return !had || tr_live_attempt(live, live->era, release_transients, live->app.engine);
}

void tr_live_hold(TrLive *live) {
    tr_live_release_transients(live);
    tr_live_put_back(live);
    tr_live_resume_transients(live);
    (void)fprintf(stderr, "%s: held at frame %" PRIu64 " until the next edit\n", live->app.game->name,
                  tr_engine_frame(live->app.engine));
}
