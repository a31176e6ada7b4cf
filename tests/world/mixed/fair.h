// The game's side of the test: callbacks.c calls for deeds, and deeds.c has the table of them.
#ifndef FAIR_H
#define FAIR_H

#include "fair.gen.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define SLOT "user://slot.save"

enum { HISTORY = 24 };

Fair *fair_of(const TrWorld *world);

// Adds to the journal, which is state: so whatever is written there must come out the same in every run.
void note(const TrWorld *world, double value);
void note_vector(const TrWorld *world, vec3s vector);

// Does a random deed, `percent` times in a hundred. `thing` is whose callback it is, or NULL.
void maybe_act(TrWorld *world, Thing *thing, int percent);

// Moves a thing, keeping any promise that it has made.
void move_thing(Thing *thing, vec3s position);

#endif
