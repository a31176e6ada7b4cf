#include "os/main_loop.h"

#include "os/host_time.h"

int tr_main_loop_run(TrMainLoop loop) {
    for (double rest = 0; loop.turn(loop.user, &rest);) {
        tr_host_sleep(rest);
    }
    return loop.finish(loop.user);
}
