// What every benchmark program shares, in C and in C++: its arguments, the clock, random numbers and its report.
//
// `PROGRAM WORKLOAD SIZE [CLASSES]` sets up, warms up, measures one round and prints one line of JSON.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <inttypes.h>
#include <malloc.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define BENCH_ROUND_NS 1e8

typedef struct BenchArgs {
    const char *workload;
    int size;
    int classes; // 0 when not given
} BenchArgs;

static inline void bench_fail(const char *problem, const char *detail) {
    fprintf(stderr, "%s: %s\n", problem, detail);
    exit(2);
}

static inline int bench_parse_count(const char *text) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    if (*end != '\0' || count < 1 || count > INT32_MAX) {
        bench_fail("expected a count above 0", text);
    }
    return (int)count;
}

static inline BenchArgs bench_args(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        bench_fail("usage", "PROGRAM WORKLOAD SIZE [CLASSES]");
    }
    BenchArgs args = {argv[1], bench_parse_count(argv[2]), argc == 4 ? bench_parse_count(argv[3]) : 0};
    return args;
}

static inline bool bench_is(BenchArgs args, const char *workload) {
    return strcmp(args.workload, workload) == 0;
}

// This thread's CPU time. A reading is a system call, so it belongs around microseconds of work at the least.
static inline double bench_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

// Calls `pass` for one round, and at least once, and returns the mean nanoseconds of a call. A faster side makes more
// passes, so take the checksum before this, after a fixed warm-up.
static inline double bench_round(void (*pass)(void *), void *state) {
    double start = bench_now_ns();
    double spent = 0;
    int64_t passes = 0;
    while (spent < BENCH_ROUND_NS) {
        int64_t batch = passes / 4 + 1;
        for (int64_t i = 0; i < batch; i++) {
            pass(state);
        }
        passes += batch;
        spent = bench_now_ns() - start;
    }
    return spent / (double)passes;
}

// The same for a pass that needs `prepare` before each call, which is not timed.
static inline double bench_round_after(void (*prepare)(void *), void (*pass)(void *), void *state) {
    double end = bench_now_ns() + 2 * BENCH_ROUND_NS;
    double spent = 0;
    int64_t passes = 0;
    for (double now = 0; now < end && spent < BENCH_ROUND_NS; passes++) {
        prepare(state);
        double start = bench_now_ns();
        pass(state);
        now = bench_now_ns();
        spent += now - start;
    }
    return spent / (double)passes;
}

// Makes the compiler believe that all memory, and what `pointer` reaches, was read and written.
static inline void bench_keep(const void *pointer) {
    __asm__ volatile("" : : "r"(pointer) : "memory");
}

static inline double bench_heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

// Xorshift with 32 bits. The seed must not be 0.
typedef struct BenchRandom {
    uint32_t state;
} BenchRandom;

static inline uint32_t bench_next(BenchRandom *random) {
    random->state ^= random->state << 13;
    random->state ^= random->state >> 17;
    random->state ^= random->state << 5;
    return random->state;
}

static inline uint32_t bench_below(BenchRandom *random, uint32_t limit) {
    return (uint32_t)(((uint64_t)bench_next(random) * limit) >> 32);
}

static inline float bench_between(BenchRandom *random, float low, float high) {
    return low + (high - low) * ((float)(bench_next(random) >> 8) / 16777216.0F);
}

// Adds a value to a checksum that depends on the order.
static inline uint32_t bench_mix(uint32_t checksum, uint32_t value) {
    return checksum * 31U + value;
}

// `extra` is further members of the JSON object, such as "\"draw_calls\": 4", or NULL.
static inline void bench_report(double value, uint64_t checksum, const char *extra) {
    printf("{\"value\": %.9g, \"checksum\": \"%" PRIu64 "\"%s%s}\n", value, checksum, extra ? ", " : "",
           extra ? extra : "");
}

#endif
