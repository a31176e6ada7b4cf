// A glTF document, parsed by cgltf, on its way to a model. The first fault is kept as the cause, and every read after
// it gives something harmless, so a reader checks `failed` only where it would otherwise go out of bounds.
#ifndef TR_ASSETS_MODEL_GLTF_H
#define TR_ASSETS_MODEL_GLTF_H

#include "base/memory.h"
#include "content/model_data.h"

#include <cgltf.h>

// A small file can name the same data many times over, so the limits are on what comes out of it.
enum {
    TR_GLTF_MAX_JSON_VALUES = 1 << 22,
    TR_GLTF_MAX_ITEMS = 1 << 16, // of each kind: nodes, materials, primitives and so on
    TR_GLTF_MAX_VERTICES = 1 << 21,
    TR_GLTF_MAX_TRIANGLES = 1 << 22, // stored, and placed by nodes
    TR_GLTF_MAX_NUMBERS = 1 << 26,   // read through accessors; as many again for morph targets
    TR_GLTF_MAX_PIXELS = 1 << 27,
    TR_GLTF_MAX_BYTES = 1 << 29, // of buffers and image files
    TR_GLTF_MAX_INSTANCES = 1 << 20,
    TR_GLTF_MAX_WEIGHTS = 1 << 20, // of all nodes
};

typedef struct TrGltfBytes {
    const uint8_t *start;
    size_t size;
} TrGltfBytes;

// The file's numbers for the sets of texture coordinates that a material uses.
typedef struct TrGltfUvSets {
    int sets[TR_MODEL_MAX_UV_SETS];
    uint32_t count;
} TrGltfUvSets;

typedef struct TrGltf {
    const TrAssetFile *file;
    TrString *cause;
    bool failed;
    cgltf_data *data;
    TrGltfBytes binary;                  // a .glb's own buffer
    TR_ARRAY(void *) scratch, transient; // freed with the document, and by tr_gltf_forget_numbers
    TR_ARRAY(char *) omitted;
    size_t numbers, morph_numbers, pixels, made_pixels, bytes, vertices, triangles, placed_triangles;
    size_t line_numbers, line_vertices, lines, placed_lines; // lines and points have limits of their own
    uint32_t skin_joints; // the fewest in any skin that the mesh being read is used with
    const char *section;  // with `item`, the place that a fault is reported at
    size_t item;
    bool *listed;          // by node: whether the default scene lists it
    char **image_faults;   // by image
    TrGltfUvSets *uv_sets; // by material
    uint32_t *mesh_starts; // each mesh's first primitive, and then their count
    uint32_t *node_places; // each of the document's nodes in the model
    TrModelData *model;
} TrGltf;

// An accessor's elements, `width` numbers to each. Empty after a fault.
typedef struct TrGltfNumbers {
    float *values;
    uint32_t count, width;
} TrGltfNumbers;

// A primitive being read.
typedef struct TrGltfPrimitive {
    const cgltf_primitive *source;
    struct TrDracoMesh *draco; // or NULL
    uint32_t source_count;     // of its vertices in the file
    uint32_t *corners;         // for flat faces, which share no vertex: each vertex's number in the file
    TrModelPrimitive *made;
} TrGltfPrimitive;

// gltf.c
void tr_gltf_fail(TrGltf *gltf, const char *format, ...) TR_PRINTF_(2, 3);
void tr_gltf_omit(TrGltf *gltf, const char *format, ...) TR_PRINTF_(2, 3); // names something that is not drawn
void tr_gltf_forgive(TrGltf *gltf, const char *what); // turns a fault in reading `what` into its omission
void tr_gltf_enter(TrGltf *gltf, const char *section, size_t item);
bool tr_gltf_spend(TrGltf *gltf, size_t *spent, size_t amount, size_t limit, const char *what);
void *tr_gltf_scratch(TrGltf *gltf, size_t count, size_t item_size); // zeroed
const char *tr_gltf_text(TrGltf *gltf, const char *written);         // a string of cgltf's, unescaped; "" for NULL
char *tr_gltf_name(TrGltf *gltf, const char *written, const char *kind, size_t number); // a copy; kind_N if empty
void tr_gltf_close(TrGltf *gltf);

// json_check.c: gives the text for cgltf to parse.
TrGltfBytes tr_gltf_check_json(TrGltf *gltf, TrGltfBytes text);

// extensions.c
bool tr_gltf_reads_extension(const char *name);
void tr_gltf_require_extension(TrGltf *gltf, const char *name);

// buffers.c
TrGltfBytes tr_gltf_fetch(TrGltf *gltf, const char *uri);
TrGltfBytes tr_gltf_view(TrGltf *gltf, cgltf_buffer_view *view);

// accessor.c
TrGltfNumbers tr_gltf_read(TrGltf *gltf, const cgltf_accessor *accessor, const char *role, uint32_t least_width,
                           uint32_t most_width);
TrGltfNumbers tr_gltf_new_numbers(TrGltf *gltf, size_t count, uint32_t width);
void tr_gltf_forget_numbers(TrGltf *gltf);
const cgltf_attribute *tr_gltf_find_attribute(const cgltf_attribute *attributes, size_t count, const char *name);

// textures.c
TrModelTexture tr_gltf_read_texture(TrGltf *gltf, const cgltf_texture_view *view, TrGltfUvSets *uv_sets);
int32_t tr_gltf_new_image(TrGltf *gltf, uint32_t width, uint32_t height); // TR_MODEL_NONE after a fault

// spec_gloss.c
void tr_gltf_convert_spec_gloss(TrGltf *gltf, const cgltf_pbr_specular_glossiness *source, TrGltfUvSets *uv_sets,
                                TrModelMaterial *material);

// vertices.c. An attribute has an element for each vertex in the file, and is empty if it is not there.
TrGltfNumbers tr_gltf_read_attribute(TrGltf *gltf, const TrGltfPrimitive *primitive, const char *name,
                                     uint32_t least_width, uint32_t most_width);
void tr_gltf_spread(const TrGltfPrimitive *primitive, TrGltfNumbers numbers, void *first, size_t stride);
vec3s tr_gltf_face_normal(vec3s a, vec3s b, vec3s c);
void tr_gltf_read_vertices(TrGltf *gltf, const TrGltfPrimitive *primitive, TrGltfNumbers positions);

// morphs.c
void tr_gltf_read_morphs(TrGltf *gltf, const TrGltfPrimitive *primitive);

// model.c
void tr_gltf_release_morphs(TrModelPrimitive *primitive);
void tr_gltf_release_primitive(TrModelPrimitive *primitive);

// meshes.c: its triangles, lines or points.
size_t tr_gltf_count_faces(const TrModelPrimitive *primitive);

// nodes.c: refuses a pose that is too large, and makes its rotation a unit.
void tr_gltf_settle_pose(TrGltf *gltf, TrTransform *pose);

// Each fills a part of the model, in this order.
void tr_gltf_open(TrGltf *gltf);
void tr_gltf_read_buffers(TrGltf *gltf);
void tr_gltf_read_materials(TrGltf *gltf);
void tr_gltf_read_meshes(TrGltf *gltf);
void tr_gltf_read_nodes(TrGltf *gltf); // and skins
void tr_gltf_read_weights(TrGltf *gltf);
void tr_gltf_read_instances(TrGltf *gltf);
void tr_gltf_read_clips(TrGltf *gltf);
void tr_gltf_bound_morphs(TrGltf *gltf);
void tr_gltf_name_omissions(TrGltf *gltf);

#endif
