// The attributes of a primitive's vertices.
#include "assets/model/draco_mesh.h"
#include "assets/model/gltf.h"

#include <stdio.h>
#include <string.h>

typedef struct SetName {
    char text[32];
} SetName;

typedef struct Influence {
    float joint, weight;
} Influence;

static SetName set_name(const char *kind, int set) {
    SetName name;
    (void)snprintf(name.text, sizeof name.text, "%s_%d", kind, set);
    return name;
}

static const cgltf_attribute *find(const TrGltfPrimitive *primitive, const char *name) {
    return tr_gltf_find_attribute(primitive->source->attributes, primitive->source->attributes_count, name);
}

TrGltfNumbers tr_gltf_read_attribute(TrGltf *gltf, const TrGltfPrimitive *primitive, const char *name,
                                     uint32_t least_width, uint32_t most_width) {
    const cgltf_draco_mesh_compression *draco = &primitive->source->draco_mesh_compression;
    const cgltf_attribute *plain = find(primitive, name);
    const cgltf_attribute *packed = tr_gltf_find_attribute(draco->attributes, draco->attributes_count, name);
    TrGltfNumbers numbers = {0};
    if (!plain || gltf->failed) {
        return numbers;
    }
    size_t width = cgltf_num_components(plain->data->type);
    if (packed && width >= least_width && width <= most_width) {
        // cgltf takes Draco's number for an accessor's.
        uint32_t id = (uint32_t)cgltf_accessor_index(gltf->data, packed->data);
        numbers = tr_gltf_new_numbers(gltf, primitive->source_count, (uint32_t)width);
        if (numbers.count &&
            !tr_draco_read_attribute(primitive->draco, id, plain->data->normalized, numbers.width, numbers.values)) {
            tr_gltf_fail(gltf, "its Draco data lacks \"%s\", or is damaged", name);
        }
    } else {
        numbers = tr_gltf_read(gltf, plain->data, name, least_width, most_width);
    }
    if (numbers.count != primitive->source_count) {
        tr_gltf_fail(gltf, "\"%s\" and \"POSITION\" differ in length", name);
    }
    return gltf->failed ? (TrGltfNumbers){0} : numbers;
}

static size_t source_of(const TrGltfPrimitive *primitive, size_t vertex) {
    return primitive->corners ? primitive->corners[vertex] : vertex;
}

void tr_gltf_spread(const TrGltfPrimitive *primitive, TrGltfNumbers numbers, void *first, size_t stride) {
    for (size_t i = 0; numbers.count && i < primitive->made->vertex_count; i++) {
        memcpy((char *)first + i * stride, numbers.values + source_of(primitive, i) * numbers.width,
               numbers.width * sizeof(float));
    }
}

static vec3s unit_or(vec3s v, vec3s otherwise) {
    vec3s unit = glms_vec3_isvalid(v) ? tr_vec3_normalize(v) : otherwise;
    return glms_vec3_eq(unit, 0) || !glms_vec3_isvalid(unit) ? otherwise : unit;
}

// The edges are made units first, so that a very small face does not round to nothing.
vec3s tr_gltf_face_normal(vec3s a, vec3s b, vec3s c) {
    vec3s none = glms_vec3_zero();
    return unit_or(glms_vec3_cross(unit_or(glms_vec3_sub(b, a), none), unit_or(glms_vec3_sub(c, a), none)), TR_UP);
}

static void read_normals(TrGltf *gltf, const TrGltfPrimitive *primitive) {
    TrModelVertex *vertices = primitive->made->vertices;
    tr_gltf_spread(primitive, tr_gltf_read_attribute(gltf, primitive, "NORMAL", 3, 3), &vertices->normal,
                   sizeof *vertices);
    for (uint32_t i = 0; i < primitive->made->vertex_count; i++) {
        const TrModelVertex *face = &vertices[i - i % 3];
        vertices[i].normal = !primitive->corners ? unit_or(vertices[i].normal, TR_UP)
                             : i % 3             ? face->normal
                                     : tr_gltf_face_normal(face[0].position, face[1].position, face[2].position);
    }
}

