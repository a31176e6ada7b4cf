// The bytes of a glTF file: a .glb's chunks, data URIs, the files beside it, and views of them.
#include "assets/model/gltf.h"

#include <string.h>

enum { GLB_HEADER = 12, CHUNK_HEADER = 8 };

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Finds a .glb's chunks, and gives the one that holds the JSON.
static TrGltfBytes split_glb(TrGltf *gltf, TrGltfBytes file) {
    TrGltfBytes json = {0};
    if (file.size < GLB_HEADER || word_at(file.start + 8) > file.size) {
        tr_gltf_fail(gltf, "the file is cut short, at %zu bytes", file.size);
        return json;
    }
    if (word_at(file.start + 4) != 2) {
        tr_gltf_fail(gltf, "it is a .glb of version %lu, and only 2 is read", (unsigned long)word_at(file.start + 4));
    }
    size_t end = word_at(file.start + 8);
    for (size_t at = GLB_HEADER; at + CHUNK_HEADER <= end;) {
        TrGltfBytes chunk = {file.start + at + CHUNK_HEADER, word_at(file.start + at)};
        uint32_t kind = word_at(file.start + at + 4);
        if (chunk.size > end - at - CHUNK_HEADER) {
            tr_gltf_fail(gltf, "the chunk at byte %zu runs past the end of the file", at);
            break;
        }
        if (kind == TR_GLB_JSON && !json.start) {
            json = chunk;
        } else if (kind == TR_GLB_BINARY && !gltf->binary.start) {
            gltf->binary = chunk;
        }
        at += CHUNK_HEADER + chunk.size;
    }
    if (!json.start) {
        tr_gltf_fail(gltf, "the .glb has no JSON chunk");
    }
    return json;
}

static void parse(TrGltf *gltf, TrGltfBytes text) {
    if (text.size >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0) {
        text = (TrGltfBytes){text.start + 3, text.size - 3};
    }
    // Some exporters pad with zeros.
    while (text.size && !text.start[text.size - 1]) {
        text.size--;
    }
    // A parsed value takes some fifty times the room of its text.
    size_t separators = 0, values = 0;
    for (size_t i = 0; i < text.size; i++) {
        separators += text.start[i] == ',' || text.start[i] == '[' || text.start[i] == '{';
    }
    if (!tr_gltf_spend(gltf, &values, separators, TR_GLTF_MAX_JSON_VALUES, "JSON values")) {
        return;
    }
    json_error_t error;
    gltf->root = json_loadb(text.size ? (const char *)text.start : "", text.size, JSON_DECODE_INT_AS_REAL, &error);
    if (!gltf->root) {
        // The message quotes the file, which may hold any bytes.
        for (char *c = error.text; *c; c++) {
            *c = *c >= ' ' && *c <= '~' ? *c : '?';
        }
        tr_gltf_fail(gltf, "it is not glTF, or is damaged: line %d, column %d: %s", error.line, error.column,
                     error.text);
    } else if (strncmp(tr_gltf_text(json_object_get(gltf->root, "asset"), "version", ""), "2.", 2) != 0) {
        tr_gltf_fail(gltf, "it is not glTF 2: \"asset\" does not give that version");
    }
}

static void check_extensions(TrGltf *gltf) {
    // An extension that only refines shading or adds lights can be ignored.
    static const char *const understood[] = {"KHR_materials_", "KHR_mesh_quantization", "KHR_texture_transform",
                                             "KHR_lights_punctual"};
    const json_t *required = tr_gltf_list(gltf, gltf->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        bool known = false;
        for (size_t k = 0; name && k < TR_COUNT_OF(understood); k++) {
            known |= strncmp(name, understood[k], strlen(understood[k])) == 0;
        }
        if (!known) {
            tr_gltf_fail(gltf, "it needs the extension \"%.80s\", which is not supported; export it without",
                         tr_str(name));
        }
    }
}

static int digit_value(const char *digits, char c) {
    const char *found = c ? strchr(digits, c) : NULL;
    return found ? (int)(found - digits) : -1;
}

static TrGltfBytes decode_data_uri(TrGltf *gltf, const char *uri) {
    const char *text = strstr(uri, ";base64,");
    if (!text) {
        tr_gltf_fail(gltf, "its data URI is not base64");
        return (TrGltfBytes){0};
    }
    text += strlen(";base64,");
    uint8_t *bytes = tr_gltf_scratch(gltf, strlen(text) / 4 * 3 + 3, 1);
    size_t size = 0;
    for (uint32_t bits = 0, held = 0; *text && *text != '='; text++) {
        int digit = digit_value("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", *text);
        if (digit < 0) {
            tr_gltf_fail(gltf, "its data URI is damaged, at character %zu", (size_t)(text - uri));
            break;
        }
        bits = bits << 6 | (uint32_t)digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (uint8_t)(bits >> held);
        }
    }
    return (TrGltfBytes){bytes, size};
}

