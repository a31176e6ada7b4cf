// Saves as files: between the text of state/save/save.h and the storage. Each call leaves its result in the engine.
#ifndef TR_STATE_SAVE_FILES_H
#define TR_STATE_SAVE_FILES_H

#include "systems/storage/storage.h"

#include <troupe/save.h>

extern const TrSystem tr_files_system;

// Between frames. For a load the caller holds `busy`, and sees to a failure of the game code that it runs.
bool tr_files_save_game(TrEngine *engine, TrFileOwner owner, const char *path);
bool tr_files_load_game(TrEngine *engine, TrFileOwner owner, const char *path);

// Leaves a failure as the result, and gives false.
bool tr_files_refuse(TrEngine *engine, TrFileAccess access, const char *path, const char *cause);

// What tr_engine_save_result is to say. Nobody hears of it.
void tr_files_set_result(TrEngine *engine, TrSaveResult result);

// Hears of each result, except that there is no instance to load yet, which is how every game starts.
typedef void (*TrSaveListener)(TrEngine *engine, TrFileAccess access, TrSaveResult result);
void tr_files_listen(TrEngine *engine, TrSaveListener listener);

#endif
