#ifndef TR_STATE_SAVE_SCHEMA_MARK_H
#define TR_STATE_SAVE_SCHEMA_MARK_H

#include <troupe/types.h>

typedef struct TrSchemaMark {
    char digits[17];
} TrSchemaMark;

// A checksum of all that decides whether a game's save loads whole: every name and type, but no default.
TrSchemaMark tr_schema_mark(const TrEngine *engine);

#endif
