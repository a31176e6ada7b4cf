#include "net/answers.h"

#include "net/frames.h"

#include <string.h>

// An answer starts with its status and its kind of access. With HAS_DATA, a size of four bytes follows, and that many.
enum { STATUS_BITS = 3, HAS_DATA = 4, KIND_SHIFT = 3, SIZE_BYTES = 4, MOST_KNOWN = 256, ROOM_FOR_REFUSALS = 1 << 20 };

static void put(TrBytes *out, TrFileAccess access, const TrFileOutcome *outcome) {
    bool ok = outcome->status == TR_FILE_OK;
    TrSpan data = ok ? (TrSpan){outcome->bytes, outcome->size}
                     : (TrSpan){tr_str(outcome->cause), tr_string_length(outcome->cause)};
    TR_PUSH(*out, (unsigned char)(outcome->status | access << KIND_SHIFT | (data.size ? HAS_DATA : 0)));
    tr_bytes_add_fixed(out, data.size, data.size ? SIZE_BYTES : 0);
    tr_bytes_add(out, data.start, data.size);
}

// Takes any bytes.
static TrFileOutcome take(TrSpan from, size_t *position) {
    const unsigned char *bytes = (const unsigned char *)from.start;
    size_t at = *position, size = 0;
    unsigned head = at < from.size ? bytes[at++] : UINT8_MAX;
    bool sound = (head & STATUS_BITS) <= TR_FILE_FAILED && (!(head & HAS_DATA) || from.size - at >= SIZE_BYTES);
    if (sound && head & HAS_DATA) {
        size = (size_t)tr_fixed_read(bytes + at, SIZE_BYTES);
        at += SIZE_BYTES;
    }
    if (!sound || size > from.size - at) {
        *position = from.size;
        return tr_file_failure(TR_FILE_FAILED, "the host gave no answer");
    }
    *position = at + size;
    TrFileOutcome outcome = {.status = (TrFileStatus)(head & STATUS_BITS)};
    char *data = tr_duplicate_bytes(bytes + at, size);
    if (outcome.status == TR_FILE_OK) {
        outcome.bytes = data;
        outcome.size = size;
    } else {
        tr_string_set(&outcome.cause, data);
        free(data);
    }
    return outcome;
}

static TrKnownAnswer *find_known(const TrAnswers *answers, const TrFileRequest *request) {
    for (size_t i = 0; i < answers->known.count; i++) {
        TrKnownAnswer *known = &answers->known.items[i];
        if (known->access == request->access && strcmp(known->path, request->path) == 0) {
            return known;
        }
    }
    return NULL;
}

static void forget_known(TrAnswers *answers) {
    while (answers->known.count) {
        TrKnownAnswer known = answers->known.items[--answers->known.count];
        free(known.path);
        free(known.bytes.items);
    }
}

static void remember(TrAnswers *answers, const TrFileRequest *request, const TrFileOutcome *outcome) {
    if (!find_known(answers, request)) {
        if (answers->known.count == MOST_KNOWN) {
            forget_known(answers);
        }
        TR_PUSH(answers->known, (TrKnownAnswer){request->access, .path = tr_duplicate_text(request->path)});
    }
    TrBytes *bytes = &find_known(answers, request)->bytes;
    bytes->count = 0;
    put(bytes, request->access, outcome);
}

static TrFileOutcome guess(const TrAnswers *answers, const TrFileRequest *request) {
    const TrKnownAnswer *known = find_known(answers, request);
    size_t position = 0;
    return known ? take((TrSpan){(const char *)known->bytes.items, known->bytes.count}, &position)
                 : (TrFileOutcome){.status = request->access == TR_FILE_FIND ? TR_FILE_MISSING : TR_FILE_OK};
}

// A local field may decide whether a peer saves at all. So answers of other kinds are passed over, and a change that
// the host did not make keeps its own outcome.
static void hear(TrAnswers *answers, TrFileAccess access, TrFileOutcome *outcome) {
    TrSpan told = *answers->told;
    size_t position = answers->position;
    while (position < told.size && (unsigned char)told.start[position] >> KIND_SHIFT != access) {
        TrFileOutcome other = take(told, &position);
        tr_file_outcome_free(&other);
    }
    if (position < told.size || (access != TR_FILE_WRITE && access != TR_FILE_DELETE)) {
        tr_file_outcome_free(outcome);
        *outcome = take(told, &position);
        answers->position = position;
    }
}

void tr_answers_agree(void *user, const TrFileRequest *request, TrFileOutcome *outcome) {
    TrAnswers *answers = user;
    if (answers->joined && answers->told) {
        hear(answers, request->access, outcome);
    } else if (answers->joined) {
        tr_file_outcome_free(outcome);
        *outcome = guess(answers, request);
    } else if (outcome->size && answers->given->count + outcome->size > TR_FRAMES_MAX_ANSWERS - ROOM_FOR_REFUSALS) {
        tr_file_outcome_free(outcome);
        *outcome = tr_file_failure(TR_FILE_FAILED, "it is too large to send to the other players");
    }
    if (answers->joined && answers->told && (request->access == TR_FILE_FIND || request->access == TR_FILE_LIST)) {
        remember(answers, request, outcome);
    }
    put(answers->given, request->access, outcome);
}

void tr_answers_free(TrAnswers *answers) {
    forget_known(answers);
    free(answers->known.items);
}
