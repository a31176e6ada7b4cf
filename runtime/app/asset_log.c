#include "app/asset_log.h"

#include "app/report.h"

#include <troupe/engine.h>
#include <troupe/event.h>

#include <string.h>

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    TrAssetLog *log = user;
    const char *path = tr_str(event->path);
    for (size_t i = 0; i < log->reported.count; i++) {
        if (strcmp(log->reported.items[i], path) == 0) {
            return;
        }
    }
    TR_PUSH(log->reported, tr_duplicate_text(path));
    tr_report_error(log->game, "cannot load %s: %s", path, tr_str(event->cause));
}

void tr_asset_log_attach(TrAssetLog *log, TrEngine *engine) {
    *log = (TrAssetLog){.game = tr_engine_game(engine)};
    tr_engine_subscribe(engine, TrAssetFailedEvent, on_failed, log);
}

void tr_asset_log_free(TrAssetLog *log) {
    for (size_t i = 0; i < log->reported.count; i++) {
        free(log->reported.items[i]);
    }
    free(log->reported.items);
}
