#include "mesh_pass.h"

#include "attribute.h"
#include "program.h"
#include "shaders.h"

static const struct {
    GLint floats;
    size_t offset;
} INSTANCE_ATTRIBUTES[] = {
    {4, offsetof(TrInstance, position)}, {4, offsetof(TrInstance, rotation)}, {4, offsetof(TrInstance, scale)},
    {4, offsetof(TrInstance, color)},    {3, offsetof(TrInstance, emissive)}, {3, offsetof(TrInstance, kind)},
};

// OpenGL 3.3 cannot start a draw at any instance but the first, so the attributes move instead.
static void point_at_instance(uint32_t first) {
    for (GLuint i = 0; i < TR_COUNT_OF(INSTANCE_ATTRIBUTES); i++) {
        tr_float_attribute(TR_VERTEX_ATTRIBUTES + i, INSTANCE_ATTRIBUTES[i].floats, sizeof(TrInstance),
                           first * sizeof(TrInstance) + INSTANCE_ATTRIBUTES[i].offset);
        glVertexAttribDivisor(TR_VERTEX_ATTRIBUTES + i, 1);
    }
}

static void set_capability(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

static void apply_state(TrDrawState state) {
    set_capability(GL_CULL_FACE, state.side != TR_SIDE_BOTH);
    glCullFace(state.side == TR_SIDE_BACK ? GL_FRONT : GL_BACK);
    glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    set_capability(GL_BLEND, state.transparent);
    glDepthMask(!state.transparent);
}

static void draw_batch(const TrBatch *batch, const TrMesh *mesh, TrRenderStats *stats) {
    apply_state(batch->state);
    glBindVertexArray(mesh->vertex_array);
    point_at_instance(batch->first);
    GLsizei corners = 3 * mesh->triangle_count;
    if (batch->state.wireframe) {
        glDrawElementsInstanced(GL_LINES, 2 * corners, GL_UNSIGNED_INT,
                                tr_buffer_offset((size_t)corners * sizeof(uint32_t)), (GLsizei)batch->count);
    } else {
        glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, NULL, (GLsizei)batch->count);
    }
    stats->draw_calls++;
    stats->triangles += (uint64_t)mesh->triangle_count * batch->count;
}

bool tr_mesh_pass_init(TrMeshPass *pass, char *why, size_t why_size) {
    glGenBuffers(1, &pass->instance_buffer);
    pass->program = tr_program_create(tr_shader_mesh_vertex, tr_shader_mesh_fragment, why, why_size);
    return pass->program != 0;
}

void tr_mesh_pass_free(TrMeshPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteBuffers(1, &pass->instance_buffer);
}

void tr_mesh_pass_draw(const TrMeshPass *pass, const TrQueue *queue, const TrMeshes *meshes, TrRenderStats *stats) {
    glUseProgram(pass->program);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL); // at equal depth, the higher layer wins
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(queue->instances.count * sizeof(TrInstance)), queue->instances.items,
                 GL_STREAM_DRAW);
    for (size_t i = 0; i < queue->batches.count; i++) {
        const TrBatch *batch = &queue->batches.items[i];
        draw_batch(batch, &meshes->all.items[batch->state.mesh], stats);
    }
    glBindVertexArray(0);
}
