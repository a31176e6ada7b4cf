#include "os/file_outcome.h"

#include "base/text.h"

#include <stdlib.h>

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
