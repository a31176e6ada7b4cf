// The marks that take many quads. `to_pixels` leads from the mark's own space to the picture.
#ifndef TR_RENDER_SCREEN_MARKS_H
#define TR_RENDER_SCREEN_MARKS_H

#include "render/screen/screen_pass.h"

void tr_screen_add_polygon(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels);
void tr_screen_add_text(TrScreenPass *pass, const TrMark *mark, TrAffine to_pixels);

// Whether its axes lie along the picture's.
static inline bool tr_affine_is_upright(TrAffine affine) {
    return fabsf(affine.x.y) + fabsf(affine.y.x) < 1e-5F * (fabsf(affine.x.x) + fabsf(affine.y.y));
}

#endif
