#ifndef SAVES_SCENE_H
#define SAVES_SCENE_H

#include "voyage.gen.h"

#include <stddef.h>

#include "support/test.h"

// Something of everything that a save holds. version1.save and version2.save were made from it.
TrEngine *play_scene(void);

Boat *find_boat(TrEngine *engine, const char *label);

// For the caller to free.
char *read_text(const char *path);
void write_bytes(const char *path, const char *bytes, size_t size);

#endif
