#include "walkers.h"

#include <math.h>

// A cell is 4 units square, and there is about one for each walker. All have landed after WARM_FRAMES.
enum { CELL = 4, SPEED = 4, WARM_FRAMES = 24 };

static struct {
    int cells;
    bool is_mesh;
    float *positions;
    uint32_t *indices;
    float (*starts)[3];
} scene;

static void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block) {
        bench_fail("out of memory", "the walkers' scene");
    }
    return block;
}

static float ground_height(float x, float z) {
    if (scene.is_mesh) {
        return 0.5F * sinf(x * 0.4F) * cosf(z * 0.3F);
    }
    return ((int)(x / CELL) * 7 + (int)(z / CELL) * 13) % 3 == 0 ? 0.2F : 0;
}

static void lay_boxes(void) {
    for (int row = 0; row < scene.cells; row++) {
        for (int column = 0; column < scene.cells; column++) {
            float x = CELL * ((float)column + 0.5F), z = CELL * ((float)row + 0.5F);
            side_add_box((const float[3]){x, ground_height(x, z) - 0.5F, z}, (const float[3]){CELL, 1, CELL});
        }
    }
}

static void lay_mesh(void) {
    uint32_t row = CELL * (uint32_t)scene.cells + 1, index_count = 0;
    scene.positions = allocate((size_t)row * row, 3 * sizeof(float));
    scene.indices = allocate((size_t)row * row, 6 * sizeof(uint32_t));
    for (uint32_t i = 0; i < row * row; i++) {
        uint32_t x = i % row, z = i / row;
        const float position[] = {(float)x, ground_height((float)x, (float)z), (float)z};
        memcpy(scene.positions + 3 * (size_t)i, position, sizeof position);
        if (x + 1 < row && z + 1 < row) {
            const uint32_t corners[] = {i, i + row, i + 1, i + 1, i + row, i + row + 1};
            memcpy(scene.indices + index_count, corners, sizeof corners);
            index_count += 6;
        }
    }
    side_add_mesh(scene.positions, row * row, scene.indices, index_count);
}

static void drop_walkers(int count) {
    BenchRandom random = {2463534242U};
    scene.starts = allocate((size_t)count, sizeof *scene.starts);
    for (int i = 0; i < count; i++) {
        float angle = bench_between(&random, 0, 6.2831853F), *start = scene.starts[i];
        start[0] = bench_between(&random, CELL, CELL * (float)(scene.cells - 1));
        start[1] = 1.45F;
        start[2] = bench_between(&random, CELL, CELL * (float)(scene.cells - 1));
        side_add_walker(start, (const float[3]){SPEED * cosf(angle), 0, SPEED * sinf(angle)});
    }
}

void walkers_steer(const float position[3], float heading[3]) {
    for (int i = 0; i < 3; i += 2) {
        if (heading[i] < 0 ? position[i] < 3 : position[i] > CELL * (float)scene.cells - 3) {
            heading[i] = -heading[i];
        }
    }
}

// In thousandths of a unit. A walker that is stuck, has sunk or still floats adds little or nothing.
static uint64_t distance_walked_on_the_ground(int count) {
    double distance = 0;
    for (int i = 0; i < count; i++) {
        float at[3];
        side_position(i, at);
        float feet = at[1] - WALKER_TRUNK / 2 - WALKER_RADIUS;
        if (fabsf(feet - ground_height(at[0], at[2])) < WALKER_STEP_HEIGHT) {
            distance += hypotf(at[0] - scene.starts[i][0], at[2] - scene.starts[i][2]);
        }
    }
    return (uint64_t)(distance * 1000);
}

int walkers_main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    scene.is_mesh = bench_is(args, "mesh") || bench_is(args, "mesh-other");
    if (!scene.is_mesh && !bench_is(args, "boxes") && !bench_is(args, "boxes-other")) {
        bench_fail("unknown workload", args.workload);
    }
    scene.cells = (int)ceilf(sqrtf(fmaxf((float)args.size, 100))) + 2;
    side_open(strstr(args.workload, "-other") != NULL);
    (scene.is_mesh ? lay_mesh : lay_boxes)();
    side_frame(NULL); // the level has loaded
    drop_walkers(args.size);
    for (int i = 0; i < WARM_FRAMES; i++) {
        side_frame(NULL);
    }
    uint64_t checksum = distance_walked_on_the_ground(args.size);
    bench_report(bench_round(side_frame, NULL) / 1e6, checksum, NULL);
    return 0;
}
