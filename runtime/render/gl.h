// The part of OpenGL that 3.3, ES 3.0 and WebGL 2 share. No other file includes the loader.
#ifndef TR_RENDER_GL_H
#define TR_RENDER_GL_H

#include <troupe/view.h>

// The declarations are those of ES 3.0, whichever the context is, so what only a desktop has does not compile.
#include <glad/gles2.h>

// Nor do these, which WebGL 2 lacks,
#undef glMapBufferRange
#undef glFlushMappedBufferRange
#undef glUnmapBuffer
#undef GL_TEXTURE_SWIZZLE_R
#undef GL_TEXTURE_SWIZZLE_G
#undef GL_TEXTURE_SWIZZLE_B
#undef GL_TEXTURE_SWIZZLE_A
// or these, which OpenGL 3.3 lacks.
#undef glClearDepthf
#undef glDepthRangef
#undef glGetInternalformativ
#undef glGetProgramBinary
#undef glProgramBinary
#undef glInvalidateFramebuffer
#undef glInvalidateSubFramebuffer
#undef glTexStorage2D
#undef glTexStorage3D

// Finds the current context's functions. False unless it is at least OpenGL 3.3 or ES 3.0.
bool tr_gl_load(TrGlLoader loader);

// Whether the current context is OpenGL ES or WebGL.
bool tr_gl_is_es(void);

#endif
