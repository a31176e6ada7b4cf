// Says on standard error that a file failed to load, or what of it is not drawn: once, however many levels ask for it.
#ifndef TR_APP_ASSET_LOG_H
#define TR_APP_ASSET_LOG_H

#include "base/memory.h"

#include <troupe/types.h>

typedef struct TrAssetLog {
    const TrGame *game;
    TR_ARRAY(char *) reported;
} TrAssetLog;

// The engine keeps the address of `log`, so free it after the engine.
void tr_asset_log_attach(TrAssetLog *log, TrEngine *engine);
void tr_asset_log_free(TrAssetLog *log);

#endif
