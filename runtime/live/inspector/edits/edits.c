#include "live/inspector/edits/edits.h"

#include "base/text.h"
#include "live/spelling.h"
#include "state/save/rules.h"
#include "systems/parents/parents.h"
#include "world/fixed.h"

#include <troupe/troupe.h>

static void free_step(TrEditStep *step) {
    free(step->path);
    free(step->before);
    free(step->after);
}

static void forget_from(TrEdits *edits, size_t first) {
    while (edits->steps.count > first) {
        free_step(&edits->steps.items[--edits->steps.count]);
    }
}

void tr_edits_free(TrEdits *edits) {
    forget_from(edits, 0);
    free(edits->steps.items);
    tr_string_free(&edits->message);
}

void tr_edits_say(TrEdits *edits, bool is_bad, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(&edits->message, format, arguments);
    va_end(arguments);
    edits->message_is_bad = is_bad;
    edits->messages++;
}

static TrEditStep *step_of_gesture(const TrEdits *edits) {
    TrEditStep *last = edits->done && edits->done == edits->steps.count ? &edits->steps.items[edits->done - 1] : NULL;
    return last && last->gesture == edits->gesture && !last->write ? last : NULL;
}

static TrEditStep *add_step(TrEdits *edits, TrEditStep step) {
    forget_from(edits, edits->done);
    step.gesture = edits->gesture;
    TR_PUSH(edits->steps, step);
    edits->owed = 0;
    edits->travel_refused = false;
    return &edits->steps.items[edits->done++];
}

// Takes both texts.
static void record(TrEdits *edits, const TrObject *object, const char *path, char *before, char *after) {
    TrSubject subject = object ? tr_subject_of(object) : (TrSubject){.is_camera = true};
    TrEditStep *step = step_of_gesture(edits);
    if (step && step->path && tr_subjects_equal(step->subject, subject) && strcmp(step->path, path) == 0) {
        free(before);
        free(step->after);
        step->after = after;
    } else if (strcmp(before, after) != 0) {
        add_step(edits, (TrEditStep){subject, tr_duplicate_text(path), before, .after = after});
    } else {
        free(before);
        free(after);
    }
}

static void before_change(TrLive *live, TrObject *object, const char *path) {
    tr_live_changing_by_hand(live, object, path);
    if (tr_actor_behind(object)) {
        tr_actor_thaw(tr_actor_behind(object));
    }
}

// Children follow at once, since no frame may come to carry them.
static void after_change(TrLive *live, TrObject *object, const char *path) {
    tr_live_changed_by_hand(live, object, path);
    tr_parents_follow(&tr_live_engine(live)->world);
}

// New code is taken in by way of a save, so a value that no save may hold would cost the game its place. One that
// the engine takes for an error would hold it.
static bool keeps_the_rules(TrEdits *edits, TrEngine *engine, const TrObject *object) {
    TrString fault = {0};
    TrSlots slots = {engine->store.slots.items, engine->store.slots.count};
    bool kept = !object || tr_rules_hold_for(engine, object, slots, &fault);
    uint64_t failures = engine->failure.count;
    if (kept) {
        tr_actor_refresh_(tr_actor_behind(object));
    }
    if (engine->failure.count != failures) {
        tr_string_set(&fault, tr_str(engine->failure.message));
        kept = engine->failure.shown = engine->call.failed = false;
    }
    if (!kept) {
        tr_edits_say(edits, true, "Not changed: %s", tr_str(fault));
    }
    tr_string_free(&fault);
    return kept;
}

// While the driver undoes a step, the history has to stand still.
void tr_edits_set(TrEdits *edits, TrLive *live, TrObject *object, const char *path, const void *value) {
    TrEngine *engine = tr_live_engine(live);
    TrPathTarget target = tr_value_at(engine, object, path);
    if (!target.type || edits->travel) {
        return;
    }
    char *before = tr_spell(engine, target.type, target.value);
    before_change(live, object, path);
    tr_value_assign_(target.type, target.value, value);
    if (keeps_the_rules(edits, engine, object)) {
        record(edits, object, path, before, tr_spell(engine, target.type, target.value));
        after_change(live, object, path);
    } else {
        tr_unspell(engine, before, target.type, target.value);
        tr_actor_refresh_(tr_actor_behind(object));
        free(before);
    }
}

