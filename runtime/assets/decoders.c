#include "assets/decoders.h"

#include "assets/root.h"

#include <troupe/engine.h>

const TrDecoders tr_decoders_ = {
    .find_root = tr_find_asset_root,
    .font = &tr_font_decoder,
    .builtin_font = tr_builtin_font_bytes,
    .builtin_font_size = &tr_builtin_font_size,
    .image = &tr_image_decoder,
    .model = &tr_model_decoder,
    .sound = &tr_sound_decoder,
};
