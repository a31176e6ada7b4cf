// A build without graphics decodes no textures.
#include "assets/decoders.h"

const TrDecoder tr_image_decoder = {0};
