#include "render/model/vertex_extras.h"

#include "base/memory.h"

#include <stdio.h>

// Fills the bound texture a row at a time.
typedef struct Writer {
    vec4s *row;
    GLsizei width, x, y;
} Writer;

static void flush(Writer *writer) {
    if (writer->x) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, writer->y++, writer->x, 1, GL_RGBA, GL_FLOAT, writer->row);
        writer->x = 0;
    }
}

static void put(Writer *writer, vec4s texel) {
    writer->row[writer->x++] = texel;
    if (writer->x == writer->width) {
        flush(writer);
    }
}

static void put_joints(Writer *writer, const TrModelPrimitive *primitive, size_t set) {
    for (size_t i = 0; i < primitive->vertex_count; i++) {
        const uint8_t *joints = primitive->more_joints[i * primitive->more_joint_sets + set].joints;
        put(writer, tr_vec4(joints[0], joints[1], joints[2], joints[3]));
    }
    for (size_t i = 0; i < primitive->vertex_count; i++) {
        const float *weights = primitive->more_joints[i * primitive->more_joint_sets + set].weights;
        put(writer, tr_vec4(weights[0], weights[1], weights[2], weights[3]));
    }
}

static void put_offsets(Writer *writer, const vec3s *offsets, size_t count) {
    for (size_t i = 0; offsets && i < count; i++) {
        put(writer, glms_vec4(offsets[i], 0));
    }
}

static void put_all(Writer *writer, const TrModelPrimitive *primitive) {
    for (uint32_t set = 0; set < primitive->more_joint_sets; set++) {
        put_joints(writer, primitive, set);
    }
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        put_offsets(writer, primitive->morphs[i].positions, primitive->vertex_count);
        put_offsets(writer, primitive->morphs[i].normals, primitive->vertex_count);
        put_offsets(writer, primitive->morphs[i].tangents, primitive->vertex_count);
    }
    flush(writer);
}

vec3s tr_extras_morph_arrays(const TrModelMorph *morph, uint32_t *next) {
    const vec3s *arrays[] = {morph->positions, morph->normals, morph->tangents};
    vec3s numbers;
    for (int i = 0; i < 3; i++) {
        numbers.raw[i] = arrays[i] ? (float)(*next)++ : -1;
    }
    return numbers;
}

GLuint tr_extras_upload(const TrModelPrimitive *primitive, const char *path) {
    uint32_t arrays = tr_extras_first_morph_array(primitive);
    for (uint32_t i = 0; i < primitive->morph_count; i++) {
        (void)tr_extras_morph_arrays(&primitive->morphs[i], &arrays);
    }
    uint64_t texels = (uint64_t)arrays * primitive->vertex_count;
    if (!texels) {
        return 0;
    }
    GLint limit = 1;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (texels > (uint64_t)limit * (uint64_t)limit) {
        (void)fprintf(stderr,
                      "warning: %s: a mesh is drawn without its morph targets and its joints past the fourth, "
                      "since the graphics driver's textures are only %d a side\n",
                      path, limit);
        return 0;
    }
    Writer writer = {.width = (GLsizei)ceil(sqrt((double)texels))};
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, writer.width, (GLsizei)((texels - 1) / (uint64_t)writer.width + 1), 0,
                 GL_RGBA, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    writer.row = tr_alloc_zeroed((size_t)writer.width, sizeof *writer.row);
    put_all(&writer, primitive);
    free(writer.row);
    return name;
}
