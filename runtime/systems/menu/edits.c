#include "systems/menu/edits.h"

#include "systems/menu/menus.h"
#include "systems/net/net.h"
#include "systems/storage/prediction.h"
#include "systems/storage/storage.h"

#include <stdlib.h>
#include <string.h>

// A replay runs each frame once and has no notes, so a recording holds their answers, as it does a file's.
#define RECORDED_AS "menu://edit"

enum { MOST_NOTES = 8192 };

void tr_menu_edits_forget(TrMenuEdits *edits, size_t oldest) {
    for (size_t i = 0; i < edits->notes.count; i++) {
        if (i < oldest) {
            tr_string_free(&edits->notes.items[i].field);
            tr_string_free(&edits->notes.items[i].before);
        } else {
            edits->notes.items[i - oldest] = edits->notes.items[i];
        }
    }
    edits->notes.count -= oldest;
}

static void note_value(const TrTie *tie, TrString *value) {
    if (tr_tie_text(tie)) {
        tr_string_set(value, tr_str(*tr_tie_text(tie)));
        return;
    }
    double number = tr_tie_number(tie);
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    tr_string_format(value, "%llx", (unsigned long long)bits);
}

static void put_value(const TrTie *tie, const char *value) {
    if (tr_tie_text(tie)) {
        tr_string_set(tr_tie_text(tie), value);
        return;
    }
    uint64_t bits = strtoull(value, NULL, 16);
    double number;
    memcpy(&number, &bits, sizeof number);
    tr_tie_set_number(tie, number);
}

static TrMenuEdit *note_for(TrMenuEdits *edits, const TrTie *tie) {
    uint64_t frame = tie->engine->state.frame;
    const char *field = tr_str(tie->item->field);
    for (size_t i = edits->notes.count; i-- > 0;) {
        TrMenuEdit *note = &edits->notes.items[i];
        if (note->frame == frame && note->setting == tie->setting && note->bus == tie->bus &&
            strcmp(tr_str(note->field), field) == 0) {
            return note;
        }
    }
    if (edits->notes.count == MOST_NOTES) {
        tr_menu_edits_forget(edits, MOST_NOTES / 2);
    }
    TrMenuEdit note = {frame, UINT64_MAX, edits->restores, .setting = tie->setting, .bus = tie->bus};
    tr_string_set(&note.field, field);
    TR_PUSH(edits->notes, note);
    return &edits->notes.items[edits->notes.count - 1];
}

// The value to start from, or nothing unless this is the first edit of it in a frame that is run again.
static TrFileOutcome recall(const TrTie *tie) {
    TrMenuEdits *edits = &tr_menus_of(tie->engine)->edits;
    TrMenuEdit *note = note_for(edits, tie);
    TrFileOutcome earlier = {.status = TR_FILE_MISSING};
    if (note->restores != edits->restores) {
        earlier =
            (TrFileOutcome){.bytes = tr_duplicate_text(tr_str(note->before)), .size = tr_string_length(note->before)};
    } else if (note->frames_run != edits->frames_run) {
        note_value(tie, &note->before);
    }
    note->restores = edits->restores;
    note->frames_run = edits->frames_run;
    return earlier;
}

static TrTie out_of_reach_if(bool elsewhere, TrTie tie) {
    tie.elsewhere = elsewhere;
    if (tie.elsewhere && tr_tie_text(&tie)) {
        tie.value = &tr_menus_of(tie.engine)->unheard;
        tr_string_set(tie.value, "");
    }
    return tie;
}

// A replay is on no seat's machine, so a recording holds the answer.
static bool edits_local_here(TrEngine *engine) {
    TrStorage *storage = tr_storage_of(engine);
    bool is_here = tr_peers_acts_here(engine) && !tr_net_of(engine)->shares_locals;
    TrFileOutcome answer = tr_storage_reaches_files(storage, TR_FOR_GAME)
                               ? (TrFileOutcome){.status = is_here ? TR_FILE_OK : TR_FILE_MISSING}
                               : tr_storage_read(storage, TR_FOR_GAME, RECORDED_AS, (TrFileGate){.limit = SIZE_MAX});
    tr_storage_report(storage, TR_FOR_GAME, TR_FILE_READ, RECORDED_AS, &answer);
    is_here = answer.status == TR_FILE_OK;
    tr_file_outcome_free(&answer);
    return is_here;
}

TrTie tr_menu_tie_to_edit(TrEngine *engine, const TrMenuItem *item) {
    TrTie tie = tr_menu_tie(engine, item, NULL);
    if (!tr_tie_is_of_player(&tie)) {
        return tie;
    }
    if (tie.setting == TR_SETTING_PASSWORD) {
        return out_of_reach_if(true, tie);
    }
    // A shared frame needs no notes: local fields go back with a prediction, and a setting waits until its frame
    // stands.
    if (engine->peers.sharing) {
        return out_of_reach_if(
            tie.local ? !edits_local_here(engine) : !tr_peers_acts_here(engine) || tr_engine_defer(engine), tie);
    }
    TrStorage *storage = tr_storage_of(engine);
    TrFileOutcome earlier = tr_storage_reaches_files(storage, TR_FOR_GAME)
                                ? recall(&tie)
                                : tr_storage_read(storage, TR_FOR_GAME, RECORDED_AS, (TrFileGate){.limit = SIZE_MAX});
    tr_storage_report(storage, TR_FOR_GAME, TR_FILE_READ, RECORDED_AS, &earlier);
    if (earlier.status == TR_FILE_OK) {
        put_value(&tie, tr_str(earlier.bytes));
    }
    tr_file_outcome_free(&earlier);
    return tie;
}
