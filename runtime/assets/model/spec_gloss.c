// Turns a specular-glossiness material into the metallic-roughness one that reflects the same light.
#include "assets/model/gltf.h"

enum { SRGB_STEPS = 4096 };

static const float DIELECTRIC = 0.04F; // what all that is not metal reflects

// A colour, and its alpha or its glossiness. The second of a result holds metalness and roughness.
typedef struct Pair {
    vec4s first, second;
} Pair;

typedef struct Curves {
    float to_linear[UINT8_MAX + 1];
    uint8_t to_srgb[SRGB_STEPS + 1];
} Curves;

static float brightness(vec4s color) {
    return sqrtf(0.299F * color.x * color.x + 0.587F * color.y * color.y + 0.114F * color.z * color.z);
}

// With metalness m and base colour c, diffuse light is c (1 - m) (1 - DIELECTRIC), and specular light is
// DIELECTRIC (1 - m) + c m. Taking c out leaves a quadratic in m.
static Pair convert(vec4s diffuse, vec4s specular) {
    float left = (1 - glm_max(specular.x, glm_max(specular.y, specular.z))) / (1 - DIELECTRIC);
    float shine = brightness(specular), metalness = 0;
    if (shine > DIELECTRIC) {
        float b = brightness(diffuse) * left + shine - 2 * DIELECTRIC;
        metalness = glm_clamp_zo((sqrtf(b * b + 4 * DIELECTRIC * (shine - DIELECTRIC)) - b) / (2 * DIELECTRIC));
    }
    Pair result = {diffuse, {{metalness, 1 - specular.w}}};
    for (int i = 0; i < 3; i++) {
        float as_paint = diffuse.raw[i] * left / glm_max(1 - metalness, 1e-4F);
        float as_metal = (specular.raw[i] - DIELECTRIC * (1 - metalness)) / glm_max(metalness, 1e-4F);
        result.first.raw[i] = glm_clamp_zo(glm_lerp(as_paint, as_metal, metalness * metalness));
    }
    return result;
}

static float linear_of(float srgb) {
    return srgb <= 0.04045F ? srgb / 12.92F : powf((srgb + 0.055F) / 1.055F, 2.4F);
}

static Curves *make_curves(void) {
    Curves *curves = tr_alloc(sizeof *curves);
    for (int i = 0, step = 0; i <= UINT8_MAX; i++) {
        float bound = linear_of(((float)i + 0.5F) / UINT8_MAX) * SRGB_STEPS;
        curves->to_linear[i] = linear_of((float)i / UINT8_MAX);
        while (step <= SRGB_STEPS && (i == UINT8_MAX || (float)step < bound)) {
            curves->to_srgb[step++] = (uint8_t)i;
        }
    }
    return curves;
}

static vec4s texel(const Curves *curves, const TrImageData *image, uint32_t x, uint32_t y) {
    const uint8_t *bytes = image->pixels + 4 * ((size_t)y * image->width + x);
    return tr_vec4(curves->to_linear[bytes[0]], curves->to_linear[bytes[1]], curves->to_linear[bytes[2]],
                   (float)bytes[3] / UINT8_MAX);
}

// The image, stretched to the size of `like`, at a texel of that. No image is white.
static vec4s sample(const Curves *curves, const TrImageData *image, const TrImageData *like, uint32_t x, uint32_t y) {
    if (!image) {
        return tr_vec4(1, 1, 1, 1);
    }
    if (image->width == like->width && image->height == like->height) {
        return texel(curves, image, x, y);
    }
    float u = glm_max(((float)x + 0.5F) * (float)image->width / (float)like->width - 0.5F, 0);
    float v = glm_max(((float)y + 0.5F) * (float)image->height / (float)like->height - 0.5F, 0);
    uint32_t left = (uint32_t)u, top = (uint32_t)v;
    uint32_t right = left + (left + 1 < image->width), bottom = top + (top + 1 < image->height);
    float across = u - (float)left;
    return glms_vec4_lerp(
        glms_vec4_lerp(texel(curves, image, left, top), texel(curves, image, right, top), across),
        glms_vec4_lerp(texel(curves, image, left, bottom), texel(curves, image, right, bottom), across),
        v - (float)top);
}

static uint8_t byte_of(float share) {
    return (uint8_t)(glm_clamp_zo(share) * UINT8_MAX + 0.5F);
}

