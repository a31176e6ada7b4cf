// What ends a process or writes to its standard error, each tried in a child.
#include "probe.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUT_OF_MEMORY_STATUS = 42 };

void tr_out_of_memory(size_t bytes) {
    _exit(OUT_OF_MEMORY_STATUS);
}

typedef struct Outcome {
    int status; // -1 if a signal ended it
    char errors[16384];
} Outcome;

static Outcome in_child(Probe *p, Action action, void *target) {
    FILE *errors = tmpfile();
    assert_non_null(errors);
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        signal(SIGSEGV, SIG_DFL); // or cmocka would catch it, and run the remaining tests here too
        dup2(fileno(errors), STDERR_FILENO);
        action(p, target);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    Outcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    assert_int_equal(fseek(errors, 0, SEEK_SET), 0);
    outcome.errors[fread(outcome.errors, 1, sizeof outcome.errors - 1, errors)] = '\0';
    fclose(errors);
    return outcome;
}

static void grow_beyond_all_memory(Probe *p, void *unused) {
    tr_list_resize(&tr_world_spawn(world_of(p), Bag)->numbers, SIZE_MAX / 2);
}

TEST(running_out_of_memory_calls_the_host_s_handler, probe) {
    Probe *p = *state;
    assert_int_equal(in_child(p, grow_beyond_all_memory, NULL).status, OUT_OF_MEMORY_STATUS);
}

static void fail_for_1000_frames(Probe *p, void *mode) {
    tr_fail((Rules *)mode, "stuck in frame %d", (int)tr_engine_frame(p->engine));
    if (tr_engine_frame(p->engine) == 1000) {
        tr_engine_quit(p->engine);
    }
}

static void run_with_the_default_handler(Probe *p, void *unused) {
    p->engine = tr_engine_create(&probe_game, .user = p);
    always(p, "mode.tick", fail_for_1000_frames, SELF);
    tr_engine_run(p->engine);
    _exit(tr_engine_frame(p->engine) != 1000);
}

TEST(the_default_error_handler_prints_and_does_not_flood, probe) {
    Probe *p = *state;
    Outcome outcome = in_child(p, run_with_the_default_handler, NULL);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.errors, "stuck in frame 1");
    int lines = 0;
    for (const char *at = outcome.errors; *at; at++) {
        lines += *at == '\n';
    }
    assert_in_range(lines, 1, 50);
}

#ifdef PROBE_SANITIZED
static void read_alive(Probe *p, void *object) {
    fprintf(stderr, "%d", ((TrObject *)object)->alive);
}

#define assert_use_is_reported(p, object) assert_contains(in_child(p, read_alive, object).errors, "AddressSanitizer")

TEST(using_a_destroyed_actor_after_its_frame_is_reported_even_once_another_has_spawned, probe) {
    Probe *p = *state;
    spawn(p, Thing, "neighbour");
    Thing *a = spawn(p, Thing, "a");
    tr_actor_destroy(a);
    assert_string_equal(in_child(p, read_alive, a).errors, "0");
    advance(p, 1);
    spawn(p, Thing, "b");
    assert_use_is_reported(p, a);
}

TEST(using_anything_else_that_has_left_the_world_is_reported, probe) {
    Probe *p = *state;
    Thing *closed = spawn(p, Thing, "a");
    Thing *unspawned = tr_world_create(world_of(p), Thing);
    Part *detached = attach_part(closed, "x");
    tr_actor_detach(closed, detached);
    advance(p, 1);
    assert_use_is_reported(p, unspawned);
    assert_use_is_reported(p, detached);
    level_other_open(world_of(p));
    advance(p, 1);
    assert_use_is_reported(p, closed);
}
#endif
