// A build without sound decodes no sounds.
#include "assets/decoders.h"

const TrDecoder tr_sound_decoder = {0};
