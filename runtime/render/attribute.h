// Pointing OpenGL into its buffers.
#ifndef TR_RENDER_ATTRIBUTE_H
#define TR_RENDER_ATTRIBUTE_H

#include "gl.h"

#include <stddef.h>

static inline const void *tr_buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers
}

// Feeds a shader's input from the bound array buffer.
static inline void tr_float_attribute(GLuint location, GLint floats, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride, tr_buffer_offset(offset));
}

#endif
