// Any bytes are either refused with a reason, or play until they end or differ.
#include "target.h"

#include "state/replay/recording.h"
#include "zoo.gen.h"

#include <string.h>

enum { MAX_FRAMES = 32 };

static void ignore_error(const TrError *error, void *user) {
    (void)error, (void)user;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t *sealed = malloc(size ? size : 1);
    REQUIRE(sealed);
    memcpy(sealed, bytes, size);
    tr_replay_seal(sealed, size);
    TrEngine *engine = tr_engine_create(&zoo_game, .on_error = ignore_error);
    bool started = tr_replay_start(engine, "input", sealed, size);
    free(sealed);
    REQUIRE(started || tr_engine_replay_status(engine).cause[0] || tr_engine_error(engine));
    for (int frame = 0; frame < MAX_FRAMES && tr_engine_replay_status(engine).replaying; frame++) {
        tr_engine_replay_frame(engine);
    }
    TrReplayStatus status = tr_engine_replay_status(engine);
    REQUIRE(status.frame <= status.frame_count);
    REQUIRE(!status.differs || status.cause[0]);
    tr_engine_destroy(engine);
    return 0;
}
