// The decoder of each kind of file. One that the build leaves out is all zeros.
#ifndef TR_ASSETS_DECODERS_H
#define TR_ASSETS_DECODERS_H

#include "content/asset_data.h"

extern const TrDecoder tr_font_decoder;
extern const TrDecoder tr_image_decoder;
extern const TrDecoder tr_model_decoder;
extern const TrDecoder tr_sound_decoder;

// DejaVu Sans, which the build embeds.
extern const unsigned char tr_builtin_font_bytes[];
extern const size_t tr_builtin_font_size;

#endif
