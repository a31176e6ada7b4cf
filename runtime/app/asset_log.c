#include "app/asset_log.h"

#include "app/report.h"

#include <troupe/engine.h>
#include <troupe/event.h>

#include <string.h>

static bool is_news(TrAssetLog *log, const char *what) {
    for (size_t i = 0; i < log->reported.count; i++) {
        if (strcmp(log->reported.items[i], what) == 0) {
            return false;
        }
    }
    TR_PUSH(log->reported, tr_duplicate_text(what));
    return true;
}

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    TrAssetLog *log = user;
    if (is_news(log, tr_str(event->path))) {
        tr_report_error(log->game, "cannot load %s: %s", tr_str(event->path), tr_str(event->cause));
    }
}

static void on_loaded(const TrAssetLoadedEvent *event, void *user) {
    TrAssetLog *log = user;
    TrString note = {0};
    tr_string_format(&note, "%s: not drawn: %s", tr_str(event->path), tr_str(event->omitted));
    if (*tr_str(event->omitted) && is_news(log, tr_str(note))) {
        tr_report_note(log->game, "%s", tr_str(note));
    }
    tr_string_free(&note);
}

void tr_asset_log_attach(TrAssetLog *log, TrEngine *engine) {
    *log = (TrAssetLog){.game = tr_engine_game(engine)};
    tr_engine_subscribe(engine, TrAssetFailedEvent, on_failed, log);
    tr_engine_subscribe(engine, TrAssetLoadedEvent, on_loaded, log);
}

void tr_asset_log_free(TrAssetLog *log) {
    for (size_t i = 0; i < log->reported.count; i++) {
        free(log->reported.items[i]);
    }
    free(log->reported.items);
}
