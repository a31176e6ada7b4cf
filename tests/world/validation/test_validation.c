// Each case damages one cache in a child process, which the right validator must then end.
#include "yard.gen.h"

#include "support/test.h"
#include "systems/collision/collision.h"
#include "systems/input/system.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void Deed(TrEngine *engine);

static void harm_nothing(TrEngine *engine) {
}

static void miscount_pages(TrEngine *engine) {
    engine->store.pool.page_count++;
}

static void spare_a_slot_in_use(TrEngine *engine) {
    uint64_t handle = tr_ref_handle_(tr_as(TrObject, engine->world.actors.rows.items[0]));
    TR_PUSH(engine->store.spare_slots, tr_handle_slot(handle));
}

static void lose_a_summary(TrEngine *engine) {
    engine->world.actors.by_class[tr_class(Crate)->index].top[0] = 0;
}

static void put_an_actor_in_the_wrong_class(TrEngine *engine) {
    tr_bitset_add(&engine->world.actors.by_class[tr_class(Crate)->index], 2);
}

static void fill_a_seat_with_nobody(TrEngine *engine) {
    engine->world.state.seats[TR_MAX_SEATS - 1] = 9;
}

static void leak_a_timer_slot(TrEngine *engine) {
    TR_PUSH(engine->world.timers.entries, (TrTimerEntry){0});
}

static void keep_a_press(TrEngine *engine) {
    tr_input_of(engine)->frame->buttons_pressed = 1;
}

static void miscount_a_layer(TrEngine *engine) {
    tr_collision_of(&engine->world)->index.layers[TR_INDEX_LAYERS - 1].live++;
}

static void miscount_bodies(TrEngine *engine) {
    tr_collision_of(&engine->world)->body_count++;
}

static void step(TrEngine *engine) {
    tr_engine_advance(engine, 1);
}

static void go_back(TrEngine *engine) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    tr_snapshot_take(snapshot);
    tr_snapshot_restore(snapshot);
}

// `file` is where the check that fails lies, or NULL if none may.
static void expect(Deed *harm, Deed *then, const char *file) {
    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (!child) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        dup2(ends[1], STDERR_FILENO);
        TrEngine *engine = tr_engine_create(&yard_game);
        if (!tr_engine_initialize(engine)) {
            _exit(1);
        }
        step(engine);
        harm(engine);
        then(engine);
        _exit(0);
    }
    close(ends[1]);
    char said[4096] = "";
    size_t length = 0;
    for (ssize_t count; (count = read(ends[0], said + length, sizeof said - 1 - length)) > 0;) {
        length += (size_t)count;
    }
    close(ends[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    if (!file) {
        assert_string_equal(said, "");
        assert_int_equal(status, 0);
    } else if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT || !strstr(said, file)) {
        fail_msg("expected a failed check in %s, but the status is %d after \"%s\"", file, status, said);
    }
}

TEST(a_damaged_cache_is_found_after_a_frame) {
    expect(harm_nothing, step, NULL);
    expect(miscount_pages, step, "object/validate.c");
    expect(spare_a_slot_in_use, step, "object/validate.c");
    expect(lose_a_summary, step, "base/validate.c");
    expect(put_an_actor_in_the_wrong_class, step, "world/validate.c");
    expect(fill_a_seat_with_nobody, step, "world/validate.c");
    expect(leak_a_timer_slot, step, "world/validate.c");
    expect(keep_a_press, step, "input/validate.c");
    expect(miscount_a_layer, step, "geometry/validate.c");
    expect(miscount_bodies, step, "collision/validate.c");
}

TEST(a_damaged_cache_is_found_after_a_restore) {
    expect(harm_nothing, go_back, NULL);
    expect(put_an_actor_in_the_wrong_class, go_back, "world/validate.c");
}
