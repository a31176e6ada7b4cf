// Hears a window's keys and clicks besides the engine, and also while a script drives the game.
#ifndef TR_PLATFORM_LISTENER_H
#define TR_PLATFORM_LISTENER_H

#include <troupe/keys.h>
#include <troupe/maths.h>

typedef struct TrWindowListener {
    void (*pressed)(void *user, TrEngine *engine, TrKey key);
    void (*clicked)(void *user, TrEngine *engine, vec2s point); // the left button with a free cursor, in logical units
    void *user;
} TrWindowListener;

#endif
