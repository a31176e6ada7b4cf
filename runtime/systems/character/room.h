// How a character gets out of solids.
#ifndef TR_SYSTEMS_CHARACTER_ROOM_H
#define TR_SYSTEMS_CHARACTER_ROOM_H

#include "systems/character/hull.h"

// How it may have come to be inside them.
typedef enum TrPlight {
    TR_PLIGHT_PLACED,   // the game put it there: it looks for room within 4 times its height, or 500 if it is buried
    TR_PLIGHT_FREE,     // its last move left it free: it gives way, and looks for room only if it is buried
    TR_PLIGHT_SQUEEZED, // it edges towards whatever room there now is
    TR_PLIGHT_PRESSED,  // the solids are still moving: it stays, unless it is all but free
} TrPlight;

// False if it is left inside something.
bool tr_hull_free(TrHull *body, TrPlight plight);

#endif
