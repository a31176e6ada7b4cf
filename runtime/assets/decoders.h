// Some are defined only in a build that has the part named beside them.
#ifndef TR_ASSETS_DECODERS_H
#define TR_ASSETS_DECODERS_H

#include "content/asset_data.h"

extern const TrDecoder tr_font_decoder;
extern const TrDecoder tr_image_decoder; // TROUPE_GRAPHICS
extern const TrDecoder tr_model_decoder; // TROUPE_MODELS
extern const TrDecoder tr_sound_decoder; // TROUPE_SOUND

// DejaVu Sans, which the build embeds.
extern const unsigned char tr_builtin_font_bytes[];
extern const size_t tr_builtin_font_size;

#endif
