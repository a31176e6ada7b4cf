// What C11's streams lack.
#ifndef TR_OS_STREAMS_H
#define TR_OS_STREAMS_H

#include <stdio.h>

// A stream that writes into `text`, keeping what fits and ending it with a zero once it is closed. NULL on a failure.
FILE *tr_os_open_text_stream(char *text, size_t size);

// Throws away all that the process writes to standard error. Gives what tr_os_restore_stderr needs to undo that.
int tr_os_mute_stderr(void);
void tr_os_restore_stderr(int real);

#endif
