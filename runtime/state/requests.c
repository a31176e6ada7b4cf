#include "state/requests.h"

#include "sim/engine.h"
#include "state/files.h"

#include <string.h>

typedef struct Request {
    TrFileAccess access;
    char *path;
} Request;

typedef struct TrRequests {
    Request items[TR_MAX_FILE_REQUESTS];
    size_t count, served;
} TrRequests;

static bool repeats_the_last(const TrRequests *requests, TrFileAccess access, const char *path) {
    const Request *last = requests->count > requests->served ? &requests->items[requests->count - 1] : NULL;
    return last && last->access == access && strcmp(last->path, path) == 0;
}

static void add(TrEngine *engine, TrFileAccess access, const char *path) {
    if (!engine) {
        return;
    }
    if (!engine->requests) {
        engine->requests = tr_alloc_zeroed(1, sizeof(TrRequests));
    }
    TrRequests *requests = engine->requests;
    if (repeats_the_last(requests, access, path)) {
        return;
    }
    if (requests->count == TR_MAX_FILE_REQUESTS) {
        tr_fail(engine, "the game keeps requesting saves and loads, now of %s: the limit is %d in a frame", path,
                TR_MAX_FILE_REQUESTS);
        return;
    }
    requests->items[requests->count++] = (Request){access, tr_duplicate_text(path)};
}

void tr_engine_request_save(TrEngine *engine, const char *path) {
    add(engine, TR_FILE_WRITE, tr_str(path));
}

void tr_engine_request_load(TrEngine *engine, const char *path) {
    add(engine, TR_FILE_READ, tr_str(path));
}

static void serve(TrEngine *engine, Request request) {
    bool saving = request.access == TR_FILE_WRITE;
    bool ok = saving ? tr_files_save_game(engine, TR_FOR_GAME, request.path)
                     : tr_files_load_game(engine, TR_FOR_GAME, request.path);
    // A copy, since a listener may save the instance before the next listener hears.
    char *cause = tr_duplicate_text(tr_engine_save_result(engine).cause);
    if (saving) {
        TR_ANNOUNCE(engine, TrSaveFinishedEvent, .path = request.path, .ok = ok, .cause = cause);
    } else if (!ok) {
        TR_ANNOUNCE(engine, TrLoadFailedEvent, .path = request.path, .cause = cause);
    }
    free(cause);
}

static void clear(TrRequests *requests) {
    for (size_t i = 0; i < requests->count; i++) {
        free(requests->items[i].path);
    }
    requests->count = requests->served = 0;
}

void tr_requests_serve(TrEngine *engine) {
    TrRequests *requests = engine->requests;
    if (requests) {
        while (requests->served < requests->count) {
            serve(engine, requests->items[requests->served++]);
        }
        clear(requests);
    }
}

void tr_requests_destroy(TrEngine *engine) {
    TrRequests *requests = engine->requests;
    if (!requests) {
        return;
    }
    for (size_t i = 0; i < requests->count; i++) {
        if (requests->items[i].access == TR_FILE_WRITE) {
            tr_files_refuse(engine, TR_FILE_WRITE, requests->items[i].path, "it was requested after the last frame");
        }
    }
    clear(requests);
    free(requests);
}
