// Opens a .glb or a .gltf with cgltf.
#include "assets/model/gltf.h"

#include <string.h>

enum { GLB_MAGIC = 0x46546C67, GLB_JSON = 0x4E4F534A, GLB_BINARY = 0x004E4942, GLB_HEADER = 12, CHUNK_HEADER = 8 };

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Gives the chunk that holds the JSON, which is checked before cgltf sees it.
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
        if (kind == GLB_JSON && !json.start) {
            json = chunk;
        } else if (kind == GLB_BINARY && !gltf->binary.start) {
            gltf->binary = chunk;
        }
        at += CHUNK_HEADER + chunk.size;
    }
    if (!json.start) {
        tr_gltf_fail(gltf, "the .glb has no JSON chunk");
    }
    return json;
}

static TrGltfBytes trim(TrGltfBytes text) {
    if (text.size >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0) {
        text = (TrGltfBytes){text.start + 3, text.size - 3};
    }
    // Some exporters pad with zeros.
    while (text.size && !text.start[text.size - 1]) {
        text.size--;
    }
    return text;
}

static void *allocate(void *user, cgltf_size size) {
    (void)user;
    return tr_alloc(size ? size : 1);
}

void tr_gltf_open(TrGltf *gltf) {
    TrGltfBytes text = {gltf->file->bytes, gltf->file->size};
    if (text.size >= 4 && word_at(text.start) == GLB_MAGIC) {
        text = split_glb(gltf, text);
    }
    text = tr_gltf_check_json(gltf, trim(text));
    cgltf_options options = {.type = cgltf_file_type_gltf, .memory.alloc_func = allocate};
    if (!gltf->failed && cgltf_parse(&options, text.start, text.size, &gltf->data) != cgltf_result_success) {
        tr_gltf_fail(gltf, "it is damaged: a value in its JSON is missing, or is not of the kind that glTF has there");
    }
}
