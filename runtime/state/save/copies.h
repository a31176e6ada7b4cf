// A file that cannot be loaded whole may hold all that a player has achieved. It is copied before it is replaced.
#ifndef TR_STATE_SAVE_COPIES_H
#define TR_STATE_SAVE_COPIES_H

#include "state/save/save.h"
#include "systems/storage/storage.h"

// A save's first bytes hold its checksum, and so tell it from any other, however its path is spelt.
uint64_t tr_save_fingerprint(const char *head, size_t size);

// What this engine knows of the files that it last read or wrote, so that it need not load one again to judge it.
typedef struct TrVerdict {
    uint64_t path, fingerprint; // the first is a checksum too
    bool whole;
} TrVerdict;

typedef TR_ARRAY(TrVerdict) TrVerdicts;
void tr_verdicts_note(TrVerdicts *verdicts, const char *path, uint64_t fingerprint, bool whole);

// Copies the file if it needs that, and says so in `notes`. False, with the cause, if it must not be replaced.
bool tr_copy_if_unread(TrEngine *engine, const char *path, TrSaveScope scope, const TrVerdicts *verdicts,
                       TrString *notes, TrString *cause);

// The same for any file at all, which another's game is about to replace or delete.
bool tr_copy_own(TrEngine *engine, const char *path, TrString *notes, TrString *cause);

#endif
