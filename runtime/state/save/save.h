// The game, or the instance alone, to and from the text that docs/saves.md describes. No file is touched here.
#ifndef TR_STATE_SAVE_SAVE_H
#define TR_STATE_SAVE_SAVE_H

#include <troupe/text.h>
#include <troupe/types.h>

enum {
    TR_SAVE_VERSION = 2,
    TR_SAVE_MAX_BYTES = 1 << 30,
    TR_SAVE_MAX_DEPTH = 128, // of arrays and objects inside each other
    TR_SAVE_MAX_VALUES = 64000000,
    TR_SAVE_MAX_CONTAINERS = 16000000, // arrays and objects, which cost the parser far more than other values
    TR_SAVE_MAX_PATHS = 10000,         // of assets that the engine has not met before
};

// For the objects, lists and arguments that a load builds.
#define TR_SAVE_MAX_MEMORY ((size_t)2 << 30)

typedef enum TrSaveScope {
    TR_SAVE_GAME,       // all but the instance's local fields
    TR_SAVE_INSTANCE,   // the instance's own file
    TR_SAVE_EVERYTHING, // the game exactly as it stands, for a recording to start from
} TrSaveScope;

// Gives the text, to be freed with free(); or NULL, setting `cause`. The whole game needs an open level and no frame
// in progress. The instance alone may be written at any time.
char *tr_save_write(const TrEngine *engine, TrSaveScope scope, size_t *size, TrString *cause);

// The game without its local fields, even after a frame that failed: the other peers have gone on from that too.
char *tr_save_write_shared(TrEngine *engine, size_t *size, TrString *cause);

typedef struct TrLoadOptions {
    TrSaveScope scope;
    bool by_game;         // game code requested it
    bool after_game;      // the instance's file follows a game's save, into an engine that had not started
    bool only_local;      // of the instance's file, no other field is taken
    bool ignore_checksum; // for fuzzing
} TrLoadOptions;

// All or nothing. `cause` is set on failure and does not name the file; `notes` gets a line for each thing that could
// not be carried over. The whole game is read between frames, whether or not the engine has been initialized, and the
// caller holds `busy` meanwhile, since game code runs. The instance alone may be read at any time once it exists.
bool tr_save_read(TrEngine *engine, const char *text, size_t size, TrLoadOptions options, TrString *cause,
                  TrString *notes);

// The same in steps. The first builds the game aside, or gives NULL; `cause` is not used after that.
typedef struct TrLoader TrLoader;
TrLoader *tr_loader_create(TrEngine *engine, const char *text, size_t size, TrLoadOptions options, TrString *cause);

// Whether a save of what was built would hold all that the file did.
bool tr_loader_is_lossless(const TrLoader *loader);

// Each ends the loader. After the first, a whole game awaits tr_restore_end.
void tr_loader_commit(TrLoader *loader, bool has_instance_file, TrString *notes);
void tr_loader_destroy(TrLoader *loader);

#endif
