// Blurs an equirectangular picture into the light that surfaces get from it. It is done here and not on the GPU, since
// ES 3.0 cannot draw into floats.
#ifndef TR_RENDER_ENVIRONMENT_PANORAMA_H
#define TR_RENDER_ENVIRONMENT_PANORAMA_H

#include "content/asset_data.h"

#include <troupe/maths.h>

// How many times the square of the roughness doubles from each mipmap of mirrored light to the next.
#define TR_SPREAD_DOUBLINGS 1.35F

// The widths of the mipmaps that are blurred. For wider ones, being shrunk is blur enough.
enum { TR_PANORAMA_WIDEST_BLURRED = 128, TR_PANORAMA_NARROWEST = 32 };

// Linear light, from the top row down. Each function gives new texels, which the caller frees.
typedef struct TrPanorama {
    uint32_t width, height; // a power of two, and half of it
    vec3s *texels;
} TrPanorama;

TrPanorama tr_panorama_of(const TrImageData *image);
TrPanorama tr_panorama_halved(const TrPanorama *panorama);

// As a surface mirrors it whose roughness is the root of `spread`. At 1 that is also what a matt one scatters.
TrPanorama tr_panorama_blurred(const TrPanorama *panorama, float spread);

#endif
