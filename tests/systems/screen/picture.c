#include "picture.h"

#include "platform/offscreen.h"

#include <stdio.h>
#include <stdlib.h>

static TrRenderer *renderer;
static TrImage image;

uint32_t shoot_at_size(int width, int height) {
    char why[256] = "";
    free(image.pixels);
    image = (TrImage){.width = width, .height = height};
    tr_renderer_forget_assets(renderer);
    if (!tr_capture(renderer, stage.engine, &image, why, sizeof why)) {
        fail_msg("%s", why);
    }
    unsigned (*get_error)(void) = (unsigned (*)(void))tr_offscreen_gl_function("glGetError");
    assert_int_equal(get_error(), 0);
    return tr_renderer_stats(renderer).draw_calls;
}

uint32_t shoot(void) {
    return shoot_at_size(200, 100);
}

uint32_t pixel(int x, int y) {
    const uint8_t *at = &image.pixels[((image.height - 1 - y) * image.width + x) * TR_IMAGE_CHANNELS];
    assert_int_equal(at[3], 255);
    return (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]);
}

bool is_near(uint32_t actual, uint32_t expected) {
    bool near = true;
    for (int shift = 0; shift < 24; shift += 8) {
        near &= abs((int)(actual >> shift & 255) - (int)(expected >> shift & 255)) <= 3;
    }
    return near;
}

Ink ink(void) {
    Ink found = {0};
    vec2s low = tr_vec2((float)image.width, (float)image.height);
    vec2s high = glms_vec2_zero();
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            uint32_t red = pixel(x, y) >> 16;
            if (red > 3) {
                found.area += (float)red / 255;
                found.solid += red > 251;
                found.partial += red <= 251;
                low = glms_vec2_minv(low, tr_vec2((float)x, (float)y));
                high = glms_vec2_maxv(high, tr_vec2((float)x + 1, (float)y + 1));
            }
        }
    }
    found.bounds = tr_rect(low.x, low.y, high.x - low.x, high.y - low.y);
    return found;
}

int main(int argc, char **argv) {
    char why[1024];
    TrOffscreen *offscreen = tr_offscreen_open(why, sizeof why);
    renderer = offscreen ? tr_renderer_create(tr_offscreen_gl_function, why, sizeof why) : NULL;
    if (!renderer) {
        puts(why);
        return 1;
    }
    int failures = run_all_tests(argc, argv);
    free(image.pixels);
    tr_renderer_destroy(renderer);
    tr_offscreen_close(offscreen);
    return failures > 0;
}
