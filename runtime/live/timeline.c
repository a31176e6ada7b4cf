#include "live/timeline.h"

#include "live/carry.h"
#include "state/snapshot/history.h"
#include "state/snapshot/snapshot.h"
#include "systems/input/value.h"

enum { SECONDS = 10, MOST_MOMENTS = 4096, MOST_ERAS = 4, BYTES_A_SECOND = 16 << 20 };

static void drop_snapshot(TrMoment *moment) {
    TrEra *era = moment->era;
    if (era && !era->spare) {
        tr_snapshot_empty(era->spare = moment->snapshot);
    } else {
        tr_snapshot_destroy(moment->snapshot);
    }
    tr_era_release(era);
    moment->era = NULL;
    moment->snapshot = NULL;
}

// The old one goes last, so that the new one can share with it.
static void take_snapshot(TrMoment *moment, TrEra *era, TrProgress progress) {
    TrSnapshot *snapshot = era->spare ? era->spare : tr_snapshot_create(era->engine);
    era->spare = NULL;
    era->users++;
    tr_snapshot_write(snapshot);
    // The game's own history may have been the first to copy what this frame changed.
    uint64_t shelved = tr_history_snapshots(era->engine)->shelf.bytes_added;
    moment->cost = (size_t)(shelved - era->shelved);
    era->shelved = shelved;
    era->largest_snapshot = moment->cost > era->largest_snapshot ? moment->cost : era->largest_snapshot;
    drop_snapshot(moment);
    moment->era = era;
    moment->snapshot = snapshot;
    moment->progress = progress;
}

static void free_moment(TrMoment *moment) {
    drop_snapshot(moment);
    tr_frame_input_destroy(moment->input);
}

// Leaves a snapshot first.
static void drop_old_moments(TrTimeline *timeline) {
    TrMoment *moments = timeline->moments.items;
    size_t count = timeline->moments.count, start = 0;
    for (size_t i = 1; i <= timeline->shown - timeline->first; i++) {
        bool is_old = moments[count - 1].seconds - moments[i].seconds >= SECONDS || count - i >= MOST_MOMENTS;
        if (!is_old && moments[start].era) {
            break;
        }
        start = moments[i].era ? i : start;
    }
    for (size_t i = 0; i < start; i++) {
        free_moment(&moments[i]);
    }
    memmove(moments, moments + start, (count - start) * sizeof *moments);
    timeline->moments.count -= start;
    timeline->first += start;
}

// Each era holds a whole engine.
static void limit_eras(TrTimeline *timeline) {
    const TrEra *eras[MOST_ERAS] = {tr_timeline_at(timeline, timeline->shown)->era};
    for (size_t i = timeline->moments.count, known = 1; i-- > 0;) {
        TrMoment *moment = &timeline->moments.items[i];
        size_t n = 0;
        while (n < known && eras[n] != moment->era) {
            n++;
        }
        if (moment->era && n == MOST_ERAS) {
            drop_snapshot(moment);
        } else if (moment->era && n == known) {
            eras[known++] = moment->era;
        }
    }
}

void tr_timeline_keep(TrTimeline *timeline, TrEra *era, TrProgress progress) {
    if (!timeline->moments.count) {
        TR_PUSH(timeline->moments, (TrMoment){0});
    }
    take_snapshot(tr_timeline_at(timeline, timeline->shown), era, progress);
    drop_snapshot(&timeline->set_aside);
    limit_eras(timeline);
    drop_old_moments(timeline);
}

static void move_snapshot(TrMoment *to, TrMoment *from) {
    drop_snapshot(to);
    to->era = from->era;
    to->snapshot = from->snapshot;
    to->cost = from->cost;
    to->progress = from->progress;
    from->era = NULL;
    from->snapshot = NULL;
}

void tr_timeline_visit(TrTimeline *timeline, TrEra *era, TrProgress progress) {
    if (timeline->set_aside.era) {
        move_snapshot(tr_timeline_at(timeline, timeline->visited), &timeline->set_aside);
    }
    timeline->visited = timeline->shown;
    move_snapshot(&timeline->set_aside, tr_timeline_at(timeline, timeline->shown));
    take_snapshot(tr_timeline_at(timeline, timeline->shown), era, progress);
}

// A large world changes too much for every frame to be kept, and is then scrubbed in longer steps.
static void thin(TrTimeline *timeline, uint64_t number) {
    TrMoment *moment = tr_timeline_at(timeline, number);
    size_t whole = moment->era->largest_snapshot;
    timeline->owed = timeline->owed + moment->cost < whole ? timeline->owed + moment->cost : whole;
    if (number == timeline->first || number == timeline->anchor ||
        (double)timeline->owed <= (moment->seconds - timeline->kept_at) * BYTES_A_SECOND) {
        timeline->owed = 0;
        timeline->kept_at = moment->seconds;
    } else {
        drop_snapshot(moment);
    }
}

void tr_timeline_advance(TrTimeline *timeline, TrEra *era, TrProgress progress) {
    if (timeline->shown == tr_timeline_last(timeline)) {
        TrFrameInput *input = tr_frame_input_create(era->engine->game);
        tr_engine_last_input(era->engine, input);
        double seconds = tr_timeline_at(timeline, timeline->shown)->seconds + input->delta;
        TR_PUSH(timeline->moments, (TrMoment){.input = input, .seconds = seconds});
    }
    take_snapshot(tr_timeline_at(timeline, ++timeline->shown), era, progress);
    thin(timeline, timeline->shown - 1);
    if (timeline->set_aside.era) {
        drop_snapshot(&timeline->set_aside);
        limit_eras(timeline);
    }
    drop_old_moments(timeline);
}

void tr_timeline_cut(TrTimeline *timeline, bool keeps_input) {
    uint64_t last = tr_timeline_last(timeline);
    for (uint64_t moment = timeline->shown + 1; moment <= last; moment++) {
        (keeps_input ? drop_snapshot : free_moment)(tr_timeline_at(timeline, moment));
    }
    timeline->moments.count -= keeps_input ? 0 : last - timeline->shown;
    double now = tr_timeline_at(timeline, timeline->shown)->seconds;
    timeline->kept_at = timeline->kept_at > now ? now : timeline->kept_at;
}

uint64_t tr_timeline_nearest(const TrTimeline *timeline, uint64_t moment) {
    moment = moment < tr_timeline_last(timeline) ? moment : tr_timeline_last(timeline);
    while (moment > timeline->first && !tr_timeline_at(timeline, moment)->era) {
        moment--;
    }
    return moment > timeline->first ? moment : timeline->first;
}

void tr_timeline_change_game(TrTimeline *timeline, const TrGame *game) {
    for (size_t i = 0; i < timeline->moments.count; i++) {
        TrFrameInput *old = timeline->moments.items[i].input;
        if (old) {
            TrFrameInput *input = timeline->moments.items[i].input = tr_frame_input_create(game);
            input->delta = old->delta;
            tr_carry_input_frame(input->frame, game, old->frame, old->game);
            tr_frame_input_destroy(old);
        }
    }
}

void tr_timeline_free(TrTimeline *timeline) {
    for (size_t i = 0; i < timeline->moments.count; i++) {
        free_moment(&timeline->moments.items[i]);
    }
    drop_snapshot(&timeline->set_aside);
    free(timeline->moments.items);
    *timeline = (TrTimeline){0};
}
