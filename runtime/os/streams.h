// What C11's streams lack.
#ifndef TR_OS_STREAMS_H
#define TR_OS_STREAMS_H

#include <stdio.h>

// Throws away all that the process writes to standard error. Gives what tr_os_restore_stderr needs to undo that.
int tr_os_mute_stderr(void);
void tr_os_restore_stderr(int real);

#endif
