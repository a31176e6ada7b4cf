#include "render/environment/panorama.h"

#include "base/memory.h"
#include "render/finite.h"

enum { WIDEST = 1024, CHANNELS = 4 };

static const float MAX_RADIANCE = 1e9F;
static const float LOBE_REACH = 4.5F; // in spreads; a twentieth of what a surface mirrors comes from farther out

static TrPanorama blank(uint32_t width) {
    return (TrPanorama){width, width / 2, tr_alloc_zeroed((size_t)width * (width / 2), sizeof(vec3s))};
}

typedef struct Span {
    size_t first, end;
} Span;

// The pixels, of `pixels` in all, that lie in one of `texels` equal parts. There is at least one.
static Span span_of(size_t texel, size_t texels, size_t pixels) {
    Span span = {texel * pixels / texels, (texel + 1) * pixels / texels};
    span.end += span.end == span.first;
    return span;
}

static vec3s mean_light(const TrImageData *image, Span across, Span down, const float *linear) {
    vec3s sum = glms_vec3_zero();
    for (size_t y = down.first; y < down.end; y++) {
        for (size_t at = y * image->width + across.first; at < y * image->width + across.end; at++) {
            for (size_t i = 0; i < 3; i++) {
                sum.raw[i] += image->radiance ? tr_limit(image->radiance[3 * at + i], MAX_RADIANCE)
                                              : linear[image->pixels[CHANNELS * at + i]];
            }
        }
    }
    return glms_vec3_divs(sum, (float)((across.end - across.first) * (down.end - down.first)));
}

TrPanorama tr_panorama_of(const TrImageData *image) {
    float linear[UINT8_MAX + 1];
    for (uint32_t i = 0; i <= UINT8_MAX; i++) {
        linear[i] = tr_color_linear(tr_rgb(i)).z;
    }
    uint32_t width = 2 * TR_PANORAMA_WIDEST_BLURRED;
    while (width < WIDEST && 2 * width <= image->width) {
        width *= 2;
    }
    TrPanorama result = blank(width);
    for (size_t y = 0; y < result.height; y++) {
        Span down = span_of(y, result.height, image->height);
        for (size_t x = 0; x < width; x++) {
            result.texels[y * width + x] = mean_light(image, span_of(x, width, image->width), down, linear);
        }
    }
    return result;
}

// From straight up.
static float angle_of_row(const TrPanorama *panorama, size_t y) {
    return GLM_PIf * ((float)y + 0.5F) / (float)panorama->height;
}

TrPanorama tr_panorama_halved(const TrPanorama *panorama) {
    TrPanorama result = blank(panorama->width / 2);
    for (size_t y = 0; y < result.height; y++) {
        const vec3s *upper = &panorama->texels[2 * y * panorama->width], *lower = upper + panorama->width;
        float upper_area = sinf(angle_of_row(panorama, 2 * y)), lower_area = sinf(angle_of_row(panorama, 2 * y + 1));
        for (size_t x = 0; x < result.width; x++) {
            vec3s mean = glms_vec3_lerp(glms_vec3_center(upper[2 * x], upper[2 * x + 1]),
                                        glms_vec3_center(lower[2 * x], lower[2 * x + 1]),
                                        lower_area / (upper_area + lower_area));
            result.texels[y * result.width + x] = mean;
        }
    }
    return result;
}

// GGX's weight for light at this cosine from the mirror direction, seen head on. It is brought smoothly to 0 at its
// reach, so that a sun leaves no rim.
static float lobe(float cosine, float spread) {
    if (cosine <= 0) {
        return 0;
    }
    float tangent_squared = (1 - cosine) / (1 + cosine); // of half the angle
    float out = tangent_squared / (spread * spread), reached = out / (LOBE_REACH * LOBE_REACH);
    float peak = (1 + tangent_squared) / (1 + out);
    return reached < 1 ? cosine * peak * peak * (1 - reached * reached) : 0;
}

// Adds a row of `count` numbers, turned round by `shift` of them.
static void add_turned(float *restrict sums, const float *restrict row, size_t count, size_t shift, float weight) {
    for (size_t i = 0; i < count - shift; i++) {
        sums[i] += weight * row[i + shift];
    }
    for (size_t i = 0; i < shift; i++) {
        sums[count - shift + i] += weight * row[i];
    }
}

// The weights are the same all along a row, so each is worked out once.
static void blur_row(const TrPanorama *panorama, float angle, float spread, vec3s *row) {
    const size_t width = panorama->width;
    float total = 0;
    for (size_t y = 0; y < panorama->height; y++) {
        float area = sinf(angle_of_row(panorama, y));
        float along = cosf(angle) * cosf(angle_of_row(panorama, y)), across = sinf(angle) * area;
        for (size_t shift = 0; lobe(along + across, spread) > 0 && shift < width; shift++) {
            float weight = area * lobe(along + across * cosf(2 * GLM_PIf * (float)shift / (float)width), spread);
            if (weight > 0) {
                add_turned((float *)row, (const float *)&panorama->texels[y * width], 3 * width, 3 * shift, weight);
                total += weight;
            }
        }
    }
    for (size_t x = 0; x < width; x++) {
        row[x] = glms_vec3_divs(row[x], total);
    }
}

TrPanorama tr_panorama_blurred(const TrPanorama *panorama, float spread) {
    TrPanorama result = blank(panorama->width);
    for (size_t y = 0; y < result.height; y++) {
        // The end rows are taken at the poles themselves, so that nothing is pinched there.
        float angle = y == 0 ? 0 : y + 1 == result.height ? GLM_PIf : angle_of_row(panorama, y);
        blur_row(panorama, angle, spread, &result.texels[y * result.width]);
    }
    return result;
}
