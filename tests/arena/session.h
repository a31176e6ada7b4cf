// The arena in an engine of the test's own.
#ifndef SESSION_H
#define SESSION_H

#include "arena.gen.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

// An initialized engine. An asset that does not load fails the test.
TrEngine *open_arena(TrLevel level, uint64_t seed);

// Fails the test with the engine's error, if there is one.
void advance(TrEngine *engine, int frames);

TrLevel level_of(const TrEngine *engine);

#endif
