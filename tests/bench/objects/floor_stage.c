// The floor: a flat array of the actors' data, doing the same arithmetic in no particular order.
#include "measure.h"
#include "stage.h"

typedef struct Row {
    float position[3], rotation[4], scale[3], velocity[3];
    int32_t count;
    float elapsed;
    int32_t health, maximum;
    uint8_t kind;
    bool red, marked;
} Row;

typedef struct Numbers {
    uint32_t *items;
    uint32_t count;
} Numbers;

// The workloads refill every row that they empty before the next frame, and never destroy a rare actor.
struct Stage {
    Row *rows;
    uint32_t count, capacity;
    Numbers empty, marked, bosses;
    bool ticks;
};

static void *resize(void *block, size_t bytes) {
    void *resized = realloc(block, bytes);
    if (!resized) {
        bench_fail("out of memory", "the rows");
    }
    return resized;
}

static uint32_t add_row(Stage *stage) {
    if (stage->count == stage->capacity) {
        stage->capacity = stage->capacity * 2 + 1024;
        stage->rows = resize(stage->rows, stage->capacity * sizeof(Row));
        Numbers *lists[] = {&stage->empty, &stage->marked, &stage->bosses};
        for (int i = 0; i < 3; i++) {
            lists[i]->items = resize(lists[i]->items, stage->capacity * sizeof(uint32_t));
        }
    }
    return stage->count++;
}

Stage *stage_create(void) {
    static Stage stage;
    return &stage;
}

Handle stage_spawn(Stage *stage, const Birth *birth) {
    uint32_t number = stage->empty.count ? stage->empty.items[--stage->empty.count] : add_row(stage);
    stage->rows[number] = (Row){.rotation = {0, 0, 0, 1},
                                .scale = {1, 1, 1},
                                .velocity = {birth->velocity[0], birth->velocity[1], birth->velocity[2]},
                                .health = birth->health,
                                .maximum = 100,
                                .kind = (uint8_t)birth->kind,
                                .red = birth->red,
                                .marked = birth->marked};
    if (birth->marked) {
        stage->marked.items[stage->marked.count++] = number;
    }
    if (birth->kind == KIND_BOSS) {
        stage->bosses.items[stage->bosses.count++] = number;
    }
    stage->ticks = birth->kind != KIND_PROP;
    return (Handle){.number = number};
}

void stage_destroy(Stage *stage, Handle actor) {
    stage->empty.items[stage->empty.count++] = actor.number;
}

void stage_frame(Stage *stage) {
    if (!stage->ticks) {
        return;
    }
    for (Row *row = stage->rows, *end = row + stage->count; row < end; row++) {
        for (int axis = 0; axis < 3; axis++) {
            row->position[axis] += row->velocity[axis] * STAGE_STEP;
        }
        row->count++;
        row->elapsed += STAGE_STEP;
    }
}

uint32_t stage_sum_stats(Stage *stage, const Handle *actors, int count) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += stage->rows[actors[i].number].health;
    }
    return sum;
}

static uint32_t sum_health(const Stage *stage, Numbers numbers) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < numbers.count; i++) {
        sum += stage->rows[numbers.items[i]].health;
    }
    return sum;
}

uint32_t stage_sum_marked(Stage *stage) {
    return sum_health(stage, stage->marked);
}

uint32_t stage_sum_bosses(Stage *stage) {
    return sum_health(stage, stage->bosses);
}

uint32_t stage_checksum(Stage *stage) {
    uint32_t sum = 0;
    for (const Row *row = stage->rows; row < stage->rows + stage->count; row++) {
        sum += stage_digest(row->position, row->count, row->elapsed, row->health);
    }
    return sum;
}