static void bake(Pair factors, const TrImageData *diffuse, const TrImageData *specular, TrImageData *color,
                 TrImageData *metal_rough) {
    Curves *curves = make_curves();
    uint8_t *paint = color->pixels, *finish = metal_rough->pixels;
    for (uint32_t y = 0; y < color->height; y++) {
        for (uint32_t x = 0; x < color->width; x++, paint += 4, finish += 4) {
            Pair result = convert(glms_vec4_mul(factors.first, sample(curves, diffuse, color, x, y)),
                                  glms_vec4_mul(factors.second, sample(curves, specular, color, x, y)));
            for (int i = 0; i < 3; i++) {
                paint[i] = curves->to_srgb[(int)(result.first.raw[i] * SRGB_STEPS + 0.5F)];
            }
            paint[3] = byte_of(result.first.w);
            finish[0] = finish[3] = UINT8_MAX;
            finish[1] = byte_of(result.second.y);
            finish[2] = byte_of(result.second.x);
        }
    }
    free(curves);
}

static vec4s mean_of(const TrImageData *image) {
    Curves *curves = make_curves();
    vec4s mean = {{0}};
    // A grid of samples, so that the cost does not grow with the image.
    for (uint32_t i = 0; i < 256; i++) {
        vec4s value = texel(curves, image, i % 16 * image->width / 16, i / 16 * image->height / 16);
        mean = glms_vec4_add(mean, glms_vec4_scale(value, 1.0F / 256));
    }
    free(curves);
    return mean;
}

static bool lie_together(const TrModelTexture *a, const TrModelTexture *b) {
    return a->uv_set == b->uv_set && glms_vec3_eqv(a->to_u, b->to_u) && glms_vec3_eqv(a->to_v, b->to_v);
}

static const TrImageData *image_of(const TrGltf *gltf, const TrModelTexture *texture) {
    return texture->image == TR_MODEL_NONE ? NULL : gltf->model->images[texture->image];
}

typedef struct Size {
    uint32_t width, height;
} Size;

// Either may be NULL, but not both.
static Size baked_size(const TrImageData *diffuse, const TrImageData *specular) {
    const TrImageData *a = diffuse ? diffuse : specular, *b = specular ? specular : diffuse;
    return (Size){a->width > b->width ? a->width : b->width, a->height > b->height ? a->height : b->height};
}

// Without room, a material keeps its diffuse texture and has one finish all over.
static bool has_room_to_bake(TrGltf *gltf, Size size) {
    bool has_room = 2 * (uint64_t)size.width * size.height <= TR_GLTF_MAX_PIXELS - gltf->made_pixels;
    if (!has_room) {
        tr_gltf_omit(gltf, "the detail of specular-glossiness past the limit of %d converted pixels",
                     TR_GLTF_MAX_PIXELS);
    }
    return has_room;
}

void tr_gltf_convert_spec_gloss(TrGltf *gltf, const cgltf_pbr_specular_glossiness *source, TrGltfUvSets *uv_sets,
                                TrModelMaterial *material) {
    const float *d = source->diffuse_factor, *s = source->specular_factor;
    Pair factors = {glms_vec4_clamp(tr_vec4(d[0], d[1], d[2], d[3]), 0, 1),
                    glms_vec4_clamp(tr_vec4(s[0], s[1], s[2], source->glossiness_factor), 0, 1)};
    TrModelTexture color = tr_gltf_read_texture(gltf, &source->diffuse_texture, uv_sets);
    TrModelTexture finish = tr_gltf_read_texture(gltf, &source->specular_glossiness_texture, uv_sets);
    const TrImageData *diffuse = image_of(gltf, &color), *specular = image_of(gltf, &finish);
    bool apart = diffuse && specular && !lie_together(&color, &finish);
    if (apart) {
        tr_gltf_omit(gltf, "the detail of a specular-glossiness texture that is not laid out as the diffuse one is");
    }
    if (apart || (specular && !has_room_to_bake(gltf, baked_size(diffuse, specular)))) {
        factors.second = glms_vec4_mul(factors.second, mean_of(specular));
        specular = NULL;
    }
    Pair result = convert(factors.first, factors.second);
    finish.image = specular ? finish.image : TR_MODEL_NONE;
    // Where nothing is metal, the diffuse texture needs only a factor.
    if (specular || (diffuse && brightness(factors.second) > DIELECTRIC * 1.01F &&
                     has_room_to_bake(gltf, baked_size(diffuse, NULL)))) {
        Size size = baked_size(diffuse, specular);
        color = finish = diffuse ? color : finish;
        color.image = tr_gltf_new_image(gltf, size.width, size.height);
        finish.image = tr_gltf_new_image(gltf, size.width, size.height);
        if (!gltf->failed) {
            bake(factors, diffuse, specular, gltf->model->images[color.image], gltf->model->images[finish.image]);
        }
        result = (Pair){{{1, 1, 1, 1}}, {{1, 1}}};
    }
    if (!gltf->failed) {
        material->color = result.first;
        material->metalness = result.second.x;
        material->roughness = result.second.y;
        material->color_texture = color;
        material->metal_rough_texture = finish;
    }
}
