#include "session.h"

#include "platform/offscreen.h"
#include "render/capture.h"

#include <malloc.h>
#include <stdlib.h>

static size_t heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// Each lap is three level changes, with a picture of each level if there is a renderer.
static void tour(TrEngine *engine, TrRenderer *renderer, int laps) {
    const TrLevel levels[] = {LEVEL_MATCH, LEVEL_RESULTS, LEVEL_TITLE};
    for (int change = 0; change < 3 * laps; change++) {
        tr_world_open(tr_engine_world(engine), levels[change % 3]);
        advance(engine, 2);
        assert_int_equal(level_of(engine), levels[change % 3]);
        TrImage image = {.width = 32, .height = 18};
        char why[256] = "";
        assert_true(!renderer || tr_capture(renderer, engine, &image, why, sizeof why));
        free(image.pixels);
    }
}

TEST(the_engines_own_memory_is_flat_after_200_level_changes) {
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);
    tour(engine, NULL, 10);
    size_t heap = heap_in_use();
    tour(engine, NULL, 67);
    size_t later = heap_in_use();
    print_message("Heap: %zu, then %zu.\n", heap, later);
    assert_in_range(later, 1, heap + 4096); // blocks are rounded up by varying amounts
    tr_engine_destroy(engine);
}

TEST(memory_and_gl_objects_are_flat_after_200_level_changes) {
    char why[1024] = "";
    TrOffscreen *offscreen = tr_offscreen_open(why, sizeof why);
    TrRenderer *renderer = offscreen ? tr_renderer_create(tr_offscreen_gl_function, why, sizeof why) : NULL;
    if (!renderer) {
        fail_msg("%s", why);
    }
    TrEngine *engine = open_arena(LEVEL_TITLE, 1);

    tour(engine, renderer, 5); // until the driver has compiled its shaders
    size_t objects = tr_renderer_gl_objects(renderer);
    size_t heap = heap_in_use();
    tour(engine, renderer, 67);
    print_message("GL objects: %zu, then %zu. Heap: %zu, then %zu.\n", objects, tr_renderer_gl_objects(renderer), heap,
                  heap_in_use());
    assert_true(objects > 0);
    assert_int_equal(tr_renderer_gl_objects(renderer), objects);
    assert_in_range(heap_in_use(), 1, heap + (size_t)4 * 1024 * 1024); // the driver's share wavers by a megabyte or two

    tr_engine_destroy(engine);
    tr_renderer_destroy(renderer);
    tr_offscreen_close(offscreen);
}
