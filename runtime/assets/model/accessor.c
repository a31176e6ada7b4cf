// Reads any accessor as finite floats. Indices lose nothing, since the limits on a model keep them small.
#include "assets/model/gltf.h"

#include <string.h>

TrGltfNumbers tr_gltf_new_numbers(TrGltf *gltf, size_t count, uint32_t width) {
    size_t total = count > TR_GLTF_MAX_NUMBERS ? SIZE_MAX : count * width;
    if (!tr_gltf_spend(gltf, &gltf->numbers, total, TR_GLTF_MAX_NUMBERS, "numbers in its accessors")) {
        return (TrGltfNumbers){0};
    }
    float *values = tr_alloc_zeroed(total + 1, sizeof *values);
    TR_PUSH(gltf->transient, values);
    return (TrGltfNumbers){values, (uint32_t)count, width};
}

void tr_gltf_forget_numbers(TrGltf *gltf) {
    while (gltf->transient.count) {
        free(gltf->transient.items[--gltf->transient.count]);
    }
}

// cgltf reads components where they lie, so those that are not aligned are given to it as a copy.
static void unpack(cgltf_accessor dense, const uint8_t *first, TrGltfNumbers numbers) {
    size_t element = cgltf_calc_size(dense.type, dense.component_type);
    uint8_t *copy = NULL;
    if (((uintptr_t)first | dense.stride) % cgltf_component_size(dense.component_type)) {
        copy = tr_alloc(dense.count * element);
        for (size_t i = 0; i < dense.count; i++) {
            memcpy(copy + i * element, first + i * dense.stride, element);
        }
        dense.stride = element;
    }
    cgltf_buffer_view view = {.data = copy ? copy : (void *)first};
    dense.buffer_view = &view;
    dense.offset = 0;
    cgltf_accessor_unpack_floats(&dense, numbers.values, (size_t)numbers.count * numbers.width);
    free(copy);
}

// Validated when it is used, as a view is. `at` is the accessor that it is, or is a part of.
static TrGltfNumbers read_dense(TrGltf *gltf, size_t at, cgltf_accessor dense) {
    size_t element = cgltf_calc_size(dense.type, dense.component_type);
    dense.is_sparse = false;
    dense.stride = dense.stride ? dense.stride : element;
    TrGltfBytes bytes = dense.buffer_view ? tr_gltf_view(gltf, dense.buffer_view) : (TrGltfBytes){0};
    // The sum is taken in 64 bits first, since cgltf's could wrap.
    if (dense.buffer_view && (!dense.count || dense.stride < element ||
                              (uint64_t)(dense.count - 1) * dense.stride + dense.offset > bytes.size ||
                              cgltf_validate(&(cgltf_data){.accessors = &dense, .accessors_count = 1}))) {
        tr_gltf_fail(gltf, "accessors[%zu] does not lie within its buffer view", at);
    }
    TrGltfNumbers numbers = tr_gltf_new_numbers(gltf, dense.count, (uint32_t)cgltf_num_components(dense.type));
    if (numbers.count && bytes.start) {
        unpack(dense, bytes.start + dense.offset, numbers);
    }
    bool is_float = dense.component_type == cgltf_component_type_r_32f;
    for (size_t i = 0; (is_float || dense.normalized) && i < (size_t)numbers.count * numbers.width; i++) {
        if (!isfinite(numbers.values[i])) {
            tr_gltf_fail(gltf, "accessors[%zu] holds a number that is not finite", at);
        } else if (!is_float && numbers.values[i] < -1) {
            numbers.values[i] = -1;
        }
    }
    return numbers;
}

// cgltf 1.14 would step through the new values by the stride of the old.
static void apply_sparse(TrGltf *gltf, size_t at, const cgltf_accessor *accessor, TrGltfNumbers numbers) {
    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    cgltf_accessor part = {.component_type = sparse->indices_component_type,
                           .type = cgltf_type_scalar,
                           .count = sparse->count,
                           .buffer_view = sparse->indices_buffer_view,
                           .offset = sparse->indices_byte_offset};
    TrGltfNumbers places = read_dense(gltf, at, part);
    part = (cgltf_accessor){.component_type = accessor->component_type,
                            .normalized = accessor->normalized,
                            .type = accessor->type,
                            .count = sparse->count,
                            .buffer_view = sparse->values_buffer_view,
                            .offset = sparse->values_byte_offset};
    TrGltfNumbers values = read_dense(gltf, at, part);
    for (size_t i = 0; i < places.count && !gltf->failed; i++) {
        double place = places.values[i];
        if (places.count <= numbers.count && place >= 0 && place < numbers.count) {
            memcpy(numbers.values + (size_t)place * numbers.width, values.values + i * numbers.width,
                   numbers.width * sizeof(float));
        } else {
            tr_gltf_fail(gltf, "accessors[%zu] has a sparse index out of range", at);
        }
    }
}

TrGltfNumbers tr_gltf_read(TrGltf *gltf, const cgltf_accessor *accessor, const char *role, uint32_t least_width,
                           uint32_t most_width) {
    if (!accessor) {
        tr_gltf_fail(gltf, "\"%s\" is missing", role);
        return (TrGltfNumbers){0};
    }
    size_t at = cgltf_accessor_index(gltf->data, accessor), width = cgltf_num_components(accessor->type);
    if (!accessor->count || !accessor->component_type || !accessor->type || accessor->type == cgltf_type_mat2 ||
        width < least_width || width > most_width) {
        tr_gltf_fail(gltf, "accessors[%zu] is empty, or of the wrong type for \"%s\"", at, role);
    }
    TrGltfNumbers numbers = read_dense(gltf, at, *accessor);
    if (accessor->is_sparse && !gltf->failed) {
        apply_sparse(gltf, at, accessor, numbers);
    }
    return gltf->failed ? (TrGltfNumbers){0} : numbers;
}

const cgltf_attribute *tr_gltf_find_attribute(const cgltf_attribute *attributes, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(attributes[i].name, name) == 0) {
            return &attributes[i];
        }
    }
    return NULL;
}