void tr_edits_set_tag(TrEdits *edits, TrLive *live, TrActor *actor, TrTag tag, bool present) {
    if (!edits->travel) {
        char *before = tr_spell_tags(actor);
        before_change(live, tr_as(TrObject, actor), TR_TAGS_PATH);
        tr_actor_set_tag_(actor, tag, present);
        record(edits, tr_as(TrObject, actor), TR_TAGS_PATH, before, tr_spell_tags(actor));
        after_change(live, tr_as(TrObject, actor), TR_TAGS_PATH);
    }
}

// False if its value is no longer there.
static bool put_back(TrLive *live, const TrEditStep *step, const char *text) {
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    TrObject *object = tr_subject_find(world, step->subject);
    if (!step->path || !world || !(object || step->subject.is_camera)) {
        return false;
    }
    TrPathTarget target = tr_value_at(world->engine, object, step->path);
    before_change(live, object, step->path);
    if (target.type) {
        tr_unspell(world->engine, text, target.type, target.value);
    } else if (tr_cast(TrActor, object) && strcmp(step->path, TR_TAGS_PATH) == 0) {
        tr_unspell_tags(text, tr_cast(TrActor, object));
    } else {
        return false;
    }
    after_change(live, object, step->path);
    return true;
}

void tr_edits_cancel(TrEdits *edits, TrLive *live) {
    const TrEditStep *step = step_of_gesture(edits);
    if (step && !edits->travel) {
        put_back(live, step, step->before);
        forget_from(edits, --edits->done);
    }
}

void tr_edits_send(TrEdits *edits, TrLive *live, const char *json) {
    if (!edits->travel) {
        TrEditStep *step = step_of_gesture(edits);
        step = step ? step : add_step(edits, (TrEditStep){0});
        step->write = tr_live_send_edit(live, json);
        edits->unanswered++;
    }
}

static void travel(TrEdits *edits, TrLive *live, bool back) {
    const TrEditStep *step = &edits->steps.items[back ? --edits->done : edits->done++];
    bool found = put_back(live, step, back ? step->before : step->after);
    if (!step->write) {
        tr_edits_say(edits, !found, found ? "%s the change to %s" : "%s nothing: the object with that %s has gone",
                     back ? "Undid" : "Redid", step->path);
    }
    edits->gesture++;
}

static void drop_empty_steps(TrEdits *edits) {
    size_t kept = 0, done = edits->done;
    for (size_t i = 0; i < edits->steps.count; i++) {
        if (edits->steps.items[i].path || edits->steps.items[i].write) {
            edits->steps.items[kept++] = edits->steps.items[i];
        } else if (i < done) {
            edits->done--;
        }
    }
    edits->steps.count = kept;
}

// 0 forgets every write.
static void forget_write(TrEdits *edits, uint64_t id) {
    for (size_t i = 0; i < edits->steps.count; i++) {
        if (!id || edits->steps.items[i].write == id) {
            edits->steps.items[i].write = 0;
        }
    }
    drop_empty_steps(edits);
}

// A write that cannot be undone would bar the way to every step before it, so asking twice gives up on the writes.
static void take_travel_answer(TrEdits *edits, TrLive *live, const TrLiveAnswer *answer) {
    edits->travel = 0;
    if (answer->ok) {
        travel(edits, live, edits->travels_back);
    } else if (edits->travel_refused) {
        forget_write(edits, 0);
        tr_edits_say(edits, true, "%s\nThe writes so far are out of the history now.", answer->message);
    }
    edits->owed = answer->ok ? edits->owed : 0;
    edits->travel_refused = !answer->ok && !edits->travel_refused;
}

static void pay_one(TrEdits *edits, TrLive *live) {
    bool back = edits->owed < 0;
    edits->owed += back ? 1 : -1;
    if (edits->done == (back ? 0 : edits->steps.count)) {
        tr_edits_say(edits, false, "There is nothing to %s", back ? "undo" : "redo");
    } else if (edits->steps.items[edits->done - back].write) {
        edits->travel = tr_live_send_edit(live, back ? "{\"op\": \"undo\"}" : "{\"op\": \"redo\"}");
        edits->travels_back = back;
        edits->unanswered++;
    } else {
        travel(edits, live, back);
    }
}

void tr_edits_turn(TrEdits *edits, TrLive *live) {
    for (TrLiveAnswer answer; tr_live_take_answer(live, &answer); edits->unanswered--) {
        tr_edits_say(edits, !answer.ok, "%s", answer.message);
        if (answer.id == edits->travel) {
            take_travel_answer(edits, live, &answer);
        } else if (!answer.ok) {
            forget_write(edits, answer.id);
        }
    }
    while (edits->owed && !edits->unanswered) {
        pay_one(edits, live);
    }
}
