// Compiles shaders.
#ifndef TR_RENDER_PROGRAM_H
#define TR_RENDER_PROGRAM_H

#include "gl.h"

#include <stddef.h>

// Where a program finds the uniform block of shaders/frame.glsl. WebGL draws with none that is unbound.
enum { TR_FRAME_BINDING = 0 };

enum { TR_MAX_STAGE_SOURCES = 8 };

// Each stage is `defines`, shaders/common.glsl, and then its own sources up to the first NULL.
typedef struct TrProgramSources {
    const char *defines;
    const char *vertex[TR_MAX_STAGE_SOURCES], *fragment[TR_MAX_STAGE_SOURCES];
} TrProgramSources;

// 0, with the driver's message in `why`, on a failure.
GLuint tr_program_link(const TrProgramSources *sources, char *why, size_t why_size);

// The same, once the game has started: a failure is printed.
GLuint tr_program_link_or_warn(const TrProgramSources *sources);

// As tr_program_link, for one source to a stage.
GLuint tr_program_create(const char *vertex, const char *fragment, char *why, size_t why_size);

#endif
