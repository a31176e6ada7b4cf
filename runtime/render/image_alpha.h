// What an image's alpha is used for, which decides how it is drawn.
#ifndef TR_RENDER_IMAGE_ALPHA_H
#define TR_RENDER_IMAGE_ALPHA_H

#include "content/asset_data.h"

typedef enum TrImageAlpha {
    TR_ALPHA_OPAQUE,
    TR_ALPHA_CUTOUT,      // solid or clear, but for a thin smoothed rim
    TR_ALPHA_MIXED,       // solid in places, and translucent in others
    TR_ALPHA_TRANSLUCENT, // solid nowhere
} TrImageAlpha;

// An alpha within these of 0 and of 255 counts as clear, and as solid.
enum { TR_CLEAR_ALPHA = 4, TR_SOLID_ALPHA = 251 };

TrImageAlpha tr_image_alpha(const TrImageData *image);

#endif
