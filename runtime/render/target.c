#include "target.h"

#include "base/memory.h"

enum { SAMPLES = 4 }; // every driver of OpenGL 3.3 or ES 3.0 has this many

GLuint tr_attach_renderbuffer(GLenum attachment, GLenum format, int width, int height, int samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool bound_is_complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool create(TrTarget *target, int samples) {
    int width = target->width;
    int height = target->height;
    glGenFramebuffers(1, &target->drawn);
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    target->renderbuffers[0] = tr_attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, samples);
    target->renderbuffers[1] =
        tr_attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, samples);
    if (samples && bound_is_complete()) {
        // Samples can be resolved only to the same place in a buffer of the same format, which a window may not be.
        glGenFramebuffers(1, &target->resolved);
        glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
        target->renderbuffers[2] = tr_attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height, 0);
    }
    return bound_is_complete();
}

bool tr_target_fit(TrTarget *target, int width, int height, bool smoothed) {
    if (target->width == width && target->height == height && target->smoothed == smoothed) {
        return target->complete;
    }
    // A picture too large to be smoothed is still drawn.
    int samples = smoothed ? SAMPLES : 0;
    do {
        tr_target_free(target);
        *target = (TrTarget){.width = width, .height = height, .smoothed = smoothed};
        target->complete = create(target, samples);
        samples -= SAMPLES;
    } while (!target->complete && samples >= 0);
    return target->complete;
}

void tr_target_bind(const TrTarget *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    glViewport(0, 0, target->width, target->height);
}

static void copy(const TrTarget *target, GLuint from, GLuint to, int x, int y) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, x, y, x + target->width, y + target->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void tr_target_present(const TrTarget *target, GLuint framebuffer, TrLetterbox picture) {
    if (target->resolved) {
        copy(target, target->drawn, target->resolved, 0, 0);
    }
    copy(target, target->resolved ? target->resolved : target->drawn, framebuffer, picture.x, picture.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void tr_target_free(TrTarget *target) {
    glDeleteFramebuffers(1, &target->drawn);
    glDeleteFramebuffers(1, &target->resolved);
    glDeleteRenderbuffers(TR_COUNT_OF(target->renderbuffers), target->renderbuffers);
    *target = (TrTarget){0};
}
