// What a game's main adds to saves: the user's data folder, and a word on standard error when one has trouble.
#ifndef TR_APP_SAVES_H
#define TR_APP_SAVES_H

#include "systems/storage/storage.h"

#include <troupe/save.h>

// Makes "user://" the game's folder among the user's own files. Nothing is created yet.
void tr_saves_use_data_folder(TrStorage *storage, const TrGame *game);

// Prints the failure, if it is one, and each note.
void tr_saves_print_result(const TrGame *game, TrSaveResult result);

#endif
