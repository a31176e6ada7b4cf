#include "gl_state.h"

#include "base/memory.h"
#include "gl.h"

enum { NAMES_PAST_LAST = 4096 };

void tr_gl_reset_state(void) {
    static const GLenum DISABLED[] = {GL_DITHER,
                                      GL_SCISSOR_TEST,
                                      GL_STENCIL_TEST,
                                      GL_POLYGON_OFFSET_FILL,
                                      GL_RASTERIZER_DISCARD,
                                      GL_SAMPLE_ALPHA_TO_COVERAGE,
                                      GL_SAMPLE_COVERAGE,
                                      GL_CULL_FACE,
                                      GL_BLEND};
    for (size_t i = 0; i < TR_COUNT_OF(DISABLED); i++) {
        glDisable(DISABLED[i]);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glLineWidth(1);
    glActiveTexture(GL_TEXTURE0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

// OpenGL cannot list its objects, and drivers count names upwards, so this makes a new object and tests every name up
// to a little past its name.
static size_t count_kind(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC discard, PFNGLISBUFFERPROC exists) {
    GLuint last = 0;
    generate(1, &last);
    discard(1, &last);
    size_t count = 0;
    for (GLuint name = 1; name < last + NAMES_PAST_LAST; name++) {
        if (exists(name)) {
            count++;
            last = name > last ? name : last;
        }
    }
    return count;
}

size_t tr_gl_count_objects(void) {
    return count_kind(glGenTextures, glDeleteTextures, glIsTexture) +
           count_kind(glGenBuffers, glDeleteBuffers, glIsBuffer) +
           count_kind(glGenVertexArrays, glDeleteVertexArrays, glIsVertexArray) +
           count_kind(glGenFramebuffers, glDeleteFramebuffers, glIsFramebuffer) +
           count_kind(glGenRenderbuffers, glDeleteRenderbuffers, glIsRenderbuffer);
}
