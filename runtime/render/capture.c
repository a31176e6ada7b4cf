#include "capture.h"

#include "base/memory.h"
#include "gl.h"
#include "os/draft.h"
#include "target.h"

#include <stb_image_write.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The PNG encoder counts bytes in an int.
enum { MAX_SIDE = 16384 };

bool tr_capture(TrRenderer *renderer, const TrEngine *engine, TrImage *image, char *why, size_t why_size) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    limit = limit < MAX_SIDE ? limit : MAX_SIDE;
    if (image->width < 1 || image->height < 1 || image->width > limit || image->height > limit) {
        (void)snprintf(why, why_size, "cannot draw %d by %d pixels: each side must be from 1 to %d", image->width,
                       image->height, limit);
        return false;
    }
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    GLuint buffer = tr_attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, image->width, image->height, 0);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (complete) {
        tr_renderer_draw(renderer, engine, image->width, image->height);
        image->pixels = tr_alloc((size_t)image->width * (size_t)image->height * TR_IMAGE_CHANNELS);
        glReadPixels(0, 0, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    } else {
        (void)snprintf(why, why_size, "the graphics driver has no room for %d by %d pixels", image->width,
                       image->height);
    }
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &buffer);
    return complete;
}

// A failure shows in ferror.
static void write_bytes(void *file, void *bytes, int size) {
    (void)fwrite(bytes, 1, (size_t)size, file);
}

bool tr_image_write_png(const TrImage *image, const char *path, char *why, size_t why_size) {
    TrDraft draft;
    bool written = tr_draft_begin(&draft, path, TR_AWAIT_READER);
    if (written) {
        int stride = image->width * TR_IMAGE_CHANNELS;
        const uint8_t *top_row = image->pixels + (size_t)stride * (size_t)(image->height - 1);
        written = tr_draft_finish(&draft, stbi_write_png_to_func(write_bytes, draft.stream, image->width, image->height,
                                                                 TR_IMAGE_CHANNELS, top_row, -stride));
    }
    if (!written) {
        (void)snprintf(why, why_size, "cannot write %s: %s", path, strerror(errno));
    }
    return written;
}
