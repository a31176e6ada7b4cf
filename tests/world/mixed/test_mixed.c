// MIXED_SEEDS says how many seeds to try, and MIXED_FIRST_SEED where to start.
#include "trials.h"

#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
size_t __sanitizer_get_current_allocated_bytes(void);

static size_t bytes_in_use(void) {
    return __sanitizer_get_current_allocated_bytes();
}
#else
#include <malloc.h>

static size_t bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#endif

uint64_t setting(const char *name, uint64_t usual) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

TEST(every_way_back_to_a_state_gives_the_same_game) {
    enum { ROUNDS = 2, MOST_BYTES = 16 << 20 };
    uint64_t first = setting("MIXED_FIRST_SEED", 1), count = setting("MIXED_SEEDS", 2);
    size_t before = bytes_in_use();
    for (uint64_t seed = first; seed < first + count; seed++) {
        Host host = host_open(seed);
        for (int round = 0; round < ROUNDS; round++) {
            host_run_trials(&host);
            assert_in_range(bytes_in_use(), 1, before + MOST_BYTES);
        }
        host_close(&host);
    }
}

// Its snapshots each grow to the largest state that they have held, which takes many laps to settle.
static void drop_history(TrEngine *engine) {
    tr_engine_keep_history(engine, 0);
    assert_true(tr_engine_advance(engine, 1));
    tr_engine_keep_history(engine, HISTORY);
}

// The same play, again and again in one engine, so whatever goes on growing is a leak.
TEST(memory_is_flat) {
    enum { WARM_LAPS = 2, LAPS = 4, SLACK = 16 << 10 };
    Host host = host_open(setting("MIXED_FIRST_SEED", 1));
    TrSnapshot *start = tr_snapshot_create(host.engine);
    assert_true(tr_snapshot_take(start));
    const Host at_start = host;
    size_t warm = 0;
    for (int lap = 1; lap <= LAPS; lap++) {
        host = at_start;
        assert_true(tr_snapshot_restore(start) && tr_snapshot_take(host.keepsake));
        host.after_keepsake = (Stretch){{tr_engine_hash(host.engine)}, 0};
        host_run_trials(&host);
        drop_history(host.engine);
        warm = lap <= WARM_LAPS ? bytes_in_use() : warm;
    }
    assert_in_range(bytes_in_use(), 1, warm + SLACK);
    tr_snapshot_destroy(start);
    host_close(&host);
}
