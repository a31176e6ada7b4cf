#include "state/save/requests.h"

#include "engine/frame.h"
#include "object/value.h"
#include "state/restore.h"
#include "state/save/files.h"
#include "state/snapshot/history.h"
#include "state/snapshot/snapshot.h"
#include "systems/menu/errand.h"
#include "systems/storage/prediction.h"
#include "world/level.h"
#include "world/object.h"

#include <string.h>

typedef struct Request {
    uint64_t order;
    TrFileAccess access;
    char *path;
} Request;

typedef struct TrRequests {
    Request items[TR_MAX_FILE_REQUESTS];
    size_t count, served;
    uint64_t rewind_order; // 0 if none was asked for
    uint32_t rewind_frames;
    TrSnapshot *last_world; // while the engine closes
} TrRequests;

static TrRequests *requests_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_requests_system);
}

static void add(TrEngine *engine, TrFileAccess access, const char *path) {
    if (!engine) {
        return;
    }
    TrRequests *requests = requests_of(engine);
    Request *last = requests->count > requests->served ? &requests->items[requests->count - 1] : NULL;
    if (last && last->access == access && strcmp(last->path, path) == 0) {
        last->order = ++engine->requests_made;
    } else if (requests->count == TR_MAX_FILE_REQUESTS) {
        tr_fail(engine, "the game keeps requesting saves and loads, now of %s: the limit is %d in a frame", path,
                TR_MAX_FILE_REQUESTS);
    } else {
        requests->items[requests->count++] = (Request){++engine->requests_made, access, tr_duplicate_text(path)};
    }
}

void tr_engine_request_save(TrEngine *engine, const char *path) {
    add(engine, TR_FILE_WRITE, tr_str(path));
}

void tr_engine_request_load(TrEngine *engine, const char *path) {
    add(engine, TR_FILE_READ, tr_str(path));
}

void tr_engine_request_rewind(TrEngine *engine, uint32_t frames) {
    if (engine && tr_history_is_kept(engine)) {
        requests_of(engine)->rewind_order = ++engine->requests_made;
        requests_of(engine)->rewind_frames = frames;
    }
}

void tr_requests_drop_rewind(TrEngine *engine) {
    requests_of(engine)->rewind_order = 0;
}

bool tr_requests_are_waiting(const TrEngine *engine) {
    return requests_of(engine)->served < requests_of(engine)->count;
}

const char *tr_requests_waiting(const TrEngine *engine, size_t n, TrFileAccess *access) {
    const TrRequests *requests = requests_of(engine);
    if (n >= requests->count - requests->served) {
        return NULL;
    }
    *access = requests->items[requests->served + n].access;
    return requests->items[requests->served + n].path;
}

// A level that was asked for later is no part of the save.
static bool save(TrEngine *engine, Request request) {
    TrLevelRequest level = engine->world.request;
    if (level.order > request.order) {
        engine->world.request = (TrLevelRequest){0};
    }
    bool saved = tr_files_save_game(engine, TR_FOR_GAME, request.path);
    engine->world.request = level;
    return saved;
}

// True if it replaced the game.
static bool serve_file(TrEngine *engine, Request request) {
    bool saving = request.access == TR_FILE_WRITE;
    // What the host's file holds cannot be guessed, so the prediction goes on as if nothing had been asked.
    if (!saving && tr_engine_defer(engine)) {
        return false;
    }
    bool ok = saving ? save(engine, request) : tr_files_load_game(engine, TR_FOR_GAME, request.path);
    // A copy, since a listener may save the instance before the next listener hears.
    char *cause = tr_duplicate_text(tr_engine_save_result(engine).cause);
    tr_menu_errand_end(engine, saving, request.path, ok ? NULL : cause);
    if (saving) {
        TR_ANNOUNCE(engine, TrSaveFinishedEvent, .path = request.path, .ok = ok, .cause = cause);
    } else if (!ok) {
        TR_ANNOUNCE(engine, TrLoadFailedEvent, .path = request.path, .cause = cause);
    }
    free(cause);
    return ok && !saving;
}

static uint64_t next_file_order(const TrRequests *requests) {
    return requests->served < requests->count ? requests->items[requests->served].order : UINT64_MAX;
}

static uint64_t next_order(const TrRequests *requests) {
    uint64_t file = next_file_order(requests);
    return requests->rewind_order && requests->rewind_order < file ? requests->rewind_order : file;
}

static bool serve_next(TrEngine *engine, TrRequests *requests) {
    if (next_order(requests) == next_file_order(requests)) {
        return serve_file(engine, requests->items[requests->served++]);
    }
    tr_objects_release(engine);
    bool rewound = tr_history_rewind(engine, requests->rewind_frames);
    requests->rewind_order = 0; // or a `restored` that asks for another would never end
    return rewound;
}

