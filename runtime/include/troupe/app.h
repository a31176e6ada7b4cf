// A game as a program.
#ifndef TR_APP_H
#define TR_APP_H

#include <troupe/types.h>

/// Reads the flags, runs the game, and gives the exit status: 0; 1 after a failure; 2 for a wrong flag or input
/// script; 130 if Ctrl-C, SIGTERM or SIGHUP cut `--frames` short. It handles those signals while it runs, so call it
/// from one thread at a time. In a browser it does not return once the game has started.
int tr_main(const TrGame *game, int argc, char **argv);

#endif
