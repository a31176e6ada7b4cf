#include "os/signals.h"

#include "base/memory.h"

#include <signal.h>

typedef void (*Handler)(int number);

static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};

// Signals belong to the process, and a handler can reach nothing but a global.
static volatile sig_atomic_t stops_asked;
static Handler earlier_stops[TR_COUNT_OF(STOPS)];
static Handler earlier_pipe = SIG_ERR;

// The third signal ends the process. Two are not enough, since wrappers such as timeout(1) send each one twice.
static void on_stop(int number) {
    if (++stops_asked < 3) {
        (void)signal(number, on_stop);
    } else {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

static void restore(int number, Handler handler) {
    if (handler != SIG_ERR) {
        (void)signal(number, handler);
    }
}

void tr_signals_catch(void) {
    stops_asked = 0;
    for (size_t i = 0; i < TR_COUNT_OF(STOPS); i++) {
        earlier_stops[i] = signal(STOPS[i], on_stop);
        // A signal that was ignored, as under nohup(1), stays ignored. Ctrl-C is caught all the same, since a shell
        // ignores it for every background job.
        if (earlier_stops[i] == SIG_IGN && STOPS[i] != SIGINT) {
            restore(STOPS[i], SIG_IGN);
        }
    }
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on file size is then an error to report, as a full disk is
}

bool tr_signals_stop_asked(void) {
    return stops_asked > 0;
}

void tr_signals_outlast_readers(void) {
    earlier_pipe = signal(SIGPIPE, SIG_IGN);
}

void tr_signals_release(void) {
    for (size_t i = 0; i < TR_COUNT_OF(STOPS); i++) {
        restore(STOPS[i], earlier_stops[i]);
    }
    restore(SIGPIPE, earlier_pipe);
    earlier_pipe = SIG_ERR;
}
