// The bytes that a document names: data URIs, the files beside it, and views of them, which meshopt may have packed.
#include "assets/model/gltf.h"

#include <meshoptimizer.h>
#include <string.h>

static TrGltfBytes decode_data_uri(TrGltf *gltf, const char *uri) {
    const char *text = strstr(uri, ";base64,");
    if (!text) {
        tr_gltf_fail(gltf, "its data URI is not base64");
        return (TrGltfBytes){0};
    }
    text += strlen(";base64,");
    size_t digits = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    size_t size = digits / 4 * 3 + digits % 4 * 3 / 4;
    cgltf_options options = {.memory = gltf->data->memory};
    void *bytes = NULL;
    if ((text[digits] && text[digits] != '=') ||
        cgltf_load_buffer_base64(&options, size, text, &bytes) != cgltf_result_success) {
        tr_gltf_fail(gltf, "its data URI is damaged, at character %zu", (size_t)(text - uri) + digits);
        return (TrGltfBytes){0};
    }
    TR_PUSH(gltf->scratch, bytes);
    return (TrGltfBytes){bytes, size};
}

static TrGltfBytes read_file(TrGltf *gltf, const char *uri) {
    TrString cause = {0};
    size_t size = 0;
    char *path = tr_duplicate_text(uri);
    if (!strstr(path, "%00")) {
        cgltf_decode_uri(path);
    }
    uint8_t *bytes = gltf->file->read_beside(gltf->file, path, &size, &cause);
    if (bytes) {
        TR_PUSH(gltf->scratch, bytes);
    } else {
        tr_gltf_fail(gltf, "\"%s\": %s", uri, tr_str(cause));
    }
    free(path);
    tr_string_free(&cause);
    return (TrGltfBytes){bytes, bytes ? size : 0};
}

TrGltfBytes tr_gltf_fetch(TrGltf *gltf, const char *uri) {
    uri = tr_gltf_text(gltf, uri);
    TrGltfBytes bytes = strncmp(uri, "data:", 5) == 0 ? decode_data_uri(gltf, uri) : read_file(gltf, uri);
    tr_gltf_spend(gltf, &gltf->bytes, bytes.size, TR_GLTF_MAX_BYTES, "bytes of buffers and images");
    return bytes;
}

// A buffer that only stands in for packed views need not be there.
static bool *find_stand_ins(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    bool *stands_in = tr_gltf_scratch(gltf, data->buffers_count, sizeof *stands_in);
    for (size_t i = 0; i < data->buffer_views_count; i++) {
        stands_in[data->buffer_views[i].buffer - data->buffers] |= data->buffer_views[i].has_meshopt_compression != 0;
    }
    for (size_t i = 0; i < data->buffer_views_count; i++) {
        const cgltf_buffer_view *view = &data->buffer_views[i];
        const cgltf_buffer *read = view->has_meshopt_compression ? view->meshopt_compression.buffer : view->buffer;
        stands_in[read - data->buffers] = false;
    }
    return stands_in;
}

void tr_gltf_read_buffers(TrGltf *gltf) {
    const bool *stands_in = find_stand_ins(gltf);
    for (size_t i = 0; i < gltf->data->buffers_count && !gltf->failed; i++) {
        cgltf_buffer *buffer = &gltf->data->buffers[i];
        if (stands_in[i]) {
            continue;
        }
        tr_gltf_enter(gltf, "buffers", i);
        TrGltfBytes bytes = buffer->uri ? tr_gltf_fetch(gltf, buffer->uri) : i == 0 ? gltf->binary : (TrGltfBytes){0};
        if (bytes.size < buffer->size) {
            tr_gltf_fail(gltf, "it is cut short: it has %zu bytes of %zu", bytes.size, buffer->size);
        }
        buffer->data = (void *)bytes.start;
    }
}

static bool unpack(const cgltf_meshopt_compression *packed, void *into) {
    const unsigned char *bytes = (const unsigned char *)packed->buffer->data + packed->offset;
    int (*decode)(void *, size_t, size_t, const unsigned char *, size_t) =
        packed->mode == cgltf_meshopt_compression_mode_attributes  ? meshopt_decodeVertexBuffer
        : packed->mode == cgltf_meshopt_compression_mode_triangles ? meshopt_decodeIndexBuffer
                                                                   : meshopt_decodeIndexSequence;
    if (decode(into, packed->count, packed->stride, bytes, packed->size) != 0) {
        return false;
    }
    if (packed->filter == cgltf_meshopt_compression_filter_octahedral) {
        meshopt_decodeFilterOct(into, packed->count, packed->stride);
    } else if (packed->filter == cgltf_meshopt_compression_filter_quaternion) {
        meshopt_decodeFilterQuat(into, packed->count, packed->stride);
    } else if (packed->filter == cgltf_meshopt_compression_filter_exponential) {
        meshopt_decodeFilterExp(into, packed->count, packed->stride);
    }
    return true;
}

// Each view is validated when it is used, so that a fault has a place, and one that nothing uses does no harm.
TrGltfBytes tr_gltf_view(TrGltf *gltf, cgltf_buffer_view *view) {
    if (!view) {
        tr_gltf_fail(gltf, "\"bufferView\" is missing");
        return (TrGltfBytes){0};
    }
    size_t at = cgltf_buffer_view_index(gltf->data, view);
    const cgltf_meshopt_compression *packed = &view->meshopt_compression;
    cgltf_result result = cgltf_validate(&(cgltf_data){.buffer_views = view, .buffer_views_count = 1});
    if (!view->size || result == cgltf_result_data_too_short) {
        tr_gltf_fail(gltf, "bufferViews[%zu] does not lie within a buffer", at);
    } else if (view->has_meshopt_compression && !view->data &&
               tr_gltf_spend(gltf, &gltf->bytes, view->size, TR_GLTF_MAX_BYTES, "bytes of buffers and images")) {
        view->data = tr_alloc(view->size); // cgltf frees it
        if (result != cgltf_result_success || !packed->size || (uint64_t)packed->count * packed->stride != view->size ||
            !unpack(packed, view->data)) {
            tr_gltf_fail(gltf, "bufferViews[%zu] holds meshopt data that is damaged, or of a later version", at);
            free(view->data);
            view->data = NULL;
        }
    }
    return gltf->failed ? (TrGltfBytes){0} : (TrGltfBytes){cgltf_buffer_view_data(view), view->size};
}
