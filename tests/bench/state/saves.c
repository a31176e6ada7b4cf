// A save of actors that each have a mesh and a collider. The checksum is the hash of the world that was made or loaded.
//
// WORKLOAD is `save` or `load` for a time, `save-size` for the file, `save-memory` for the higher peak of a process
// that saves and one that loads, or `world-memory` for the peak of one that does neither.
#include "game.h"
#include "saves.gen.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <troupe/save.h>
#include <unistd.h>

static char path[4096];

static TrEngine *make_world(int count) {
    TrEngine *engine = bench_start(&saves_game);
    BenchRandom random = {2463534242U};
    for (int i = 0; i < count; i++) {
        Prop *prop = tr_world_spawn(tr_engine_world(engine), Prop);
        prop->transform.position = bench_vector(&random, 0, 1000);
        prop->velocity = bench_vector(&random, -3, 3);
    }
    bench_frame(engine);
    return engine;
}

static double milliseconds_to(bool (*use)(TrEngine *, const char *), TrEngine *engine) {
    double start = bench_now_ns();
    if (!use(engine, path)) {
        remove(path);
        bench_fail(path, tr_engine_save_result(engine).cause);
    }
    return (bench_now_ns() - start) / 1e6;
}

static double peak_mebibytes(int whose) {
    struct rusage usage;
    getrusage(whose, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static double file_mebibytes(void) {
    struct stat file;
    if (stat(path, &file) != 0) {
        bench_fail("there is no save", path);
    }
    return (double)file.st_size / (1 << 20);
}

// So that the load starts with a fresh heap, as a game's does.
static void save_in_another_process(int count) {
    pid_t child = fork();
    if (child == 0) {
        milliseconds_to(tr_engine_save, make_world(count));
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
        bench_fail("could not save", path);
    }
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    snprintf(path, sizeof path, "%s-%ld.save", argv[0], (long)getpid());
    TrEngine *engine = NULL;
    double value = 0;
    if (bench_is(args, "save") || bench_is(args, "save-size")) {
        engine = make_world(args.size);
        double ms = milliseconds_to(tr_engine_save, engine);
        value = bench_is(args, "save") ? ms : file_mebibytes();
    } else if (bench_is(args, "load") || bench_is(args, "save-memory")) {
        save_in_another_process(args.size);
        engine = tr_engine_create(&saves_game);
        double ms = milliseconds_to(tr_engine_load, engine);
        value = bench_is(args, "load") ? ms : fmax(peak_mebibytes(RUSAGE_SELF), peak_mebibytes(RUSAGE_CHILDREN));
    } else if (bench_is(args, "world-memory")) {
        engine = make_world(args.size);
        value = peak_mebibytes(RUSAGE_SELF);
    } else {
        bench_fail("unknown workload", args.workload);
    }
    remove(path);
    bench_report(value, tr_engine_hash(engine), NULL);
    return 0;
}
