#include "os/main_loop.h"

#include "os/host_time.h"

#include <emscripten.h>
#include <stdlib.h>

// In main_loop.js. Calls `step` until the program exits, with `is_last` if the page is closing.
void tr_page_run(void (*step)(TrMainLoop *loop, bool is_last), TrMainLoop *loop, bool is_paced);

// A run with no pictures takes many turns at once, and still lets the page answer.
static const double BURST_SECONDS = 0.05;

static void step(TrMainLoop *loop, bool is_last) {
    double deadline = loop->is_paced ? 0 : tr_host_seconds() + BURST_SECONDS;
    for (double rest = 0; !is_last && loop->turn(loop->user, &rest);) {
        if (tr_host_seconds() >= deadline) {
            return;
        }
    }
    emscripten_force_exit(loop->finish(loop->user));
}

int tr_main_loop_run(TrMainLoop loop) {
    tr_page_run(step, &loop, loop.is_paced);
    emscripten_exit_with_live_runtime();
}
