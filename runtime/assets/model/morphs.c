// Morph targets, and the weights that nodes give them.
#include "assets/model/gltf.h"

// NULL if the target has no such attribute, or it moves nothing.
static vec3s *read_deltas(TrGltf *gltf, const TrGltfPrimitive *primitive, const cgltf_morph_target *target,
                          const char *name) {
    const cgltf_attribute *given = tr_gltf_find_attribute(target->attributes, target->attributes_count, name);
    if (!given) {
        return NULL;
    }
    if (given->data->count != primitive->source_count) {
        tr_gltf_fail(gltf, "a morph target's \"%s\" and its mesh differ in length", name);
    }
    // They have a budget of their own.
    size_t spent = gltf->numbers;
    gltf->numbers = 0;
    TrGltfNumbers numbers = tr_gltf_read(gltf, given->data, name, 3, 4);
    gltf->numbers = spent;
    vec3s *deltas = numbers.count ? tr_alloc_zeroed(primitive->made->vertex_count, sizeof *deltas) : NULL;
    bool moves = false;
    for (size_t i = 0; deltas && i < primitive->made->vertex_count; i++) {
        const float *delta = numbers.values + (primitive->corners ? primitive->corners[i] : i) * numbers.width;
        deltas[i] = tr_vec3(delta[0], delta[1], delta[2]);
        moves |= !glms_vec3_eq(deltas[i], 0);
    }
    tr_gltf_forget_numbers(gltf);
    if (!moves) {
        free(deltas);
    }
    return moves ? deltas : NULL;
}

// A target still has its shape without these, and exporters write NaN in them where a face collapses.
static vec3s *read_shading_deltas(TrGltf *gltf, const TrGltfPrimitive *primitive, const cgltf_morph_target *target,
                                  const char *name) {
    if (gltf->failed) {
        return NULL;
    }
    vec3s *deltas = read_deltas(gltf, primitive, target, name);
    tr_gltf_forgive(gltf, "what a morph target does to its shading");
    return deltas;
}

static vec3s *flat_normal_deltas(const TrModelPrimitive *made, const vec3s *moves) {
    vec3s *deltas = tr_alloc_zeroed(made->vertex_count, sizeof *deltas);
    for (uint32_t i = 0; i < made->vertex_count; i += 3) {
        const TrModelVertex *face = &made->vertices[i];
        vec3s moved = tr_gltf_face_normal(glms_vec3_add(face[0].position, moves[i]),
                                          glms_vec3_add(face[1].position, moves[i + 1]),
                                          glms_vec3_add(face[2].position, moves[i + 2]));
        deltas[i] = deltas[i + 1] = deltas[i + 2] = glms_vec3_sub(moved, face->normal);
    }
    return deltas;
}

static void read_morph(TrGltf *gltf, const TrGltfPrimitive *primitive, const cgltf_morph_target *target,
                       TrModelMorph *morph) {
    const TrModelPrimitive *made = primitive->made;
    if (gltf->failed) {
        return;
    }
    morph->positions = read_deltas(gltf, primitive, target, "POSITION");
    if (gltf->failed) {
        tr_gltf_forgive(gltf, "a morph target");
        return;
    }
    if (!primitive->corners) {
        morph->normals = read_shading_deltas(gltf, primitive, target, "NORMAL");
    } else if (morph->positions) {
        morph->normals = flat_normal_deltas(made, morph->positions);
    }
    morph->tangents = made->tangents ? read_shading_deltas(gltf, primitive, target, "TANGENT") : NULL;
    for (uint32_t i = 0; morph->positions && i < made->vertex_count; i++) {
        morph->min = i ? glms_vec3_minv(morph->min, morph->positions[i]) : morph->positions[i];
        morph->max = i ? glms_vec3_maxv(morph->max, morph->positions[i]) : morph->positions[i];
    }
    for (size_t i = 0; i < target->attributes_count; i++) {
        cgltf_attribute_type type = target->attributes[i].type;
        if (type == cgltf_attribute_type_texcoord || type == cgltf_attribute_type_color) {
            tr_gltf_omit(gltf, "what morph targets do to %.40s", target->attributes[i].name);
        }
    }
}

static uint32_t count_morphs(const cgltf_primitive *source) {
    return source->targets_count < TR_MODEL_MAX_MORPHS ? (uint32_t)source->targets_count : TR_MODEL_MAX_MORPHS;
}