// As glTF has it, those given for flat faces are not used.
static void read_tangents(TrGltf *gltf, const TrGltfPrimitive *primitive) {
    TrModelPrimitive *made = primitive->made;
    const cgltf_attribute *given = find(primitive, "TANGENT");
    if (!given || given->data->type != cgltf_type_vec4 || !find(primitive, "NORMAL") || gltf->failed ||
        gltf->model->materials[made->material].normal_texture.image == TR_MODEL_NONE) {
        return;
    }
    TrGltfNumbers numbers = tr_gltf_read_attribute(gltf, primitive, "TANGENT", 4, 4);
    tr_gltf_forgive(gltf, "its tangents, which are worked out instead");
    made->tangents = numbers.count ? tr_alloc_zeroed(made->vertex_count, sizeof *made->tangents) : NULL;
    for (size_t i = 0; i < numbers.count; i++) {
        const float *t = numbers.values + 4 * i;
        made->tangents[i] = glms_vec4(unit_or(tr_vec3(t[0], t[1], t[2]), tr_vec3(1, 0, 0)), t[3] < 0 ? -1 : 1);
    }
}

static void read_uvs(TrGltf *gltf, const TrGltfPrimitive *primitive) {
    TrModelPrimitive *made = primitive->made;
    const TrGltfUvSets *used = &gltf->uv_sets[made->material];
    if (used->count > 1) {
        made->more_uv_sets = used->count - 1;
        made->more_uvs = tr_alloc_zeroed((size_t)made->vertex_count * made->more_uv_sets, sizeof *made->more_uvs);
    }
    const TrModelTexture *color = &gltf->model->materials[made->material].color_texture;
    for (uint32_t i = 0; i < used->count && !gltf->failed; i++) {
        SetName name = set_name("TEXCOORD", used->sets[i]);
        if (!find(primitive, name.text)) {
            tr_gltf_omit(gltf, "the layout of a texture, since its mesh lacks %s", name.text);
            name = set_name("TEXCOORD", 0);
        }
        TrGltfNumbers uvs = tr_gltf_read_attribute(gltf, primitive, name.text, 2, 2);
        // A further set, such as a light map's that was never unwrapped, is not worth the model.
        if (gltf->failed && used->sets[i] != 0 && (color->image == TR_MODEL_NONE || color->uv_set != i)) {
            tr_gltf_forgive(gltf, "the layout of a texture");
            uvs = tr_gltf_read_attribute(gltf, primitive, "TEXCOORD_0", 2, 2);
        }
        tr_gltf_spread(primitive, uvs, i ? &made->more_uvs[i - 1] : &made->vertices->uv,
                       i ? made->more_uv_sets * sizeof(vec2s) : sizeof(TrModelVertex));
    }
}

// Brings the strongest to the front, and leaves equals in order.
static void sort_influences(Influence *all, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        for (uint32_t at = i; at && all[at].weight > all[at - 1].weight; at--) {
            Influence stronger = all[at];
            all[at] = all[at - 1];
            all[at - 1] = stronger;
        }
    }
}

static void set_influences(TrGltf *gltf, TrModelPrimitive *made, size_t vertex, Influence *all) {
    uint32_t count = 4 * (made->more_joint_sets + 1);
    double total = 0;
    for (uint32_t k = 0; k < count; k++) {
        if (all[k].weight <= 0) {
            all[k] = (Influence){0};
        } else if (all[k].joint < 0 || all[k].joint >= TR_MODEL_MAX_JOINTS) {
            tr_gltf_fail(gltf, "a vertex names the joint %g, and a skin may have only %d", (double)all[k].joint,
                         TR_MODEL_MAX_JOINTS);
            return;
        }
        total += all[k].weight;
    }
    if (made->more_joint_sets) {
        sort_influences(all, count);
    }
    for (uint32_t k = 0; k < count; k++) {
        TrModelJoints *more = k < 4 ? NULL : &made->more_joints[vertex * made->more_joint_sets + k / 4 - 1];
        (more ? more->joints : made->vertices[vertex].joints)[k % 4] = (uint8_t)all[k].joint;
        (more ? more->weights : made->vertices[vertex].weights)[k % 4] =
            total > 0 ? (float)(all[k].weight / total) : (float)(k == 0);
    }
}

