// The flags that there are, and what --help says of them.
#ifndef TR_APP_FLAG_LIST_H
#define TR_APP_FLAG_LIST_H

#include "app/flags.h"

typedef enum TrFlag {
    TR_FLAG_HEADLESS,
    TR_FLAG_FRAMES,
    TR_FLAG_STEP,
    TR_FLAG_LEVEL,
    TR_FLAG_SEED,
    TR_FLAG_INPUT,
    TR_FLAG_SCREENSHOT,
    TR_FLAG_VIDEO,
    TR_FLAG_AUDIO,
    TR_FLAG_DUMP,
    TR_FLAG_SAVE,
    TR_FLAG_LOAD,
    TR_FLAG_RECORD,
    TR_FLAG_REPLAY,
    TR_FLAG_HOST,
    TR_FLAG_PLAYERS,
    TR_FLAG_JOIN,
    TR_FLAG_PASSWORD,
    TR_FLAG_SPEED,
    TR_FLAG_TOUCH,
    TR_FLAG_OVERLAY,
    TR_FLAG_INSPECT,
    TR_FLAG_TRACE,
    TR_FLAG_SYNC_TEST,
    TR_FLAG_HELP,
    TR_FLAG_COUNT
} TrFlag;

typedef struct TrFlagInfo {
    const char *name;
    const char *value; // NULL if it takes none
    const char *help;
} TrFlagInfo;

extern const TrFlagInfo tr_flag_list[TR_FLAG_COUNT];

// TR_FLAG_COUNT if none has that name.
TrFlag tr_flag_find(const char *argument, size_t length);

void tr_flags_print_levels(const TrGame *game, FILE *file);

#endif
