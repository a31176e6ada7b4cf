#include "render/model/primitive.h"

#include "render/attribute.h"
#include "render/model/vertex_extras.h"

_Static_assert(TR_MODEL_MAX_UV_SETS == 4, "the shader has inputs for four");

static void describe_vertex(void) {
    const size_t stride = sizeof(TrModelVertex);
    tr_float_attribute(TR_ATTRIBUTE_POSITION, 3, stride, offsetof(TrModelVertex, position));
    tr_float_attribute(TR_ATTRIBUTE_NORMAL, 3, stride, offsetof(TrModelVertex, normal));
    tr_float_attribute(TR_ATTRIBUTE_UV, 2, stride, offsetof(TrModelVertex, uv));
    tr_float_attribute(TR_ATTRIBUTE_COLOR, 4, stride, offsetof(TrModelVertex, color));
    tr_float_attribute(TR_ATTRIBUTE_WEIGHTS, 4, stride, offsetof(TrModelVertex, weights));
    glEnableVertexAttribArray(TR_ATTRIBUTE_JOINTS);
    glVertexAttribPointer(TR_ATTRIBUTE_JOINTS, 4, GL_UNSIGNED_BYTE, GL_FALSE, (GLsizei)stride,
                          tr_buffer_offset(offsetof(TrModelVertex, joints)));
}

// It is left bound.
static GLuint new_buffer(const void *bytes, size_t size) {
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, bytes, GL_STATIC_DRAW);
    return name;
}

static GLuint upload_more_uvs(const TrModelPrimitive *data) {
    size_t stride = data->more_uv_sets * sizeof(vec2s);
    GLuint name = new_buffer(data->more_uvs, data->vertex_count * stride);
    tr_float_attribute(TR_ATTRIBUTE_SECOND_THIRD_UVS, data->more_uv_sets > 1 ? 4 : 2, stride, 0);
    if (data->more_uv_sets > 2) {
        tr_float_attribute(TR_ATTRIBUTE_FOURTH_UV, 2, stride, 2 * sizeof(vec2s));
    }
    return name;
}

TrGpuPrimitive tr_primitive_upload(const TrModelPrimitive *data, const TrSurface *surface, const char *path) {
    TrGpuPrimitive primitive = {.data = data, .surface = surface, .extras = tr_extras_upload(data, path)};
    (data->mode == TR_MODEL_TRIANGLES ? tr_mesh_buffers_upload : tr_mesh_buffers_upload_loose)(
        &primitive.buffers, data->vertices, data->vertex_count * sizeof *data->vertices, data->indices,
        data->index_count);
    describe_vertex();
    if (data->tangents) {
        primitive.tangent_buffer = new_buffer(data->tangents, data->vertex_count * sizeof *data->tangents);
        tr_float_attribute(TR_ATTRIBUTE_TANGENT, 4, sizeof *data->tangents, 0);
    }
    if (data->more_uv_sets) {
        primitive.uv_buffer = upload_more_uvs(data);
    }
    return primitive;
}

void tr_primitive_free(TrGpuPrimitive *primitive) {
    tr_mesh_buffers_free(&primitive->buffers);
    glDeleteBuffers(1, &primitive->tangent_buffer);
    glDeleteBuffers(1, &primitive->uv_buffer);
    glDeleteTextures(1, &primitive->extras);
}
