// The OpenGL context as a whole.
#ifndef TR_RENDER_GL_STATE_H
#define TR_RENDER_GL_STATE_H

#include <stddef.h>

// Puts back the settings that the passes take for granted, after code that may have changed any.
void tr_gl_reset_state(void);

// How many textures, buffers, vertex arrays, framebuffers and renderbuffers exist.
size_t tr_gl_count_objects(void);

#endif