static int hex_value(char c) {
    int lower = digit_value("0123456789abcdef", c);
    return lower < 0 ? digit_value("0123456789ABCDEF", c) : lower;
}

static const char *unescape(TrGltf *gltf, const char *uri) {
    char *path = tr_gltf_scratch(gltf, strlen(uri), 1), *end = path;
    while (*uri) {
        int code = *uri == '%' && hex_value(uri[1]) >= 0 && hex_value(uri[2]) >= 0
                       ? hex_value(uri[1]) * 16 + hex_value(uri[2])
                       : 0;
        *end++ = code ? (char)code : *uri;
        uri += code ? 3 : 1;
    }
    return path;
}

static TrGltfBytes read_file(TrGltf *gltf, const char *uri) {
    TrString cause = {0};
    size_t size = 0;
    uint8_t *bytes = gltf->file->read_beside(gltf->file, unescape(gltf, uri), &size, &cause);
    if (bytes) {
        TR_PUSH(gltf->scratch, bytes);
    } else {
        tr_gltf_fail(gltf, "\"%s\": %s", uri, tr_str(cause));
    }
    tr_string_free(&cause);
    return (TrGltfBytes){bytes, bytes ? size : 0};
}

TrGltfBytes tr_gltf_fetch(TrGltf *gltf, const char *uri) {
    TrGltfBytes bytes = strncmp(uri, "data:", 5) == 0 ? decode_data_uri(gltf, uri) : read_file(gltf, uri);
    tr_gltf_spend(gltf, &gltf->bytes, bytes.size, TR_GLTF_MAX_BYTES, "bytes of buffers and images");
    return bytes;
}

static void read_buffers(TrGltf *gltf) {
    uint32_t count = tr_gltf_count(gltf, "buffers");
    gltf->buffers = tr_gltf_scratch(gltf, count, sizeof *gltf->buffers);
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        const json_t *buffer = tr_gltf_enter(gltf, "buffers", i);
        const char *uri = tr_gltf_text(buffer, "uri", NULL);
        TrGltfBytes bytes = uri ? tr_gltf_fetch(gltf, uri) : i == 0 ? gltf->binary : (TrGltfBytes){0};
        size_t declared = tr_gltf_whole(gltf, buffer, "byteLength", 0);
        if (bytes.size < declared) {
            tr_gltf_fail(gltf, "it is cut short: it has %zu bytes of %zu", bytes.size, declared);
        }
        gltf->buffers[i] = (TrGltfBytes){bytes.start, declared};
    }
}

TrGltfBytes tr_gltf_view(TrGltf *gltf, const json_t *index) {
    int32_t at = tr_gltf_index(gltf, index, "bufferViews");
    const json_t *view = tr_gltf_item(gltf, "bufferViews", at);
    int32_t buffer = tr_gltf_index(gltf, json_object_get(view, "buffer"), "buffers");
    size_t offset = tr_gltf_whole(gltf, view, "byteOffset", 0), size = tr_gltf_whole(gltf, view, "byteLength", 0);
    if (!index) {
        tr_gltf_fail(gltf, "\"bufferView\" is missing");
    } else if (buffer == TR_MODEL_NONE || !size || offset + size > gltf->buffers[buffer].size) {
        tr_gltf_fail(gltf, "bufferViews[%d] does not lie within a buffer", (int)at);
    }
    return gltf->failed ? (TrGltfBytes){0} : (TrGltfBytes){gltf->buffers[buffer].start + offset, size};
}

void tr_gltf_open(TrGltf *gltf) {
    TrGltfBytes file = {gltf->file->bytes, gltf->file->size};
    parse(gltf, file.size >= 4 && word_at(file.start) == TR_GLB_MAGIC ? split_glb(gltf, file) : file);
    check_extensions(gltf);
    read_buffers(gltf);
}

void tr_gltf_close(TrGltf *gltf) {
    for (size_t i = 0; i < gltf->scratch.count; i++) {
        free(gltf->scratch.items[i]);
    }
    free(gltf->scratch.items);
    json_decref(gltf->root);
}
