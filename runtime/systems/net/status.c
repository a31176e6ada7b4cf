// How hosting or joining stands, and what a frame is told of it.
#include "os/host_time.h"
#include "systems/input/raw.h"
#include "systems/net/net.h"
#include "systems/storage/storage.h"

#include <stdlib.h>
#include <string.h>

// A recording holds what a frame was told, as it does a file's bytes: five numbers, and the cause.
#define RECORDED_AS "net://status"

void tr_net_report(TrEngine *engine, TrNetStatus status) {
    TrNet *net = tr_net_of(engine);
    TrNetStatus was = net->status;
    if (status.phase != was.phase || status.players != was.players || status.wanted != was.wanted ||
        status.port != was.port || strcmp(tr_str(status.cause), tr_str(net->cause)) != 0) {
        net->changed_at = tr_host_seconds();
        tr_input_add_notice(engine, TR_NOTICE_NET);
    }
    net->status = status;
    tr_string_set(&net->cause, tr_str(status.cause));
    tr_string_set(&net->code, tr_str(status.code));
}

static TrFileOutcome put_in_words(const TrNet *net) {
    TrString text = {0};
    tr_string_format(&text, "%d %d %d %d %d %s", (int)net->status.phase, net->status.players, net->status.wanted,
                     net->status.port, (int)net->level_after, tr_str(net->cause));
    TrFileOutcome outcome = {.bytes = tr_duplicate_text(tr_str(text)), .size = tr_string_length(text)};
    tr_string_free(&text);
    return outcome;
}

static int take_number(const char **at, int highest) {
    char *end;
    long number = strtol(*at, &end, 10);
    *at = end + (*end == ' ');
    return number >= 0 && number <= highest ? (int)number : 0;
}

static TrNetStatus tell_frame(const TrEngine *engine, TrLevel *level_after) {
    TrNet *net = tr_net_of(engine);
    TrStorage *storage = tr_storage_of(engine);
    TrFileOutcome told = tr_storage_reaches_files(storage, TR_FOR_GAME)
                             ? put_in_words(net)
                             : tr_storage_read(storage, TR_FOR_GAME, RECORDED_AS, (TrFileGate){.limit = SIZE_MAX});
    tr_storage_report(storage, TR_FOR_GAME, TR_FILE_READ, RECORDED_AS, &told);
    const char *at = tr_str(told.bytes);
    TrNetStatus status = {.phase = (TrNetPhase)take_number(&at, TR_NET_ENDED), .code = ""};
    status.players = take_number(&at, TR_MAX_PEERS);
    status.wanted = take_number(&at, TR_MAX_PEERS);
    status.port = take_number(&at, UINT16_MAX);
    *level_after = take_number(&at, (int)engine->game->level_count);
    tr_string_set(&net->told_cause, at);
    status.cause = tr_str(net->told_cause);
    tr_file_outcome_free(&told);
    return status;
}

TrNetStatus tr_engine_net_status(const TrEngine *engine) {
    TrNetStatus status = {.cause = "", .code = ""};
    if (engine && engine->peers.sharing) {
        status.phase = TR_NET_PLAYING;
        for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
            status.players += tr_peers_has(engine->peers.connected, seat);
        }
    } else if (engine && engine->in_frame) {
        TrLevel unused;
        status = tell_frame(engine, &unused);
    } else if (engine && !engine->starting) {
        status = tr_net_of(engine)->status;
        status.cause = tr_str(tr_net_of(engine)->cause);
        status.code = tr_str(tr_net_of(engine)->code);
    }
    return status;
}

void tr_engine_show_net_status(TrEngine *engine, bool shown) {
    if (engine && tr_peers_acts_here(engine)) {
        tr_net_of(engine)->hidden = !shown;
    }
}

static void announce(TrEngine *engine) {
    TrLevel level;
    TrNetStatus status = tell_frame(engine, &level);
    tr_net_of(engine)->level_after = 0;
    if (level) {
        tr_world_open(&engine->world, level);
    }
    char *cause = tr_duplicate_text(status.cause); // a listener may ask again
    TR_ANNOUNCE(engine, TrNetChangedEvent, .phase = status.phase, .players = status.players, .cause = cause);
    free(cause);
}

bool tr_net_open_frame(TrEngine *engine) {
    if (!engine->peers.sharing) {
        if (tr_input_raw(engine)->notices & TR_NOTICE_NET) {
            announce(engine);
        }
        return false;
    }
    TrSeatChanges changes = tr_input_seat_changes(tr_input_of(engine));
    tr_peers_see_off(&engine->world, changes.left);
    if (changes.joined) {
        tr_peers_seat_players(&engine->world);
    }
    return changes.joined != 0;
}
