#include "mesh_buffers.h"

// OpenGL ES has no polygon mode, so wireframe is drawn as lines.
static void upload_indices(const uint32_t *indices, size_t count) {
    GLsizeiptr bytes = (GLsizeiptr)(count * sizeof *indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 3 * bytes, NULL, GL_STATIC_DRAW);
    uint32_t *mapped = count ? glMapBufferRange(GL_ELEMENT_ARRAY_BUFFER, 0, 3 * bytes, GL_MAP_WRITE_BIT) : NULL;
    if (!mapped) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        mapped[i] = indices[i];
        mapped[count + 2 * i] = indices[i];
        mapped[count + 2 * i + 1] = indices[i % 3 == 2 ? i - 2 : i + 1];
    }
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
}

void tr_mesh_buffers_upload(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes, const uint32_t *indices,
                            size_t index_count) {
    if (!mesh->vertex_array) {
        glGenVertexArrays(1, &mesh->vertex_array);
        glGenBuffers(1, &mesh->vertex_buffer);
        glGenBuffers(1, &mesh->index_buffer);
    }
    mesh->triangle_count = (GLsizei)(index_count / 3);
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, vertices, GL_STATIC_DRAW);
    upload_indices(indices, 3 * (size_t)mesh->triangle_count);
}

void tr_mesh_buffers_free(TrMeshBuffers *mesh) {
    if (mesh->vertex_array) {
        glDeleteVertexArrays(1, &mesh->vertex_array);
        glDeleteBuffers(1, &mesh->vertex_buffer);
        glDeleteBuffers(1, &mesh->index_buffer);
        *mesh = (TrMeshBuffers){0};
    }
}
