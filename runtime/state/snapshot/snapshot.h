// A snapshot copies the pool and the engine's tables as they lie, and puts them back at the same addresses, so no
// pointer among them needs mending.
#ifndef TR_STATE_SNAPSHOT_SNAPSHOT_H
#define TR_STATE_SNAPSHOT_SNAPSHOT_H

#include "state/snapshot/owned.h"

#include <troupe/snapshot.h>

// What the snapshots of one engine share. All zeros is empty.
typedef struct TrSnapshots {
    TrSnapshot *first; // of a list of them all
    TrShelf shelf;
    TrSalvage salvage, fixed_salvage;
    void *aside; // room for the instance's local fields
} TrSnapshots;

// Empties each snapshot, and parts it from the engine.
void tr_snapshots_free(TrSnapshots *snapshots);

// The public calls without their checks.
size_t tr_snapshot_write(TrSnapshot *snapshot); // gives the bytes that it could not share
void tr_snapshot_read(const TrSnapshot *snapshot);

// The same with the instance's local fields, for frames that turn out never to have happened.
size_t tr_snapshot_write_whole(TrSnapshot *snapshot);
void tr_snapshot_read_whole(const TrSnapshot *snapshot);

// Leaves its memory for other snapshots to use.
void tr_snapshot_empty(TrSnapshot *snapshot);

// The middle of a restore, which runs no game code. The instance's fields that have all of the flags `staying` stay.
void tr_snapshot_put_back(const TrSnapshot *snapshot, uint32_t staying);

#endif
