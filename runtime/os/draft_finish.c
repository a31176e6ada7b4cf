#include "os/draft.h"

bool tr_draft_finish(TrDraft *draft, bool complete) {
    bool written = complete && fflush(draft->stream) == 0 && !ferror(draft->stream) &&
                   (tr_string_length(draft->temporary) == 0 || tr_draft_put_in_place(draft));
    if (written) {
        tr_string_free(&draft->temporary);
    }
    tr_draft_discard(draft);
    return written;
}
