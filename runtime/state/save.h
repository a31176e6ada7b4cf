// The game, or the instance alone, to and from the text that docs/saves.md describes. No file is touched here.
#ifndef TR_STATE_SAVE_H
#define TR_STATE_SAVE_H

#include <troupe/text.h>
#include <troupe/types.h>

enum {
    TR_SAVE_VERSION = 1,
    TR_SAVE_MAX_BYTES = 256 << 20,
    TR_SAVE_MAX_DEPTH = 128, // of arrays and objects inside each other
    TR_SAVE_MAX_VALUES = 16000000,
    TR_SAVE_MAX_MEMORY = 1 << 30, // for the objects, lists and arguments that a load builds
    TR_SAVE_MAX_PATHS = 10000,    // of assets that the engine has not met before
};

typedef enum TrSaveScope { TR_SAVE_GAME, TR_SAVE_INSTANCE } TrSaveScope;

// Gives the text, to be freed with free(); or NULL, setting `cause`. The whole game needs an open level and no frame
// in progress. The instance alone may be written at any time.
char *tr_save_write(const TrEngine *engine, TrSaveScope scope, size_t *size, TrString *cause);

typedef struct TrLoadOptions {
    TrSaveScope scope;
    bool keep_input;      // leave the live devices as they are: for a load that game code requested
    bool ignore_checksum; // for fuzzing
} TrLoadOptions;

// All or nothing. `cause` is set on failure and does not name the file; `notes` gets a line for each thing that could
// not be carried over. The whole game is read between frames, whether or not the engine has been initialized, and the
// caller holds `busy` meanwhile, since game code runs. The instance alone may be read at any time once it exists.
bool tr_save_read(TrEngine *engine, const char *text, size_t size, TrLoadOptions options, TrString *cause,
                  TrString *notes);

#endif
