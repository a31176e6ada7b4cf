// The standard streams of a program that may have been started with none.
// A crash's handler needs globals, so this is part of the app's library and not of the core.
#ifndef TR_OS_CONSOLE_H
#define TR_OS_CONSOLE_H

#include <stdbool.h>

// From now on the streams carry bytes unchanged, to the pipes, files or terminal that the program was started with.
void tr_console_open(const char *title);

// After a failure, shows the user the last errors under that title, if standard error led nowhere.
void tr_console_close(bool failed);

#endif
