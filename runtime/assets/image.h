// Pictures, for textures and for the images in a model. Needs TROUPE_GRAPHICS or TROUPE_MODELS.
#ifndef TR_ASSETS_IMAGE_H
#define TR_ASSETS_IMAGE_H

#include "content/asset_data.h"

enum { TR_IMAGE_SIDE_LIMIT = 8192 };

// NULL, with the cause, if the bytes are not a valid image.
TrImageData *tr_image_decode(const uint8_t *bytes, size_t size, TrString *cause);

// Turns or mirrors the image as the file that it was decoded from says it is to be shown.
void tr_image_turn_upright(TrImageData *image, const uint8_t *bytes, size_t size);

// Smoothing mixes in the colour of clear pixels, which painting programs leave black, and so would draw a dark rim
// around every cut-out. This gives each the colour of the nearest pixel that shows.
void tr_image_color_clear_pixels(TrImageData *image);

// Takes NULL too.
void tr_image_release(TrImageData *image);

#endif
