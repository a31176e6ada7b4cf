// What a caller will accept of a file, and what it gets back.
#ifndef TR_OS_FILE_OUTCOME_H
#define TR_OS_FILE_OUTCOME_H

#include <troupe/text.h>

#include <stdio.h>

enum { TR_FILE_HEAD = 1 << 16 };

// Judges a file by its first TR_FILE_HEAD bytes, or all of a shorter one, before the rest is read.
typedef struct TrFileGate {
    size_t limit;                                                                // a larger file is refused
    bool (*accepts)(void *user, const char *head, size_t size, TrString *cause); // may be NULL
    void *user;
} TrFileGate;

typedef enum TrFileStatus { TR_FILE_OK, TR_FILE_MISSING, TR_FILE_FAILED } TrFileStatus;

// How a read or a write went.
typedef struct TrFileOutcome {
    TrFileStatus status;
    char *bytes; // what a good read got, with a zero after it
    size_t size;
    TrString cause; // unless it went well; it does not name the file
} TrFileOutcome;

void tr_file_outcome_free(TrFileOutcome *outcome);

TrFileOutcome tr_file_failure(TrFileStatus status, const char *format, ...) TR_PRINTF_(2, 3);
TrFileOutcome tr_file_too_large(size_t limit);

// What errno says of a file that could not be opened or read.
TrFileOutcome tr_file_read_failure(void);

// Stops just past the limit, so that an endless stream ends. `expected` is its size, or 0.
TrFileOutcome tr_file_read_stream(FILE *file, TrFileGate gate, size_t expected);

#endif
