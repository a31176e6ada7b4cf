// Which of the instance's fields belong to the player's machine, and so stay when the game around them is replaced.
#ifndef TR_STATE_INSTANCE_H
#define TR_STATE_INSTANCE_H

#include "world/engine.h"

// The stored fields that the game gave the class, one after another. NULL starts and ends them.
const TrField *tr_instance_next_field(const TrClass *type, const TrField *field);

bool tr_instance_has_locals(const TrClass *type);

// Whether tr_engine_save_instance writes the field.
bool tr_instance_file_keeps(const TrClass *type, const TrField *field);

// All the strings that it holds, in fields of any kind and at any depth, each on a line. The caller frees it.
char *tr_instance_text(TrGameInstance *instance);

// A reference, a timer or a voice: what means nothing without the world that it was made in.
bool tr_type_needs_world(const TrType *type);

// Moves what a load must leave alone from the player's instance into the one that a game's save holds.
void tr_instance_merge(const TrEngine *engine, TrObject *of_game, TrObject *of_player, bool has_file);

// Around a restore: the first moves the fields that have all of `flags` into `aside`, which has the instance's size,
// and leaves them empty. The second frees what they hold by then, and moves them back.
void tr_instance_set_aside(TrObject *instance, uint32_t flags, void *aside);
void tr_instance_take_back(TrObject *instance, uint32_t flags, const void *aside);

void tr_swap_field(const TrField *field, void *a, void *b);

#endif
