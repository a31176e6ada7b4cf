// Any bytes are either refused, touching nothing, or become a game that runs, and that saves and loads as itself.
#include "target.h"

#include "state/save/save.h"
#include "world/engine.h"
#include "zoo.gen.h"

enum { FRAMES = 3 };

static void ignore_error(const TrError *error, void *user) {
    (void)error, (void)user;
}

static bool load(TrEngine *engine, const void *text, size_t size, TrSaveScope scope) {
    TrString cause = {0}, notes = {0};
    engine->busy = true;
    bool loaded =
        tr_save_read(engine, text, size, (TrLoadOptions){.scope = scope, .ignore_checksum = true}, &cause, &notes);
    engine->busy = false;
    REQUIRE(loaded || tr_str(cause)[0]);
    tr_string_free(&cause);
    tr_string_free(&notes);
    return loaded;
}

static void check_round_trip(TrEngine *engine) {
    TrString cause = {0};
    size_t size = 0;
    char *text = tr_save_write(engine, TR_SAVE_GAME, &size, &cause);
    uint64_t hash = tr_engine_hash(engine);
    REQUIRE(text && load(engine, text, size, TR_SAVE_GAME));
    REQUIRE(tr_engine_hash(engine) == hash);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    TrEngine *engine = tr_engine_create(&zoo_game, .on_error = ignore_error);
    REQUIRE(tr_engine_initialize(engine));
    uint64_t hash = tr_engine_hash(engine);
    if (load(engine, bytes, size, TR_SAVE_GAME) || load(engine, bytes, size, TR_SAVE_INSTANCE)) {
        // A frame may fail, as it would if game code had written such values.
        tr_engine_advance(engine, FRAMES);
        if (tr_engine_world(engine)) {
            check_round_trip(engine);
        }
    } else {
        REQUIRE(tr_engine_hash(engine) == hash);
        REQUIRE(tr_engine_advance(engine, 1));
    }
    tr_engine_destroy(engine);
    return 0;
}
