// The arena in an engine of the test's own.
#ifndef SESSION_H
#define SESSION_H

#include "arena.gen.h"

#include "support/test.h"

enum { SECOND = 60 };

// An initialized engine. An asset that does not load fails the test.
TrEngine *open_arena(TrLevel level, uint64_t seed);

// Fails the test with the engine's error, if there is one.
void advance(TrEngine *engine, int frames);

TrLevel level_of(const TrEngine *engine);
Career *career_of(const TrEngine *engine);
void wait_for_level(TrEngine *engine, TrLevel level, int seconds);

// Presses and releases a key, and runs a frame.
void tap(TrEngine *engine, TrKey key);

// The middle of the top menu's button that has this text.
vec2s button_place(const TrEngine *engine, const char *text);

// Clicks, and runs a frame.
void click(TrEngine *engine, vec2s point);

#endif