static void check_further_joints(TrGltf *gltf, TrGltfNumbers joints, TrGltfNumbers weights) {
    for (size_t i = 0; !gltf->failed && i < 4 * (size_t)joints.count; i++) {
        if (weights.values[i] > 0 && (joints.values[i] < 0 || joints.values[i] >= (float)gltf->skin_joints)) {
            tr_gltf_fail(gltf, "a vertex names the joint %g, which its skin lacks", (double)joints.values[i]);
        }
    }
}

static void read_joints(TrGltf *gltf, const TrGltfPrimitive *primitive) {
    TrModelPrimitive *made = primitive->made;
    TrGltfNumbers joints[TR_MODEL_MAX_JOINT_SETS], weights[TR_MODEL_MAX_JOINT_SETS];
    int sets = 0;
    for (; find(primitive, set_name("JOINTS", sets).text) && find(primitive, set_name("WEIGHTS", sets).text); sets++) {
        if (sets == TR_MODEL_MAX_JOINT_SETS) {
            tr_gltf_omit(gltf, "a vertex's joints past its first %d", 4 * TR_MODEL_MAX_JOINT_SETS);
            break;
        }
        weights[sets] = tr_gltf_read_attribute(gltf, primitive, set_name("WEIGHTS", sets).text, 4, 4);
        joints[sets] = tr_gltf_read_attribute(gltf, primitive, set_name("JOINTS", sets).text, 4, 4);
        if (sets) {
            check_further_joints(gltf, joints[sets], weights[sets]);
        }
        if (gltf->failed) {
            if (sets) {
                tr_gltf_forgive(gltf, "a vertex's further joints");
            }
            break;
        }
    }
    if (!sets || gltf->failed) {
        return;
    }
    made->skinned = true;
    if (sets > 1) {
        made->more_joint_sets = (uint32_t)sets - 1;
        made->more_joints = tr_alloc_zeroed(made->vertex_count, made->more_joint_sets * sizeof *made->more_joints);
    }
    Influence all[4 * TR_MODEL_MAX_JOINT_SETS] = {{0}};
    for (size_t i = 0; i < made->vertex_count; i++) {
        for (int k = 0; k < 4 * sets; k++) {
            size_t at = 4 * source_of(primitive, i) + (size_t)k % 4;
            all[k] = (Influence){joints[k / 4].values[at], weights[k / 4].values[at]};
        }
        set_influences(gltf, made, i, all);
    }
}

void tr_gltf_read_vertices(TrGltf *gltf, const TrGltfPrimitive *primitive, TrGltfNumbers positions) {
    TrModelPrimitive *made = primitive->made;
    TrModelVertex *vertices = made->vertices = tr_alloc_zeroed(made->vertex_count, sizeof *made->vertices);
    tr_gltf_spread(primitive, positions, &vertices->position, sizeof *vertices);
    made->min = made->max = vertices->position;
    for (uint32_t i = 0; i < made->vertex_count; i++) {
        vertices[i].color = tr_vec4(1, 1, 1, 1);
        made->min = glms_vec3_minv(made->min, vertices[i].position);
        made->max = glms_vec3_maxv(made->max, vertices[i].position);
    }
    tr_gltf_spread(primitive, tr_gltf_read_attribute(gltf, primitive, "COLOR_0", 3, 4), &vertices->color,
                   sizeof *vertices);
    read_normals(gltf, primitive);
    read_tangents(gltf, primitive);
    read_uvs(gltf, primitive);
    read_joints(gltf, primitive);
}
