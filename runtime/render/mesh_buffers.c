#include "mesh_buffers.h"

enum { CORNERS_AT_ONCE = 3 * 1024 };

// OpenGL ES has no polygon mode, so wireframe is drawn as lines.
static void upload_indices(const uint32_t *indices, size_t count) {
    const size_t size = sizeof *indices;
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(3 * count * size), NULL, GL_STATIC_DRAW);
    for (size_t first = 0; first < count; first += CORNERS_AT_ONCE) {
        const uint32_t *corners = indices + first;
        size_t some = count - first < CORNERS_AT_ONCE ? count - first : CORNERS_AT_ONCE;
        uint32_t edges[2 * CORNERS_AT_ONCE];
        for (size_t i = 0; i < some; i++) {
            edges[2 * i] = corners[i];
            edges[2 * i + 1] = corners[i % 3 == 2 ? i - 2 : i + 1];
        }
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)(first * size), (GLsizeiptr)(some * size), corners);
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)((count + 2 * first) * size), (GLsizeiptr)(2 * some * size),
                        edges);
    }
}

static void upload_vertices(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes) {
    if (!mesh->vertex_array) {
        glGenVertexArrays(1, &mesh->vertex_array);
        glGenBuffers(1, &mesh->vertex_buffer);
        glGenBuffers(1, &mesh->index_buffer);
    }
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->index_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, vertices, GL_STATIC_DRAW);
}

void tr_mesh_buffers_upload(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes, const uint32_t *indices,
                            size_t index_count) {
    upload_vertices(mesh, vertices, vertex_bytes);
    mesh->triangle_count = (GLsizei)(index_count / 3);
    upload_indices(indices, 3 * (size_t)mesh->triangle_count);
}

void tr_mesh_buffers_upload_loose(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes,
                                  const uint32_t *indices, size_t index_count) {
    upload_vertices(mesh, vertices, vertex_bytes);
    mesh->triangle_count = 0;
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof *indices), indices, GL_STATIC_DRAW);
}

void tr_mesh_buffers_free(TrMeshBuffers *mesh) {
    if (mesh->vertex_array) {
        glDeleteVertexArrays(1, &mesh->vertex_array);
        glDeleteBuffers(1, &mesh->vertex_buffer);
        glDeleteBuffers(1, &mesh->index_buffer);
        *mesh = (TrMeshBuffers){0};
    }
}
