// What each side of the object workloads provides: a world of actors, written in that side's own way.
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define STAGE_STEP (1.0F / 64)

enum { KIND_COUNT = 32 };

// Costs nothing, but stops the compiler from merging the ticks of the classes, as it could not in a real game.
#define STAGE_DISTINCT(kind) __asm__ volatile("" : : "i"(kind))

typedef struct Birth {
    int kind;
    bool red; // or else blue
    int32_t health;
    float velocity[3];
} Birth;

typedef union Handle {
    void *pointer;
    uint32_t number;
} Handle;

typedef struct Stage Stage;

Stage *stage_create(void);
Handle stage_spawn(Stage *stage, const Birth *birth);
void stage_destroy(Stage *stage, Handle actor);
void stage_frame(Stage *stage);

// The sum of the health of these actors, found by the type of its component.
uint32_t stage_sum_stats(Stage *stage, const Handle *actors, int count);

// The sum of stage_digest over the live actors.
uint32_t stage_checksum(Stage *stage);

static inline uint32_t stage_digest(const float position[3], int32_t count, float elapsed, int32_t health) {
    const float exact[] = {position[0], position[1], position[2], elapsed, (float)count};
    uint32_t digest = (uint32_t)health;
    for (int i = 0; i < 5; i++) {
        digest = (digest ^ (uint32_t)(int32_t)(exact[i] * 1024)) * 2654435761U;
    }
    return digest;
}

#ifdef __cplusplus
}
#endif

#endif
