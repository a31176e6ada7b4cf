#include "app/net/notices.h"

#include "app/report.h"
#include "os/folders.h"
#include "state/instance.h"
#include "systems/net/net.h"

#include <troupe/internal/reflect.h>

#include <inttypes.h>
#include <string.h>

void tr_netplay_print_hosting(const TrApp *app, int players) {
    const TrNetplay *net = &app->net;
    tr_report_note(app->game, "hosting on port %d, and waiting for %d players", net->port, players);
    if (*net->code) {
        tr_report_note(app->game, "the others join with this as their --password, the code: %s", net->code);
    }
    (void)fflush(stderr);
}

void tr_netplay_print_news(const TrApp *app, TrSessionNews news) {
    switch (news.kind) {
    case TR_NEWS_BEGAN:
        tr_report_note(app->game, "playing in seat %d, from frame %" PRIu64, news.seat,
                       tr_frames_confirmed(tr_session_frames(app->net.session)));
        break;
    case TR_NEWS_LINK_LOST:
        tr_report_note(app->game, "%s; trying to join again", news.cause);
        break;
    case TR_NEWS_LOCALS_SHARED:
        tr_report_note(app->game, "the game depends on a local field, and each machine has its own: from here on all "
                                  "share a new player's, and get their own back when they leave");
        break;
    case TR_NEWS_JOINED:
        tr_report_note(app->game, "%s has joined, in seat %d", news.address, news.seat);
        break;
    case TR_NEWS_LEFT:
        tr_report_note(app->game, "seat %d has left", news.seat);
        break;
    case TR_NEWS_DROPPED:
        tr_report_note(app->game, "seat %d is dropped: %s", news.seat, news.cause);
        break;
    case TR_NEWS_REFUSED:
        tr_report_note(app->game, "%s is refused: %s", news.address, news.cause);
        break;
    case TR_NEWS_FRAME_FAILED:
        break;
    }
    (void)fflush(stderr);
}

static void describe_wait(const TrSessionStatus *status, TrString *text) {
    if (status->is_returning) {
        tr_string_set(text, "The link is lost: joining again");
    } else if (status->awaited == 1) {
        tr_string_set(text, "Waiting for the host");
    } else if (status->awaited) {
        const char *before = "Waiting for player";
        for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
            if (status->awaited >> seat & 1) {
                tr_string_format(text, "%s%s %d", tr_str(*text), before, seat + 1);
                before = ",";
            }
        }
    }
}

void tr_netplay_report(const TrApp *app, const TrSessionStatus *status) {
    const TrNetplay *net = &app->net;
    TrString wait = {0};
    describe_wait(status, &wait);
    TrNetStatus told = {.phase = status->stage == TR_SESSION_CONNECTING ? TR_NET_JOINING : TR_NET_WAITING,
                        .players = status->present,
                        .wanted = status->players,
                        .port = net->port,
                        .cause = tr_str(wait),
                        .code = net->code};
    if (net->has_begun) {
        told.phase = TR_NET_PLAYING;
        told.players = 0;
        for (uint32_t seats = status->seats; seats; seats &= seats - 1) {
            told.players++;
        }
    } else if (status->stage == TR_SESSION_LOADING) {
        told.phase = TR_NET_JOINING;
    }
    tr_net_report(app->engine, told);
    tr_string_free(&wait);
}

// Another peer can bring this about, so the file lies in the user's data folder.
static void place_save(TrString *path, const TrApp *app, uint64_t frame, int seat) {
    TrString folder = tr_os_user_folder(app->game->name);
    tr_string_format(path, "%s%sparted/frame%" PRIu64 "-seat%d.save", tr_str(folder), *tr_str(folder) ? "/" : "", frame,
                     seat);
    tr_string_free(&folder);
}

// What a shell needs round a path. One from the root is a Unix shell's, in whose double quotes some marks still act.
static const char *quote_for(const char *path) {
    if (*path == '/' && strpbrk(path, "$`\"!") && !strchr(path, '\'')) {
        return "'";
    }
    return strpbrk(path, " \\'&();<>|#*?[") ? "\"" : "";
}

void tr_netplay_report_parting(const TrApp *app, const TrSessionStatus *status) {
    tr_report_error(app->game, "the games have parted: seat %d differs from the host at frame %" PRIu64,
                    status->parted_seat, status->parted_in);
    uint64_t frame = status->frame_to_save;
    int other_seat = status->seat == status->parted_seat ? 0 : status->parted_seat;
    TrString own = {0};
    TrString other = {0};
    TrString cause = {0};
    place_save(&own, app, frame, status->seat);
    place_save(&other, app, frame, other_seat);
    tr_disk_make_folders(tr_str(own));
    if (tr_frames_save(tr_session_frames(app->net.session), frame, tr_str(own), &cause)) {
        const char *quote = quote_for(tr_str(own));
        tr_report_note(app->game, "frame %" PRIu64 " is saved as %s", frame, tr_str(own));
        tr_report_note(app->game, "put seat %d's save beside it, and run: troupe diff %s%s%s %s%s%s", other_seat, quote,
                       tr_str(own), quote, quote, tr_str(other), quote);
    } else {
        tr_report_error(app->game, "cannot save frame %" PRIu64 ": %s", frame, tr_str(cause));
    }
    if (tr_instance_has_locals(app->engine->instance->tr_class) && !tr_net_of(app->engine)->shares_locals) {
        tr_report_note(app->game, "each machine has its own local fields, so copying one into the game as a file is "
                                  "loaded or saved parts the peers: ask tr_engine_networked first");
    }
    tr_string_free(&own);
    tr_string_free(&other);
    tr_string_free(&cause);
}
