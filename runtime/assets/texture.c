// The decoder of images that are loaded as textures.
#include "assets/decoders.h"
#include "assets/image.h"

// A model's images are left as they are: modelling programs ignore a photograph's orientation, and an opaque material
// shows the colour of clear pixels.
static void *decode(const TrAssetFile *file, TrString *cause) {
    TrImageData *image = tr_image_decode(file->bytes, file->size, cause);
    if (image) {
        tr_image_turn_upright(image, file->bytes, file->size);
        tr_image_color_clear_pixels(image);
    }
    return image;
}

static void release(void *data) {
    tr_image_release(data);
}

const TrDecoder tr_image_decoder = {.decode = decode, .release = release};
