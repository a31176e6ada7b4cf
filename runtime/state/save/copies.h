// A file that could not be loaded whole may hold all that a player has achieved. It is copied before it is replaced.
#ifndef TR_STATE_SAVE_COPIES_H
#define TR_STATE_SAVE_COPIES_H

#include "systems/storage/storage.h"
#include "world/engine.h"

// A save's first bytes hold its checksum, and so tell it from any other, however its path is spelt.
uint64_t tr_fingerprint(const char *head, size_t size);

typedef TR_ARRAY(uint64_t) TrFingerprints;
void tr_fingerprints_add(TrFingerprints *set, uint64_t fingerprint);

// Each copies the file if it needs that, and says so in `notes`. False, with the cause, if it must not be replaced.
bool tr_copy_game_if_among(TrEngine *engine, const char *path, TrFingerprints *unread, TrString *notes,
                           TrString *cause);

// This is judged even if the game never loaded it.
bool tr_copy_instance_if_unread(TrEngine *engine, const char *path, TrString *notes, TrString *cause);

#endif
