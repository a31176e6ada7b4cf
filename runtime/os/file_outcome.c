#include "os/file_outcome.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void tr_file_outcome_free(TrFileOutcome *outcome) {
    free(outcome->bytes);
    tr_string_free(&outcome->cause);
    *outcome = (TrFileOutcome){0};
}

TrFileOutcome tr_file_failure(TrFileStatus status, const char *format, ...) {
    TrFileOutcome outcome = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(&outcome.cause, format, arguments);
    va_end(arguments);
    return outcome;
}

TrFileOutcome tr_file_too_large(size_t limit) {
    return tr_file_failure(TR_FILE_FAILED, "it is larger than the limit of %zu MiB", limit >> 20);
}

TrFileOutcome tr_file_read_failure(void) {
    return errno == ENOENT ? tr_file_failure(TR_FILE_MISSING, "there is no such file")
                           : tr_file_failure(TR_FILE_FAILED, "%s", strerror(errno));
}

TrFileOutcome tr_file_read_stream(FILE *file, TrFileGate gate, size_t expected) {
    TrFileOutcome read = {0};
    TrFileOutcome refusal = {0};
    for (size_t room = TR_FILE_HEAD; refusal.status == TR_FILE_OK; room = room <= expected ? expected + 1 : 2 * room) {
        room = room > gate.limit ? gate.limit + 1 : room;
        // A file may ask for more than there is, which is no reason to end the process.
        char *grown = realloc(read.bytes, room + 1);
        if (!grown) {
            refusal = tr_file_failure(TR_FILE_FAILED, "there is not enough memory to read it");
            break;
        }
        bool is_head = !read.bytes;
        read.bytes = grown;
        read.size += fread(grown + read.size, 1, room - read.size, file);
        grown[read.size] = '\0';
        if (ferror(file)) {
            refusal = tr_file_read_failure();
        } else if (read.size > gate.limit) {
            refusal = tr_file_too_large(gate.limit);
        } else if (is_head && gate.accepts && !gate.accepts(gate.user, grown, read.size, &refusal.cause)) {
            refusal.status = TR_FILE_FAILED;
        } else if (read.size < room) {
            break;
        }
    }
    if (refusal.status == TR_FILE_OK) {
        return read;
    }
    free(read.bytes);
    return refusal;
}
