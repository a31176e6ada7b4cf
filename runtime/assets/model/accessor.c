// Reads any glTF accessor as finite floats. Indices lose nothing, since the limits on a model keep them small.
#include "assets/model/gltf.h"

#include <string.h>

typedef struct Format {
    uint32_t component, size, width;
    bool normalized;
} Format;

static uint32_t component_size(uint32_t component) {
    switch (component) {
    case TR_GLTF_BYTE:
    case TR_GLTF_UNSIGNED_BYTE:
        return 1;
    case TR_GLTF_SHORT:
    case TR_GLTF_UNSIGNED_SHORT:
        return 2;
    case TR_GLTF_UNSIGNED_INT:
    case TR_GLTF_FLOAT:
        return 4;
    default:
        return 0;
    }
}

static uint32_t type_width(const char *type) {
    static const char *const names[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    for (uint32_t width = 1; width < TR_COUNT_OF(names); width++) {
        if (names[width] && strcmp(names[width], type) == 0) {
            return width;
        }
    }
    return 0;
}

static Format format_of(TrGltf *gltf, const json_t *object, uint32_t width) {
    uint32_t component = tr_gltf_whole(gltf, object, "componentType", 0);
    return (Format){component, component_size(component), width, json_is_true(json_object_get(object, "normalized"))};
}

static double decode(const uint8_t *bytes, Format format) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < format.size; i++) {
        bits |= (uint32_t)bytes[i] << (8 * i);
    }
    if (format.component == TR_GLTF_FLOAT) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    double range = (double)((uint64_t)1 << (8 * format.size)), value = bits;
    if (format.component == TR_GLTF_BYTE || format.component == TR_GLTF_SHORT) {
        value -= value >= range / 2 ? range : 0;
        range /= 2;
    }
    return format.normalized ? fmax(value / (range - 1), -1) : value;
}

// Where `count` elements lie, for anything with a "bufferView" and a "byteOffset". NULL after a fault.
static const uint8_t *locate(TrGltf *gltf, int at, const json_t *source, Format format, uint32_t count,
                             size_t *stride) {
    const json_t *index = json_object_get(source, "bufferView");
    TrGltfBytes bytes = tr_gltf_view(gltf, index);
    const json_t *view = tr_gltf_item(gltf, "bufferViews", tr_gltf_index(gltf, index, "bufferViews"));
    uint64_t element = (uint64_t)format.size * format.width, offset = tr_gltf_whole(gltf, source, "byteOffset", 0);
    *stride = tr_gltf_whole(gltf, view, "byteStride", 0);
    *stride = *stride ? *stride : (size_t)element;
    if (!element || !count || *stride < element || offset + (uint64_t)(count - 1) * *stride + element > bytes.size) {
        tr_gltf_fail(gltf, "accessors[%d] does not lie within its buffer view", at);
    }
    return gltf->failed ? NULL : bytes.start + offset;
}

static void decode_element(TrGltf *gltf, int at, const uint8_t *bytes, Format format, float *values) {
    for (uint32_t i = 0; i < format.width; i++) {
        values[i] = (float)decode(bytes + i * format.size, format);
        if (!isfinite(values[i])) {
            tr_gltf_fail(gltf, "accessors[%d] holds a number that is not finite", at);
        }
    }
}

static void apply_sparse(TrGltf *gltf, int at, const json_t *sparse, Format format, TrGltfNumbers numbers) {
    uint32_t count = tr_gltf_whole(gltf, sparse, "count", 0);
    const json_t *places = json_object_get(sparse, "indices");
    Format place_format = format_of(gltf, places, 1);
    size_t place_stride, value_stride;
    const uint8_t *place_bytes = locate(gltf, at, places, place_format, count, &place_stride);
    const uint8_t *value_bytes = locate(gltf, at, json_object_get(sparse, "values"), format, count, &value_stride);
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        double place = decode(place_bytes + i * place_stride, place_format);
        if (count <= numbers.count && place >= 0 && place < numbers.count) {
            decode_element(gltf, at, value_bytes + i * value_stride, format,
                           numbers.values + (size_t)place * format.width);
        } else {
            tr_gltf_fail(gltf, "accessors[%d] has a sparse index out of range", at);
        }
    }
}

TrGltfNumbers tr_gltf_read(TrGltf *gltf, const json_t *index, const char *role, uint32_t least_width,
                           uint32_t most_width) {
    int at = tr_gltf_index(gltf, index, "accessors");
    const json_t *accessor = tr_gltf_item(gltf, "accessors", at);
    Format format = format_of(gltf, accessor, type_width(tr_gltf_text(accessor, "type", "")));
    uint32_t count = tr_gltf_whole(gltf, accessor, "count", 0);
    if (!index) {
        tr_gltf_fail(gltf, "\"%s\" is missing", role);
    } else if (!count || !format.size || format.width < least_width || format.width > most_width) {
        tr_gltf_fail(gltf, "accessors[%d] is empty, or of the wrong type for \"%s\"", at, role);
    }
    size_t stride = 0;
    const uint8_t *bytes =
        json_object_get(accessor, "bufferView") ? locate(gltf, at, accessor, format, count, &stride) : NULL;
    size_t total = count > TR_GLTF_MAX_NUMBERS ? SIZE_MAX : (size_t)count * format.width;
    if (!tr_gltf_spend(gltf, &gltf->numbers, total, TR_GLTF_MAX_NUMBERS, "numbers in its accessors")) {
        return (TrGltfNumbers){0};
    }
    TrGltfNumbers numbers = {tr_gltf_scratch(gltf, total, sizeof(float)), count, format.width};
    for (size_t i = 0; bytes && i < count; i++) {
        decode_element(gltf, at, bytes + i * stride, format, numbers.values + i * format.width);
    }
    if (json_object_get(accessor, "sparse")) {
        apply_sparse(gltf, at, json_object_get(accessor, "sparse"), format, numbers);
    }
    return gltf->failed ? (TrGltfNumbers){0} : numbers;
}
