// EXT_mesh_gpu_instancing. Each instance becomes a child of its node, so that whatever sees nodes sees them all.
#include "assets/model/gltf.h"

#include <string.h>

typedef struct Part {
    const char *name;
    uint32_t width;
    size_t offset;
} Part;

static const Part PARTS[] = {{"TRANSLATION", 3, offsetof(TrTransform, position)},
                             {"ROTATION", 4, offsetof(TrTransform, rotation)},
                             {"SCALE", 3, offsetof(TrTransform, scale)}};

static void read_attribute(TrGltf *gltf, const cgltf_attribute *attribute, TrModelNode *instances, size_t count) {
    for (const Part *part = PARTS; part < PARTS + TR_COUNT_OF(PARTS); part++) {
        if (strcmp(attribute->name, part->name) == 0) {
            TrGltfNumbers numbers = tr_gltf_read(gltf, attribute->data, part->name, part->width, part->width);
            for (size_t i = 0; i < count && i < numbers.count; i++) {
                memcpy((char *)&instances[i].rest + part->offset, numbers.values + i * part->width,
                       part->width * sizeof(float));
            }
            return;
        }
    }
    tr_gltf_omit(gltf, "the %.40s of its instances", attribute->name);
}

// How many can be placed. The node itself has been counted as one.
static size_t count_instances(TrGltf *gltf, const TrModelNode *node, size_t wanted, size_t placed) {
    size_t faces = 0;
    for (uint32_t i = 0; i < node->primitive_count; i++) {
        faces += tr_gltf_count_faces(&gltf->model->primitives[node->first_primitive + i]);
    }
    size_t room = (TR_GLTF_MAX_TRIANGLES - gltf->placed_triangles) / (faces ? faces : 1) + 1;
    size_t left = placed < TR_GLTF_MAX_INSTANCES ? TR_GLTF_MAX_INSTANCES - placed : 1;
    room = room < left ? room : left;
    if (wanted > room) {
        tr_gltf_omit(gltf, "instances past the limit of %d, or of %d triangles", TR_GLTF_MAX_INSTANCES,
                     TR_GLTF_MAX_TRIANGLES);
    }
    size_t count = wanted < room ? wanted : room;
    gltf->placed_triangles += (count - 1) * faces;
    return count;
}

static void place_instances(TrGltf *gltf, const cgltf_mesh_gpu_instancing *source, uint32_t parent, size_t *capacity) {
    TrModelData *model = gltf->model;
    size_t wanted = source->attributes[0].data->count;
    for (size_t i = 0; i < source->attributes_count; i++) {
        if (!wanted || source->attributes[i].data->count != wanted) {
            tr_gltf_fail(gltf, "the attributes of its instances are empty, or differ in length");
            return;
        }
    }
    TrModelNode node = model->nodes[parent];
    size_t count = count_instances(gltf, &node, wanted, model->node_count - gltf->data->nodes_count);
    if (model->node_count + count > *capacity) {
        model->nodes = tr_grow(model->nodes, capacity, model->node_count + count, sizeof *model->nodes);
    }
    model->nodes[parent].primitive_count = 0;
    TrModelNode *instances = model->nodes + model->node_count;
    model->node_count += (uint32_t)count;
    node.parent = (int32_t)parent;
    node.rest = TR_TRANSFORM_IDENTITY;
    for (size_t i = 0; i < count; i++) {
        node.name = tr_duplicate_text("");
        instances[i] = node;
    }
    for (size_t i = 0; i < source->attributes_count; i++) {
        read_attribute(gltf, &source->attributes[i], instances, count);
    }
    for (size_t i = 0; i < count; i++) {
        tr_gltf_settle_pose(gltf, &instances[i].rest);
    }
    tr_gltf_forget_numbers(gltf);
}

void tr_gltf_read_instances(TrGltf *gltf) {
    size_t capacity = gltf->model->node_count;
    for (size_t i = 0; i < gltf->data->nodes_count && !gltf->failed; i++) {
        const cgltf_node *source = &gltf->data->nodes[i];
        if (!source->mesh_gpu_instancing.attributes_count ||
            !gltf->model->nodes[gltf->node_places[i]].primitive_count) {
            continue;
        }
        tr_gltf_enter(gltf, "nodes", i);
        if (source->skin) {
            tr_gltf_omit(gltf, "the instances of a skinned mesh");
        } else {
            place_instances(gltf, &source->mesh_gpu_instancing, gltf->node_places[i], &capacity);
        }
    }
}
