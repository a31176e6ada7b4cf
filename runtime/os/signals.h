// The signals that ask a run to end, and those that would end it before its files are written.
// Handlers need globals, so this is part of the app's library and not of the core.
#ifndef TR_OS_SIGNALS_H
#define TR_OS_SIGNALS_H

#include <stdbool.h>

// From now on Ctrl-C, SIGTERM and SIGHUP only set a flag. The third to arrive ends the process, in case it is stuck.
void tr_signals_catch(void);

bool tr_signals_stop_asked(void);

// From now on a pipe that has lost its reader is an error to report, so the other files are still written.
void tr_signals_outlast_readers(void);

// Gives each signal the handler that it had before tr_signals_catch.
void tr_signals_release(void);

#endif
