// What a game's main adds to saves: the user's data folder, and a word on standard error when one has trouble.
#ifndef TR_APP_SAVES_H
#define TR_APP_SAVES_H

#include <troupe/types.h>

// Makes "user://" the game's folder in $XDG_DATA_HOME, or else in ~/.local/share. Nothing is created yet.
void tr_saves_use_data_folder(TrEngine *engine);

// From now on, prints each failure and each note, whether a flag or the game asked for the save or load.
void tr_saves_print_results(TrEngine *engine);

#endif
