// An engine whose asset root is a fresh folder, and a log of what it loads.
#ifndef SHELF_H
#define SHELF_H

#include "shelf.gen.h"

#include <string.h>

#include "support/test.h"

typedef struct Shelf {
    TrEngine *engine;
    char root[32];
    TrString log;   // "+path " for AssetLoaded, "-path " for AssetFailed, and the names of the game's steps
    TrString cause; // of the last AssetFailed
    TrString path;  // the last that shelf_path gave
} Shelf;

typedef struct Bytes {
    uint8_t data[4096];
    size_t size;
} Bytes;

int shelf_set_up(void **state);
int shelf_tear_down(void **state);
FIXTURE(shelf, shelf_set_up, shelf_tear_down);

// Pictures of 16 by 8 pixels, whose top half is orange.
Bytes png_bytes(void);
Bytes jpeg_bytes(void);

const char *shelf_path(Shelf *shelf, const char *name);
void shelf_write(Shelf *shelf, const char *name, Bytes bytes);
void shelf_open(Shelf *shelf, TrLevel level);

// Empties the log too.
void assert_log(Shelf *shelf, const char *expected);

#endif
