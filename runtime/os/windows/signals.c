#include "os/signals.h"

#include "os/windows/win32.h"

#include <stdatomic.h>

// The handler runs on a thread of its own, and can reach nothing but a global.
static atomic_int stops_asked;

static BOOL WINAPI on_stop(DWORD event) {
    bool is_handled = ++stops_asked < 3;
    // When the console closes, the process ends as this returns. Windows allows it a few seconds to write its files.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return is_handled;
}

void tr_signals_catch(void) {
    stops_asked = 0;
    SetConsoleCtrlHandler(on_stop, TRUE);
}

bool tr_signals_stop_asked(void) {
    return stops_asked > 0;
}

// A broken pipe is only ever an error here.
void tr_signals_outlast_readers(void) {
}

void tr_signals_release(void) {
    SetConsoleCtrlHandler(on_stop, FALSE);
}
