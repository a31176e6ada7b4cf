// Draws unlit lines over the picture.
#ifndef TR_RENDER_LINE_PASS_H
#define TR_RENDER_LINE_PASS_H

#include "base/memory.h"
#include "gl.h"
#include "renderer.h"

#include <troupe/maths.h>

// shaders/line_vertex.glsl reads it.
typedef struct TrLineVertex {
    vec3s position; // relative to the camera
    TrColor color;
} TrLineVertex;

// Two vertices to a line.
typedef TR_ARRAY(TrLineVertex) TrLines;

typedef struct TrLinePass {
    GLuint program, vertex_array, vertex_buffer;
} TrLinePass;

bool tr_line_pass_init(TrLinePass *pass, char *why, size_t why_size);
void tr_line_pass_free(TrLinePass *pass);

// Draws into the current viewport with the bound frame uniforms, and adds its work to `stats`.
void tr_line_pass_draw(const TrLinePass *pass, const TrLines *lines, TrRenderStats *stats);

#endif
