// Pictures of the stage, drawn with no display.
#ifndef PICTURE_H
#define PICTURE_H

#include "render/capture.h"
#include "stage.h"

// Each takes a picture, checks that OpenGL reported no error, and gives the draw calls that it took.
uint32_t shoot(void);
uint32_t shoot_at_size(int width, int height);

// 0xRRGGBB, counted from the top left.
uint32_t pixel(int x, int y);

// Each channel may be off by 3.
bool is_near(uint32_t actual, uint32_t expected);
#define assert_pixel(x, y, expected) \
    assert_int_equal(is_near(pixel(x, y), expected) ? (expected) : pixel(x, y), expected)

// What the red channel shows.
typedef struct Ink {
    TrRect bounds;
    float area;
    int solid, partial; // pixels
} Ink;

Ink ink(void);

#endif
