// The inspector's calls.
#include "live/session.h"

#include "live/merge/placements.h"

TrEngine *tr_live_engine(const TrLive *live) {
    return live->app.engine;
}

uint64_t tr_live_version(const TrLive *live) {
    return live->version;
}

TrLiveStatus tr_live_status(const TrLive *live) {
    return (TrLiveStatus){live->building, tr_str(live->errors), tr_str(live->crash), tr_str(live->notes)};
}

TrLiveTimeline tr_live_timeline(const TrLive *live) {
    const TrTimeline *timeline = &live->timeline;
    uint64_t last = tr_timeline_last(timeline);
    double seconds =
        last > timeline->first ? tr_timeline_at(timeline, last)->seconds - timeline->moments.items->seconds : 0;
    return (TrLiveTimeline){timeline->first, last, timeline->shown, seconds, live->paused, live->repeating};
}

void tr_live_pause(TrLive *live, bool paused) {
    live->paused = paused;
    live->requests.resumes = !paused;
}

void tr_live_step(TrLive *live) {
    tr_live_pause(live, true);
    live->requests.steps++;
}

void tr_live_scrub(TrLive *live, uint64_t moment) {
    live->paused = true;
    live->requests = (TrLiveRequests){.scrubs = true, .moment = moment};
}

void tr_live_run_again(TrLive *live) {
    live->requests.runs_again = true;
}

void tr_live_changing_by_hand(TrLive *live, TrObject *object, const char *path) {
    tr_hand_changes_expect(&live->hand_changes, live->app.engine, object, path);
}

void tr_live_changed_by_hand(TrLive *live, TrObject *object, const char *path) {
    tr_hand_changes_note(&live->hand_changes, live->app.engine, object, path);
    live->touched = true;
}

int64_t tr_live_placement_of(const TrLive *live, const TrActor *actor) {
    return tr_placed_row(live->app.engine, actor);
}

json_t *tr_live_field_notes(const TrLive *live) {
    return live->field_notes;
}

TrOverlay *tr_live_overlay(TrLive *live) {
    return &live->app.overlay;
}

uint64_t tr_live_send_edit(TrLive *live, const char *json) {
    json_t *edit = json_loads(json, 0, NULL);
    json_int_t id = (json_int_t)++live->last_edit;
    if (json_object_set_new(edit, "id", json_integer(id)) == 0) {
        tr_driver_send(&live->driver, "edit", edit);
    } else {
        json_decref(edit);
        json_array_append_new(
            live->answers, json_pack("{sIsbss}", "id", id, "ok", false, "message", "a schema cannot hold this value"));
    }
    return live->last_edit;
}

bool tr_live_take_answer(TrLive *live, TrLiveAnswer *answer) {
    json_decref(live->answer);
    live->answer = json_incref(json_array_get(live->answers, 0));
    json_array_remove(live->answers, 0);
    *answer = (TrLiveAnswer){(uint64_t)json_integer_value(json_object_get(live->answer, "id")),
                             json_is_true(json_object_get(live->answer, "ok")),
                             tr_text_or_empty_(json_string_value(json_object_get(live->answer, "message")))};
    return live->answer != NULL;
}
