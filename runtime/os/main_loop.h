// Gives a program its turns. A desktop program loops by itself, while a browser calls its page for each picture.
#ifndef TR_OS_MAIN_LOOP_H
#define TR_OS_MAIN_LOOP_H

#include <stdbool.h>

typedef struct TrMainLoop {
    bool (*turn)(void *user, double *rest); // false once the run is over; `rest` is the seconds before the next turn
    int (*finish)(void *user);              // gives the exit status
    void *user;
    bool is_paced; // a turn draws a picture; otherwise turns run as fast as they can
} TrMainLoop;

// Gives the exit status. In a browser it never returns, but the callers' variables stay where they are.
int tr_main_loop_run(TrMainLoop loop);

#endif
