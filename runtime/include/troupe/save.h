// Saving and loading the whole game, or the instance alone.
// A path that starts with "user://" lies in the user's data folder. A game in a window has one, and so has an engine
// with the `user_folder` option. Otherwise those files are kept in memory for the life of the engine.
#ifndef TR_SAVE_H
#define TR_SAVE_H

#include <troupe/types.h>

/// How the last save or load went. No string is NULL; each is good until the next one.
typedef struct TrSaveResult {
    bool ok;
    const char *path;
    const char *cause; ///< Why it failed, naming the file; "" if it did not.
    const char *notes; ///< What a load could not carry over, a line each.
} TrSaveResult;

/// Saves between frames, replacing the file atomically. It is refused if the last frame failed, or if the file could
/// not be loaded again.
bool tr_engine_save(TrEngine *engine, const char *path);

/// Replaces the whole game between frames. If it fails, the running game is untouched. On an engine that has not been
/// initialized, it takes the place of tr_engine_initialize.
bool tr_engine_load(TrEngine *engine, const char *path);

/// For game code: each happens when the frame has ended, in order with the other saves, loads, rewinds and changes of
/// level that were asked for. SaveFinished or LoadFailed says how it went.
void tr_engine_request_save(TrEngine *engine, const char *path);
void tr_engine_request_load(TrEngine *engine, const char *path);

/// Whether there is a file at the path. It says nothing of whether that will load.
bool tr_engine_save_exists(TrEngine *engine, const char *path);

/// The saves in a folder, as paths that can be loaded, in the order of their bytes.
typedef struct TrSaveList {
    const char *const *items;
    size_t count;
} TrSaveList;

/// Lists the files that end in ".save" in a folder such as "user://" or "user://slots", but for the instance's own and
/// the copies of unread ones. The list is good until the next call.
TrSaveList tr_engine_list_saves(TrEngine *engine, const char *folder);

/// Deletes a save at once, and says whether it is gone. A replay deletes nothing, nor does a frame that the host runs
/// again after restoring a snapshot.
bool tr_engine_delete_save(TrEngine *engine, const char *path);

/// Writes the instance's `local` fields, or all if none is, to the user's data folder at once: for settings and
/// records.
bool tr_engine_save_instance(TrEngine *engine);

/// Reads them back. False, touching nothing, if there are none or they cannot be read. The engine itself reads `local`
/// fields just after `initialize`, so call it there only to have them sooner, or if no field is local.
bool tr_engine_load_instance(TrEngine *engine);

/// Says why the last save or load failed, and what a load could not carry over.
TrSaveResult tr_engine_save_result(const TrEngine *engine);

/// A hash of what a save holds, less held input and loaded assets. Equal states give equal hashes, in any process.
uint64_t tr_engine_hash(const TrEngine *engine);

#endif
