// The files that a run leaves behind when it ends.
#ifndef TR_APP_RESULTS_H
#define TR_APP_RESULTS_H

#include "app/display.h"
#include "app/flags.h"

// Writes the dump and the screenshot that the flags ask for, if there is a world. False after saying what failed.
bool tr_results_write(const TrFlags *flags, const TrEngine *engine, TrDisplay *display);

#endif
