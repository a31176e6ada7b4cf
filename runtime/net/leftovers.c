#include "net/leftovers.h"

#include "state/save/files.h"
#include "state/save/requests.h"
#include "systems/menu/errand.h"

#include <string.h>

static void put(TrBytes *out, const char *text) {
    tr_bytes_add(out, text, strlen(text) + 1);
}

void tr_leftovers_take(const TrEngine *engine, TrBytes *out) {
    TrSaveResult result = tr_engine_save_result(engine);
    out->count = 0;
    put(out, result.ok ? "ok" : "");
    put(out, result.path);
    put(out, result.cause);
    put(out, result.notes);
    TrFileAccess access;
    const char *path;
    for (size_t n = 0; (path = tr_requests_waiting(engine, n, &access)) != NULL; n++) {
        put(out, access == TR_FILE_WRITE ? "save" : "load");
        put(out, path);
    }
}

// "" past the end.
static const char *take(TrSpan *rest) {
    const char *text = rest->start, *end = rest->size ? memchr(text, '\0', rest->size) : NULL;
    *rest = end ? (TrSpan){end + 1, rest->size - (size_t)(end + 1 - text)} : (TrSpan){0};
    return end ? text : "";
}

void tr_leftovers_put_back(TrEngine *engine, TrSpan bytes) {
    TrSaveResult result = {.ok = *take(&bytes) != '\0'};
    result.path = take(&bytes);
    result.cause = take(&bytes);
    result.notes = take(&bytes);
    tr_files_set_result(engine, result);
    tr_requests_drop_all(engine);
    for (int n = 0; bytes.size && n < TR_MAX_FILE_REQUESTS; n++) {
        bool saving = strcmp(take(&bytes), "save") == 0;
        (saving ? tr_engine_request_save : tr_engine_request_load)(engine, take(&bytes));
    }
    tr_menu_errand_forget(engine);
}
