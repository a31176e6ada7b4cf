// A child process that is fed through its standard input. It does not get the Ctrl-C that the game gets.
#ifndef TR_OS_PROCESS_H
#define TR_OS_PROCESS_H

#include <stdbool.h>
#include <stdio.h>

typedef struct TrProcess TrProcess;

typedef struct TrProcessEnd {
    int signal; // that ended it, or 0
    int status; // that it exited with, if no signal ended it
} TrProcessEnd;

// Looks for arguments[0] on the PATH; the arguments end with NULL. Its standard output goes to `output`.
// NULL sets errno, which is ENOENT if there is no such program.
TrProcess *tr_process_start(const char *const *arguments, FILE *output);

// Waits until the process has room for all the bytes. False if it has stopped reading.
bool tr_process_send(TrProcess *process, const void *bytes, size_t size);

// Ends the process at once. It must still be finished.
void tr_process_kill(TrProcess *process);

// Closes its input, waits for it to end, and frees it.
TrProcessEnd tr_process_finish(TrProcess *process);

#endif
