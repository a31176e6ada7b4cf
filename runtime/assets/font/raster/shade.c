#include "assets/font/raster/shade.h"

#include <troupe/maths.h>

enum { TEXT_COLOR = 0xffff, MAX_STOPS = 256, ALPHA = 3 };

static TrShade shade_of(const TrFont *font, uint32_t palette_index, double opacity, uint32_t ink) {
    hb_color_t color = HB_COLOR(ink & 255, ink >> 8 & 255, ink >> 16 & 255, 255);
    if (palette_index != TEXT_COLOR) {
        (void)hb_ot_color_palette_get_colors(font->face, 0, palette_index, &(unsigned){1}, &color);
    }
    float alpha = (float)hb_color_get_alpha(color) / 255 * glm_clamp_zo((float)opacity);
    return (TrShade){{(float)hb_color_get_red(color) / 255 * alpha, (float)hb_color_get_green(color) / 255 * alpha,
                      (float)hb_color_get_blue(color) / 255 * alpha, alpha}};
}

TrShader tr_shader_of_color(const TrFont *font, uint32_t palette_index, double alpha, uint32_t ink) {
    TrShader shader = {.format = TR_PAINT_SOLID};
    TR_PUSH(shader.stops, (TrShadeStop){0, shade_of(font, palette_index, alpha, ink)});
    return shader;
}

TrShader tr_shader_of_paint(const TrFont *font, TrFontBytes paint, uint32_t ink) {
    uint32_t format = tr_paint_format(paint);
    if (format == TR_PAINT_SOLID) {
        return tr_shader_of_color(font, tr_font_u16(paint, 1), tr_paint_fraction(paint, 3), ink);
    }
    TrFontBytes line = tr_paint_follow(paint, 1);
    TrShader shader = {.format = format, .extend = tr_font_u8(line, 0)};
    for (size_t i = 0; i < TR_COUNT_OF(shader.numbers); i++) {
        shader.numbers[i] = tr_font_s16(paint, 4 + 2 * i);
    }
    size_t stop_size = format == tr_font_u8(paint, 0) ? 6 : 10; // a variable one's are longer
    for (size_t n = 0, at = 3; n < tr_font_u16(line, 1) && n < MAX_STOPS; n++, at += stop_size) {
        TrShadeStop stop = {tr_paint_fraction(line, at),
                            shade_of(font, tr_font_u16(line, at + 2), tr_paint_fraction(line, at + 4), ink)};
        TR_PUSH(shader.stops, stop);
        for (size_t i = n; i > 0 && shader.stops.items[i - 1].offset > stop.offset; i--) {
            shader.stops.items[i] = shader.stops.items[i - 1];
            shader.stops.items[i - 1] = stop;
        }
    }
    return shader;
}

// Each gives how far along its colours a point lies, from its own first point; not finite where it paints nothing.
// This has three points. The colour is the same along the line from the first to the third.
static double along_linear(const double *n, double x, double y) {
    double normal_x = n[5] - n[1];
    double normal_y = n[0] - n[4];
    return (x * normal_x + y * normal_y) / ((n[2] - n[0]) * normal_x + (n[3] - n[1]) * normal_y);
}

// This has two circles. Of those that run from one to the other and on, it takes the last through the point.
static double along_radial(const double *n, double x, double y) {
    double dx = n[3] - n[0];
    double dy = n[4] - n[1];
    double r0 = n[2];
    double dr = n[5] - r0;
    double a = dx * dx + dy * dy - dr * dr;
    double b = x * dx + y * dy + r0 * dr;
    double c = x * x + y * y - r0 * r0;
    double root = sqrt(b * b - a * c);
    double one = a == 0 ? c / (2 * b) : (b + root) / a;
    double other = a == 0 ? one : (b - root) / a;
    return fmax(r0 + one * dr >= 0 ? one : NAN, r0 + other * dr >= 0 ? other : NAN);
}

// This has a centre and two angles, each stored as half turns less one, with 14 bits of fraction.
static double along_sweep(const double *n, double x, double y) {
    double angle = atan2(y, x) / GLM_PI;
    return ((angle < 0 ? angle + 1 : angle - 1) * 16384 - n[2]) / (n[3] - n[2]);
}

static double along(const TrShader *shader, double x, double y) {
    const double *n = shader->numbers;
    switch (shader->format) {
    case TR_PAINT_LINEAR:
        return along_linear(n, x - n[0], y - n[1]);
    case TR_PAINT_RADIAL:
        return along_radial(n, x - n[0], y - n[1]);
    case TR_PAINT_SWEEP:
        return along_sweep(n, x - n[0], y - n[1]);
    default:
        return 0;
    }
}

