// A glTF document being read. The first fault is kept as the cause, and every read after it gives something harmless,
// so a reader checks `failed` only where it would otherwise go out of bounds.
#ifndef TR_ASSETS_MODEL_GLTF_H
#define TR_ASSETS_MODEL_GLTF_H

#include "base/memory.h"
#include "content/model_data.h"

#include <jansson.h>

// A small file can name the same data many times over, so the limits are on what comes out of it.
enum {
    TR_GLTF_MAX_JSON_VALUES = 1 << 22,
    TR_GLTF_MAX_ITEMS = 1 << 16, // of each kind: nodes, materials, primitives and so on
    TR_GLTF_MAX_VERTICES = 1 << 21,
    TR_GLTF_MAX_TRIANGLES = 1 << 22, // stored, and placed by nodes
    TR_GLTF_MAX_NUMBERS = 1 << 26,   // read through accessors
    TR_GLTF_MAX_PIXELS = 1 << 27,
    TR_GLTF_MAX_BYTES = 1 << 29, // of buffers and image files
};

enum { TR_GLB_MAGIC = 0x46546C67, TR_GLB_JSON = 0x4E4F534A, TR_GLB_BINARY = 0x004E4942 };
enum {
    TR_GLTF_BYTE = 5120,
    TR_GLTF_UNSIGNED_BYTE = 5121,
    TR_GLTF_SHORT = 5122,
    TR_GLTF_UNSIGNED_SHORT = 5123,
    TR_GLTF_UNSIGNED_INT = 5125,
    TR_GLTF_FLOAT = 5126,
};

typedef struct TrGltfBytes {
    const uint8_t *start;
    size_t size;
} TrGltfBytes;

typedef struct TrGltf {
    const TrAssetFile *file;
    TrString *cause;
    bool failed;
    json_t *root;
    TrGltfBytes binary;   // a .glb's own buffer
    TrGltfBytes *buffers; // as the document numbers them
    TR_ARRAY(void *) scratch;
    size_t numbers, pixels, bytes;
    const char *section; // with `item`, the place that a fault is reported at
    size_t item;
    uint32_t *mesh_starts; // each mesh's first primitive, and then their count
    uint32_t *node_places; // each of the document's nodes in the model
    TrModelData *model;
} TrGltf;

// An accessor's elements, `width` numbers to each. Empty after a fault.
typedef struct TrGltfNumbers {
    float *values;
    uint32_t count, width;
} TrGltfNumbers;

// json.c
void tr_gltf_fail(TrGltf *gltf, const char *format, ...) TR_PRINTF_(2, 3);
bool tr_gltf_spend(TrGltf *gltf, size_t *spent, size_t amount, size_t limit, const char *what);
void *tr_gltf_scratch(TrGltf *gltf, size_t count, size_t item_size); // zeroed, and freed with the document
uint32_t tr_gltf_count(TrGltf *gltf, const char *section);
json_t *tr_gltf_item(const TrGltf *gltf, const char *section, int64_t index);
json_t *tr_gltf_enter(TrGltf *gltf, const char *section, size_t index); // the same, and names it as the place
json_t *tr_gltf_list(TrGltf *gltf, const json_t *object, const char *key);
json_t *tr_gltf_extension(const json_t *object, const char *name);
const char *tr_gltf_text(const json_t *object, const char *key, const char *absent);
uint32_t tr_gltf_whole(TrGltf *gltf, const json_t *object, const char *key, uint32_t absent);
// Leaves `values` alone if the key is absent. A count of 1 reads a bare number.
void tr_gltf_floats(TrGltf *gltf, const json_t *object, const char *key, float *values, size_t count);
// An index into a section. TR_MODEL_NONE if `value` is NULL, and after a fault.
int32_t tr_gltf_index(TrGltf *gltf, const json_t *value, const char *section);

// container.c
void tr_gltf_open(TrGltf *gltf);
void tr_gltf_close(TrGltf *gltf);
TrGltfBytes tr_gltf_fetch(TrGltf *gltf, const char *uri);
TrGltfBytes tr_gltf_view(TrGltf *gltf, const json_t *index);

// accessor.c
TrGltfNumbers tr_gltf_read(TrGltf *gltf, const json_t *index, const char *role, uint32_t least_width,
                           uint32_t most_width);

// Each fills a part of the model, in this order.
void tr_gltf_read_materials(TrGltf *gltf);
void tr_gltf_read_meshes(TrGltf *gltf);
void tr_gltf_read_nodes(TrGltf *gltf); // and skins
void tr_gltf_read_clips(TrGltf *gltf);

#endif
