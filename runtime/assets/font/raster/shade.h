// The colours of a painted glyph: plain, in gradients, and mixed.
#ifndef TR_ASSETS_FONT_RASTER_SHADE_H
#define TR_ASSETS_FONT_RASTER_SHADE_H

#include "assets/font/raster/paint.h"

#include FT_COLOR_H

// sRGB times alpha, and alpha, from 0 to 1.
typedef struct TrShade {
    float parts[4];
} TrShade;

typedef struct TrShadeStop {
    double offset;
    TrShade shade;
} TrShadeStop;

// A solid colour or a gradient. Free `stops.items`.
typedef struct TrShader {
    uint32_t format, extend;
    double numbers[6];           // that place a gradient, in the order of its format
    TR_ARRAY(TrShadeStop) stops; // in order
} TrShader;

// `ink` is the text's colour.
TrShader tr_shader_of_paint(const TrFont *font, TrFontBytes paint, uint32_t ink);
TrShader tr_shader_of_color(const TrFont *font, uint32_t palette_index, double alpha, uint32_t ink);

// At a point in the font's units.
TrShade tr_shader_at(const TrShader *shader, double x, double y);

// FreeType numbers the modes as fonts do.
TrShade tr_shade_compose(FT_Composite_Mode mode, TrShade source, TrShade backdrop);

#endif