TrShade tr_shader_at(const TrShader *shader, double x, double y) {
    double offset = along(shader, x, y);
    if (!shader->stops.count || !isfinite(offset)) {
        return (TrShade){0};
    }
    const TrShadeStop *stop = shader->stops.items;
    const TrShadeStop *last = stop + shader->stops.count - 1;
    double span = last->offset - stop->offset;
    if (shader->extend != FT_COLR_PAINT_EXTEND_PAD && span > 0) {
        double laps = (offset - stop->offset) / span;
        bool repeats = shader->extend == FT_COLR_PAINT_EXTEND_REPEAT;
        offset = stop->offset + span * (repeats ? laps - floor(laps) : fabs(laps - 2 * round(laps / 2)));
    }
    while (stop < last && stop[1].offset <= offset) {
        stop++;
    }
    TrShade shade = stop->shade;
    for (int i = 0; i < 4 && stop < last && offset > stop->offset; i++) {
        shade.parts[i] = glm_lerp(shade.parts[i], stop[1].shade.parts[i],
                                  (float)((offset - stop->offset) / (stop[1].offset - stop->offset)));
    }
    return shade;
}

static float hard_light(float source, float backdrop) {
    return source <= 0.5F ? 2 * source * backdrop : 1 - 2 * (1 - source) * (1 - backdrop);
}

static float soft_light(float source, float backdrop) {
    float lit = backdrop <= 0.25F ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : sqrtf(backdrop);
    return backdrop + (2 * source - 1) * (source <= 0.5F ? backdrop * (1 - backdrop) : lit - backdrop);
}

// Of straight colours. The four modes that mix hues give the source.
static float blend(FT_Composite_Mode mode, float source, float backdrop) {
    switch (mode) {
    case FT_COLR_COMPOSITE_SCREEN:
        return source + backdrop - source * backdrop;
    case FT_COLR_COMPOSITE_OVERLAY:
        return hard_light(backdrop, source); // NOLINT(readability-suspicious-call-argument)
    case FT_COLR_COMPOSITE_DARKEN:
        return fminf(source, backdrop);
    case FT_COLR_COMPOSITE_LIGHTEN:
        return fmaxf(source, backdrop);
    case FT_COLR_COMPOSITE_COLOR_DODGE:
        return fminf(backdrop / fmaxf(1 - source, 1e-6F), 1);
    case FT_COLR_COMPOSITE_COLOR_BURN:
        return 1 - fminf((1 - backdrop) / fmaxf(source, 1e-6F), 1);
    case FT_COLR_COMPOSITE_HARD_LIGHT:
        return hard_light(source, backdrop);
    case FT_COLR_COMPOSITE_SOFT_LIGHT:
        return soft_light(source, backdrop);
    case FT_COLR_COMPOSITE_DIFFERENCE:
        return fabsf(source - backdrop);
    case FT_COLR_COMPOSITE_EXCLUSION:
        return source + backdrop - 2 * source * backdrop;
    case FT_COLR_COMPOSITE_MULTIPLY:
        return source * backdrop;
    default:
        return source;
    }
}

TrShade tr_shade_compose(FT_Composite_Mode mode, TrShade source, TrShade backdrop) {
    float s = source.parts[ALPHA];
    float b = backdrop.parts[ALPHA];
    // How much of the source and of the backdrop each of Porter and Duff's modes keeps, in FreeType's order.
    const float kept[][2] = {{0, 0},     {1, 0},     {0, 1},     {1, 1 - s}, {1 - b, 1},     {b, 0}, {0, s},
                             {1 - b, 0}, {0, 1 - s}, {b, 1 - s}, {1 - b, s}, {1 - b, 1 - s}, {1, 1}};
    bool blends = mode > FT_COLR_COMPOSITE_PLUS;
    const float *shares = kept[blends ? FT_COLR_COMPOSITE_XOR : mode];
    TrShade result;
    for (int i = 0; i < 4; i++) {
        float part = source.parts[i] * shares[0] + backdrop.parts[i] * shares[1];
        if (blends && s * b > 0) {
            part += s * b * (i == ALPHA ? 1 : blend(mode, source.parts[i] / s, backdrop.parts[i] / b));
        }
        result.parts[i] = fminf(fmaxf(part, 0), 1);
    }
    return result;
}
