// A build without models decodes no models.
#include "assets/decoders.h"

const TrDecoder tr_model_decoder = {0};
