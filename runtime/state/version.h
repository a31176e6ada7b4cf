#ifndef TR_STATE_VERSION_H
#define TR_STATE_VERSION_H

// Raise it in a release that changes what any game computes, or how states are hashed. Replay format 1 had version 1.
enum { TR_SIMULATION_VERSION = 2 };

#endif
