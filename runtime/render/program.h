// Compiles shaders.
#ifndef TR_RENDER_PROGRAM_H
#define TR_RENDER_PROGRAM_H

#include <glad/gl.h>

#include <stddef.h>

// Where every program finds the `Frame` uniform block.
enum { TR_FRAME_BINDING = 0 };

// Links two stages, each after shaders/common.glsl. 0, with the driver's message in `why`, on a failure.
GLuint tr_program_create(const char *vertex, const char *fragment, char *why, size_t why_size);

#endif
