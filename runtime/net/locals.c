#include "net/locals.h"

#include "net/ring.h"
#include "object/value.h"
#include "state/instance.h"
#include "state/save/access.h"
#include "state/save/save.h"
#include "systems/net/net.h"

#include <troupe/save.h>

// A game that starts from a save runs with these too.
static void reset(TrEngine *engine) {
    const TrClass *type = engine->instance->tr_class;
    for (const TrField *field = tr_instance_next_field(type, NULL); field;
         field = tr_instance_next_field(type, field)) {
        if (field->flags & TR_FIELD_LOCAL) {
            tr_value_assign_(field->type, (char *)engine->instance + field->offset,
                             (const char *)type->defaults + field->offset);
        }
    }
}

static bool could_be_shared(const TrEngine *engine) {
    return tr_instance_has_locals(engine->instance->tr_class) && !tr_net_of(engine)->shares_locals;
}

bool tr_locals_set_aside(TrEngine *engine) {
    TrAccess *access = tr_access_of(engine);
    if (could_be_shared(engine)) {
        TrString cause = {0};
        access->own_locals = tr_save_write(engine, TR_SAVE_INSTANCE, &access->own_locals_size, &cause);
        tr_net_of(engine)->shares_locals = access->own_locals != NULL;
        access->doubts_locals = true;
        tr_string_free(&cause);
    }
    if (access->own_locals) {
        reset(engine);
    }
    return access->own_locals != NULL;
}

void tr_locals_keep_aside(TrEngine *engine) {
    tr_access_of(engine)->own_locals_stay = true;
}

bool tr_locals_take_back(TrEngine *engine) {
    TrAccess *access = tr_access_of(engine);
    if (!access->own_locals || access->own_locals_stay) {
        return false;
    }
    TrString cause = {0}, notes = {0};
    tr_save_read(engine, access->own_locals, access->own_locals_size,
                 (TrLoadOptions){.scope = TR_SAVE_INSTANCE, .only_local = true}, &cause, &notes);
    tr_string_free(&cause);
    tr_string_free(&notes);
    free(access->own_locals);
    access->own_locals = NULL;
    tr_net_of(engine)->shares_locals = false;
    return true;
}

// Runs a frame as a prediction that is never kept, and gives its hash. Files answer as they did, even on the host.
static uint64_t try_frame(TrFrames *frames, uint64_t frame, bool as_shared) {
    TrEngine *engine = frames->engine;
    tr_ring_show(frames, frame - 1);
    if (as_shared) {
        reset(engine);
    }
    uint64_t failures = engine->failure.count;
    bool quit = tr_runner_of(engine)->quit;
    tr_runner_of(engine)->quit = false;
    tr_net_of(engine)->shares_locals = as_shared;
    TrHush hush = tr_ring_hush(frames, &frames->unwanted, &frames->unwanted);
    TrAnswers answers = frames->answers;
    TrSpan told = tr_span_of(tr_ring_at(frames, frame)->answers);
    frames->answers = (TrAnswers){.joined = true, .given = answers.given, .told = &told};
    tr_engine_run_frame(engine, tr_ring_at(frames, frame)->input);
    tr_answers_free(&frames->answers);
    frames->answers = answers;
    tr_ring_unhush(frames, hush);
    tr_net_of(engine)->shares_locals = false;
    tr_runner_of(engine)->quit = quit;
    engine->failure.count = failures;
    engine->failure.shown = false;
    uint64_t hash = tr_engine_hash(engine);
    tr_ring_go_back(frames, frames->confirmed);
    return hash;
}

static bool can_try(const TrFrames *frames, uint64_t frame) {
    return could_be_shared(frames->engine) && frame > frames->oldest_state && frame <= frames->confirmed;
}

// The last run tells this from a frame that never goes the same way twice.
TrLocalsTrial tr_frames_try_default_locals(TrFrames *frames, uint64_t frame) {
    if (!can_try(frames, frame)) {
        return (TrLocalsTrial){0};
    }
    uint64_t own = try_frame(frames, frame, false);
    uint64_t shared = try_frame(frames, frame, true);
    return (TrLocalsTrial){(uint32_t)shared, shared != own && try_frame(frames, frame, false) == own};
}

// A joiner that is catching up may name a frame that is no longer kept. Then the last one must speak for it.
bool tr_frames_parted_by_locals(TrFrames *frames, uint64_t frame, TrLocalsTrial joiners) {
    bool is_kept = can_try(frames, frame);
    TrLocalsTrial own = tr_frames_try_default_locals(frames, is_kept ? frame : frames->confirmed);
    return (own.differs || joiners.differs) && (own.hash == joiners.hash || !is_kept);
}

bool tr_frames_share_locals(TrFrames *frames) {
    tr_frames_settle(frames);
    if (!could_be_shared(frames->engine) || !tr_locals_set_aside(frames->engine)) {
        return false;
    }
    bool quit = frames->quit;
    tr_ring_share(frames, frames->confirmed);
    frames->quit = quit;
    return true;
}