// Replacing the game replaces the pool, so the request for a level waits outside it.
static void serve_next_before_level(TrEngine *engine, TrRequests *requests) {
    TrWorld *world = &engine->world;
    TrLevelRequest level = world->request;
    const TrType *type = level.options ? engine->game->levels[level.level - 1].mode->options : NULL;
    void *options = type ? tr_alloc_zeroed(1, type->size) : NULL;
    if (type) {
        tr_value_assign_(type, options, level.options);
    }
    uint64_t made = engine->requests_made;
    bool replaced = serve_next(engine, requests);
    if (replaced && world->request.order <= made) {
        tr_world_open_with_(world, level.level, options);
        world->request.order = level.order;
    }
    if (type) {
        tr_value_free(type, options);
    }
    free(options);
}

static bool is_before_level(const TrEngine *engine) {
    return next_order(requests_of(engine)) < engine->world.request.order;
}

// The request for a level still stands afterwards.
static void serve_before_travel(TrEngine *engine) {
    if (is_before_level(engine)) {
        tr_frame_settle(engine);
    }
    // What a listener asks for now comes after the level, even if it asks for a level again.
    for (uint64_t level = engine->world.request.order;
         is_before_level(engine) && next_order(requests_of(engine)) < level;) {
        serve_next_before_level(engine, requests_of(engine));
    }
    tr_history_resume(engine);
}

static void drop_served(TrRequests *requests) {
    for (size_t i = 0; i < requests->served; i++) {
        free(requests->items[i].path);
    }
    requests->count -= requests->served;
    memmove(requests->items, requests->items + requests->served, requests->count * sizeof *requests->items);
    requests->served = 0;
}

void tr_requests_drop_all(TrEngine *engine) {
    requests_of(engine)->served = requests_of(engine)->count;
    drop_served(requests_of(engine));
    tr_requests_drop_rewind(engine);
}

// A level that is asked for while another opens waits for the next frame, and so does a save that is asked for after
// it.
static bool next_awaits_level(const TrEngine *engine) {
    const TrRequests *requests = requests_of(engine);
    return engine->world.request.level && !is_before_level(engine) &&
           next_order(requests) == next_file_order(requests) &&
           requests->items[requests->served].access == TR_FILE_WRITE;
}

static void serve(TrEngine *engine, bool frame_follows) {
    TrRequests *requests = requests_of(engine);
    while (next_order(requests) != UINT64_MAX && !(frame_follows && next_awaits_level(engine))) {
        if (is_before_level(engine)) {
            serve_next_before_level(engine, requests);
        } else {
            serve_next(engine, requests);
        }
    }
    drop_served(requests);
}

static void serve_due(TrEngine *engine) {
    serve(engine, true);
}

// The saves that were asked for are of the game that is about to go.
static void serve_before_host(TrEngine *engine) {
    TrRequests *requests = requests_of(engine);
    while (tr_engine_world(engine) && requests->served < requests->count &&
           requests->items[requests->served].access == TR_FILE_WRITE) {
        serve_file(engine, requests->items[requests->served++]);
    }
    drop_served(requests);
}

// Whether any code that could ask for a save runs while a world is taken apart, or after that.
static bool has_last_words(const TrEngine *engine) {
    const TrModule *module = &engine->game->module;
    bool found = ((const TrGameInstanceVTable *)(const void *)engine->instance->tr_class->vtable)->shutdown;
    for (uint32_t i = 0; i < module->class_count && !found; i++) {
        const TrClass *type = module->classes[i];
        found = type->vtable->end_play || type->listener_count ||
                (type->root == TR_ROOT_ACTOR && ((const TrActorVTable *)(const void *)type->vtable)->overlap_end);
    }
    for (size_t i = 0; i < engine->events.count && !found; i++) {
        found = engine->events.audiences[i].hosts.count;
    }
    return found;
}

// A save that is asked for from now on is of the world as it is here.
static void serve_last(TrEngine *engine) {
    serve(engine, false);
    if (has_last_words(engine)) {
        tr_snapshot_write(requests_of(engine)->last_world = tr_snapshot_create(engine));
    }
}

static void write_last_saves(TrEngine *engine) {
    TrRequests *requests = requests_of(engine);
    bool is_back = false;
    for (; requests->served < requests->count; requests->served++) {
        if (requests->items[requests->served].access != TR_FILE_WRITE) {
            continue;
        }
        if (requests->last_world && !is_back) {
            bool spoiled = engine->state.spoiled;
            tr_snapshot_put_back(requests->last_world, 0);
            engine->state.spoiled = spoiled;
            is_back = true;
        }
        save(engine, requests->items[requests->served]);
    }
    if (is_back) {
        tr_restore_clear(engine);
    }
    tr_snapshot_destroy(requests->last_world);
    drop_served(requests);
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    tr_requests_drop_rewind(engine);
}

const TrSystem tr_requests_system = {
    .name = "requests",
    .size = sizeof(TrRequests),
    .started = serve_due,
    .after_frame = serve_due,
    .stopping = serve_last,
    .stopped = write_last_saves,
    .before_travel = serve_before_travel,
    .rebuild = rebuild,
    .replacing = serve_before_host,
    .replaced = tr_requests_drop_rewind,
};