void tr_gltf_read_morphs(TrGltf *gltf, const TrGltfPrimitive *primitive) {
    TrModelPrimitive *made = primitive->made;
    uint32_t count = count_morphs(primitive->source);
    size_t vertices = made->vertex_count > primitive->source_count ? made->vertex_count : primitive->source_count;
    size_t each = vertices * (made->tangents ? 9 : 6);
    made->morphs = count ? tr_alloc_zeroed(count, sizeof *made->morphs) : NULL;
    for (; made->morph_count < count && each <= TR_GLTF_MAX_NUMBERS - gltf->morph_numbers; made->morph_count++) {
        gltf->morph_numbers += each;
        read_morph(gltf, primitive, &primitive->source->targets[made->morph_count], &made->morphs[made->morph_count]);
    }
    if (made->morph_count < primitive->source->targets_count) {
        tr_gltf_omit(gltf, "morph targets past the limit of %d to a mesh, or of %d numbers in all", TR_MODEL_MAX_MORPHS,
                     TR_GLTF_MAX_NUMBERS);
    }
}

// The primitives of a mesh ought to have as many targets each, but not all do.
static uint32_t *count_weights(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    uint32_t *counts = tr_gltf_scratch(gltf, data->meshes_count, sizeof *counts);
    for (size_t i = 0; i < data->meshes_count; i++) {
        for (size_t p = 0; p < data->meshes[i].primitives_count; p++) {
            uint32_t count = count_morphs(&data->meshes[i].primitives[p]);
            counts[i] = count > counts[i] ? count : counts[i];
        }
    }
    return counts;
}

// Nodes that share a mesh share its names.
static char **name_morphs(TrGltf *gltf, const uint32_t *counts, uint32_t *starts) {
    const cgltf_data *data = gltf->data;
    TR_ARRAY(char *) names = {0};
    for (size_t i = 0; i < data->meshes_count; i++) {
        const cgltf_mesh *mesh = &data->meshes[i];
        starts[i] = (uint32_t)names.count;
        for (uint32_t k = 0; k < counts[i]; k++) {
            char *name = tr_gltf_name(gltf, k < mesh->target_names_count ? mesh->target_names[k] : NULL, "morph", k);
            TR_PUSH(names, name);
        }
    }
    gltf->model->morph_name_count = (uint32_t)names.count;
    return names.items;
}

void tr_gltf_read_weights(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    TrModelData *model = gltf->model;
    const uint32_t *counts = count_weights(gltf);
    uint32_t *starts = tr_gltf_scratch(gltf, data->meshes_count, sizeof *starts);
    model->morph_names = name_morphs(gltf, counts, starts);
    TR_ARRAY(TrModelWeight) weights = {0};
    size_t total = 0;
    for (size_t i = 0; i < data->nodes_count && !gltf->failed; i++) {
        const cgltf_node *source = &data->nodes[i];
        TrModelNode *node = &model->nodes[gltf->node_places[i]];
        size_t mesh = source->mesh ? cgltf_mesh_index(data, source->mesh) : 0;
        tr_gltf_enter(gltf, "nodes", i);
        if (!source->mesh || !tr_gltf_spend(gltf, &total, counts[mesh], TR_GLTF_MAX_WEIGHTS, "morph weights")) {
            continue;
        }
        node->first_weight = (uint32_t)weights.count;
        node->weight_count = counts[mesh];
        for (uint32_t k = 0; k < node->weight_count; k++) {
            float rest = k < source->weights_count         ? source->weights[k]
                         : k < source->mesh->weights_count ? source->mesh->weights[k]
                                                           : 0;
            TR_PUSH(weights, (TrModelWeight){model->morph_names[starts[mesh] + k], rest, gltf->node_places[i]});
        }
    }
    model->weights = weights.items;
    model->weight_count = (uint32_t)weights.count;
}

void tr_gltf_bound_morphs(TrGltf *gltf) {
    TrModelData *model = gltf->model;
    float least = 0, most = 1;
    for (uint32_t i = 0; i < model->weight_count; i++) {
        least = fminf(least, model->weights[i].rest);
        most = fmaxf(most, model->weights[i].rest);
    }
    for (uint32_t i = 0; i < model->clip_count; i++) {
        least = fminf(least, model->clips[i].least_weight);
        most = fmaxf(most, model->clips[i].most_weight);
    }
    for (TrModelPrimitive *made = model->primitives; made < model->primitives + model->primitive_count; made++) {
        vec3s rest_min = made->min, rest_max = made->max;
        for (uint32_t i = 0; i < made->morph_count; i++) {
            vec3s low = made->morphs[i].min, high = made->morphs[i].max;
            low = glms_vec3_minv(low, glms_vec3_zero());
            high = glms_vec3_maxv(high, glms_vec3_zero());
            made->min =
                glms_vec3_add(made->min, glms_vec3_minv(glms_vec3_scale(low, most), glms_vec3_scale(high, least)));
            made->max =
                glms_vec3_add(made->max, glms_vec3_maxv(glms_vec3_scale(high, most), glms_vec3_scale(low, least)));
        }
        if (!glms_vec3_isvalid(made->min) || !glms_vec3_isvalid(made->max)) {
            tr_gltf_omit(gltf, "morph targets that move a vertex too far");
            tr_gltf_release_morphs(made);
            made->min = rest_min;
            made->max = rest_max;
        }
    }
}
