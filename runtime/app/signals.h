// The signals that ask a run to end, and those that would end it before its files are written.
#ifndef TR_APP_SIGNALS_H
#define TR_APP_SIGNALS_H

#include <stdbool.h>

// From now on Ctrl-C, SIGTERM and SIGHUP only ask. The third of them ends a game that is stuck.
void tr_signals_catch(void);

bool tr_signals_stop_asked(void);

// From now on a pipe that has lost its reader is an error to report, so the other files are still written.
void tr_signals_outlast_readers(void);

// Gives each signal the handler that it had before tr_signals_catch.
void tr_signals_release(void);

#endif
