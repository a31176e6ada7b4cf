// The files that a game reads and writes: on disk, or under "user://" in the data folder or else in memory.
#ifndef TR_SYSTEMS_STORAGE_STORAGE_H
#define TR_SYSTEMS_STORAGE_STORAGE_H

#include "os/file_outcome.h"
#include "world/engine.h"

#define TR_USER_PREFIX "user://"

typedef enum TrFileAccess { TR_FILE_READ, TR_FILE_WRITE, TR_FILE_FIND, TR_FILE_LIST, TR_FILE_DELETE } TrFileAccess;

// Stands between game code and its files. Either function may be NULL.
typedef struct TrStorageTap {
    // Fills in the zeroed outcome in place of the file, which is then not touched: for a replay.
    void (*answer)(void *user, TrFileAccess access, const char *path, TrFileOutcome *outcome);
    // Sees each outcome: for a recording.
    void (*observe)(void *user, TrFileAccess access, const char *path, const TrFileOutcome *outcome);
    void *user;
} TrStorageTap;

typedef struct TrStorage TrStorage;

extern const TrSystem tr_storage_system;

static inline TrStorage *tr_storage_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_storage_system);
}

TrStorage *tr_storage_create(void);
void tr_storage_destroy(TrStorage *storage);

// All zeros is no tap.
void tr_storage_set_tap(TrStorage *storage, TrStorageTap tap);

// Sees each outcome too, whatever the tap does. NULL is none.
typedef void (*TrStorageWitness)(void *user, TrFileAccess access, const char *path, const TrFileOutcome *outcome);
void tr_storage_set_witness(TrStorage *storage, TrStorageWitness witness, void *user);

// Why this cannot follow "user://", or NULL.
const char *tr_storage_name_fault(const char *name);

// From now on "user://" is this folder, which the first write creates. With "" there is none, and its use fails.
void tr_storage_set_user_folder(TrStorage *storage, const char *folder);

// Finds the path's place on disk, which the caller frees before the path. Gives NULL, or else why it has none.
const char *tr_storage_locate(const TrStorage *storage, const char *path, TrString *on_disk);

// Whatever changes one of the player's settings says so, which has them kept and recorded. The count only rises.
void tr_storage_note_setting(TrEngine *engine);
uint64_t tr_storage_settings_edition(const TrEngine *engine);

// Whose access it is. Only the game's goes through the tap.
typedef enum TrFileOwner { TR_FOR_HOST, TR_FOR_GAME } TrFileOwner;

// False while a tap answers in place of the files.
bool tr_storage_reaches_files(const TrStorage *storage, TrFileOwner owner);

// The tap does not see this: once the bytes have been judged, give the verdict to tr_storage_report.
TrFileOutcome tr_storage_read(TrStorage *storage, TrFileOwner owner, const char *path, TrFileGate gate);
void tr_storage_report(TrStorage *storage, TrFileOwner owner, TrFileAccess access, const char *path,
                       const TrFileOutcome *outcome);

// Whether there is a regular file.
bool tr_storage_has(TrStorage *storage, TrFileOwner owner, const char *path);

// The names of the regular files with an ending in a folder, whose path ends in '/'. They are in order, each followed
// by a zero. A folder that cannot be read has none.
TrFileOutcome tr_storage_list(TrStorage *storage, TrFileOwner owner, const char *folder, const char *ending);

// Says whether there is now no such file.
bool tr_storage_delete(TrStorage *storage, TrFileOwner owner, const char *path);

// Replaces the file atomically.
TrFileOutcome tr_storage_write(TrStorage *storage, TrFileOwner owner, const char *path, const void *bytes, size_t size);

#endif
