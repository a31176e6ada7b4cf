// Compiles shaders.
#ifndef TR_RENDER_PROGRAM_H
#define TR_RENDER_PROGRAM_H

#include <glad/gl.h>

#include <stddef.h>

// Where every program finds the `Frame` uniform block.
enum { TR_FRAME_BINDING = 0 };

enum { TR_MAX_STAGE_SOURCES = 4 };

// Links two stages, each after shaders/common.glsl. 0, with the driver's message in `why`, on a failure.
GLuint tr_program_create(const char *vertex, const char *fragment, char *why, size_t why_size);

// The same, with `defines` before each stage, and a fragment stage of up to TR_MAX_STAGE_SOURCES sources.
GLuint tr_program_create_variant(const char *defines, const char *vertex, const char *const *fragment,
                                 size_t fragment_count, char *why, size_t why_size);

#endif
