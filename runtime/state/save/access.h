// The way from saves to the storage. Once a game has been shared, other people have had a say in its paths and in its
// state, so it is kept inside "user://" and from the loss of the player's own files.
#ifndef TR_STATE_SAVE_ACCESS_H
#define TR_STATE_SAVE_ACCESS_H

#include "state/save/copies.h"

#define TR_INSTANCE_PATH TR_USER_PREFIX "instance.save"
#define TR_INSTANCE_BACKUP_PATH TR_INSTANCE_PATH ".before-netplay"

typedef struct TrFileRequest {
    TrFileAccess access;
    const char *path;  // for a list of saves, a folder's
    bool of_instance;  // the engine chose the path, which is that of the instance's file
    TrFileGate gate;   // for a read
    const char *bytes; // for a write
    size_t size;
} TrFileRequest;

typedef struct TrAccess {
    TrVerdicts verdicts;
    bool was_shared;        // at any time
    bool confined;          // the game is shared, or may still hold a path that another peer gave it
    char *own_text;         // all that the instance held before that
    bool travels_empty;     // nothing is being handed on to the level that opens next
    bool foreign;           // it came from another machine, so a file is copied before the game first replaces it
    bool joined;            // and is still another's, with its instance; that machine's files answer
    TR_ARRAY(char *) ceded; // the paths that need no more copies

    // The instance's file as it should be, while its local fields are not the player's own; or NULL.
    char *own_locals;
    size_t own_locals_size;
    bool own_locals_stay;
    bool doubts_locals; // the state may hold another's, so their file is copied before it next changes

    // Set while a shared frame runs: turns this machine's outcome into the one that every peer gets.
    void (*agree)(void *user, const TrFileRequest *request, TrFileOutcome *outcome);
    void *user;
} TrAccess;

extern const TrSystem tr_access_system;

static inline TrAccess *tr_access_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_access_system);
}

// As the storage's calls do, it leaves a read to be reported. A write first copies an old file that could not be loaded
// whole, and says so in `notes`.
TrFileOutcome tr_files_access(TrEngine *engine, TrFileOwner owner, TrFileRequest request, TrString *notes);

// Whether there is a regular file, or after a deletion is none.
bool tr_files_ask(TrEngine *engine, TrFileOwner owner, TrFileRequest request);

// Before the state is shared, or replaced by a shared one. It lasts until the game is alone again, and opens a level to
// which it carries no text from that time.
void tr_access_confine(TrEngine *engine);

// From now on each file is copied once more, or is not copied.
void tr_access_set_foreign(TrEngine *engine, bool foreign);

#endif
