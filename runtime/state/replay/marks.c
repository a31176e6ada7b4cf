#include "state/replay/marks.h"

#include "state/replay/recording_state.h"
#include "state/save/requests.h"
#include "state/snapshot/history.h"
#include "systems/input/system.h"
#include "world/engine.h"

// The history's own snapshots need none, and a request that is waiting would not come back with the snapshot.
static TrMark mark_here(const TrRecording *recording) {
    const TrEngine *engine = recording->engine;
    const TrRecorder *recorder = &recording->recorder;
    if (!recorder->started || engine->busy || engine->in_frame || tr_requests_are_waiting(engine)) {
        return (TrMark){0};
    }
    return (TrMark){.length = recorder->length + recorder->unwritten.count,
                    .sum = tr_checksum(recorder->sum, recorder->unwritten.items, recorder->unwritten.count),
                    .cuts = recording->marks.cuts,
                    .frame = recording->status.frame,
                    .seconds = recording->status.seconds,
                    .hash = recorder->hash,
                    .locals = recorder->locals,
                    .history_length = recorder->history_length,
                    .history_is_empty = recorder->history_is_empty};
}

void tr_marks_tape(TrEngine *engine, TrTape *tape) {
    TrRecording *recording = tr_recording_of(engine);
    TrMarks *marks = &recording->marks;
    TrMark mark = tape->reading ? (TrMark){0} : mark_here(recording);
    TR_TAPE(tape, mark);
    if (tape->reading) {
        marks->restored = mark;
    }
    if (mark.length) {
        marks->input = marks->input ? marks->input : tr_frame_input_create(engine->game);
        TrFrameInput *input = tape->reading ? marks->input : recording->recorder.previous;
        TR_TAPE(tape, input->delta);
        tr_tape_bytes(tape, input->frame, tr_input_frame_size(engine->game));
    }
}

void tr_marks_forget_restored(TrEngine *engine) {
    tr_recording_of(engine)->marks.restored = (TrMark){0};
}

void tr_marks_cut(TrMarks *marks, uint64_t length) {
    while (marks->deepest.count && marks->deepest.items[marks->deepest.count - 1].length >= length) {
        marks->deepest.count--;
    }
    TR_PUSH(marks->deepest, (TrCut){++marks->cuts, length});
}

bool tr_mark_stands(const TrMarks *marks, const TrMark *mark) {
    for (size_t i = marks->deepest.count; i > 0 && marks->deepest.items[i - 1].number > mark->cuts; i--) {
        if (marks->deepest.items[i - 1].length < mark->length) {
            return false;
        }
    }
    return mark->length > 0;
}

void tr_marks_free(TrMarks *marks) {
    tr_frame_input_destroy(marks->input);
    free(marks->deepest.items);
}
