// Pictures in memory and in files. They are drawn into a framebuffer of their own, so a window plays no part.
#ifndef TR_RENDER_CAPTURE_H
#define TR_RENDER_CAPTURE_H

#include "renderer.h"

enum { TR_IMAGE_CHANNELS = 4 };

typedef struct TrImage {
    int width, height;
    uint8_t *pixels; // sRGB and alpha, from the bottom row up; the caller frees them
} TrImage;

// Draws a picture of the image's size and sets its pixels. False if the driver cannot hold one of that size.
bool tr_capture(TrRenderer *renderer, const TrEngine *engine, TrImage *image, char *why, size_t why_size);

bool tr_image_write_png(const TrImage *image, const char *path, char *why, size_t why_size);

#endif
