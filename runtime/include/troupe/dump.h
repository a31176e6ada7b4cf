// The world as JSON, for tests, tools and people.
#ifndef TR_DUMP_H
#define TR_DUMP_H

#include <troupe/types.h>

#include <stdio.h>

/// Writes what `--dump` writes, and flushes the file. It changes nothing in the world.
/// False, with the cause in `errno`, if an argument is NULL or the file could not be written.
bool tr_world_dump(TrWorld *world, FILE *file);

#endif
