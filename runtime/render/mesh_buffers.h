// The vertices and triangles of one mesh on the GPU.
#ifndef TR_RENDER_MESH_BUFFERS_H
#define TR_RENDER_MESH_BUFFERS_H

#include "gl.h"

#include <stddef.h>
#include <stdint.h>

// The inputs of shaders/mesh_vertex.glsl.
enum {
    TR_ATTRIBUTE_POSITION,
    TR_ATTRIBUTE_NORMAL,
    TR_ATTRIBUTE_UV,
    TR_ATTRIBUTE_COLOR,
    TR_ATTRIBUTE_JOINTS,
    TR_ATTRIBUTE_WEIGHTS,
    TR_ATTRIBUTE_TANGENT,
    TR_ATTRIBUTE_SECOND_THIRD_UVS,
    TR_ATTRIBUTE_FOURTH_UV,
    TR_FIRST_INSTANCE_ATTRIBUTE,
};

// All zeros has no OpenGL objects.
typedef struct TrMeshBuffers {
    GLuint vertex_array, vertex_buffer;
    GLuint index_buffer; // the triangles, then their edges for wireframe
    GLsizei triangle_count;
} TrMeshBuffers;

// Replaces the contents. It leaves the vertex array and buffer bound, for the caller to describe a vertex.
void tr_mesh_buffers_upload(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes, const uint32_t *indices,
                            size_t index_count);

// The same for the indices of lines or points, which are kept as they are.
void tr_mesh_buffers_upload_loose(TrMeshBuffers *mesh, const void *vertices, size_t vertex_bytes,
                                  const uint32_t *indices, size_t index_count);

void tr_mesh_buffers_free(TrMeshBuffers *mesh);

#endif
