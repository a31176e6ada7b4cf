// The framebuffer that the world is drawn into. It is the renderer's own, so a window and a screenshot get the same
// samples whatever the window system offers.
#ifndef TR_RENDER_TARGET_H
#define TR_RENDER_TARGET_H

#include "gl.h"
#include "systems/view/letterbox.h"

// All zeros has no OpenGL objects.
typedef struct TrTarget {
    int width, height;
    bool smoothed, complete;
    GLuint drawn, resolved; // framebuffers; the second only when there are several samples
    GLuint renderbuffers[3];
} TrTarget;

// Makes the target anew if it is not as asked. False if the driver has no room for it. It may change the framebuffer.
bool tr_target_fit(TrTarget *target, int width, int height, bool smoothed);

// Binds it, with the viewport over all of it.
void tr_target_bind(const TrTarget *target);

// Copies what was drawn into `framebuffer`, which it leaves bound.
void tr_target_present(const TrTarget *target, GLuint framebuffer, TrLetterbox picture);

void tr_target_free(TrTarget *target);

// A new renderbuffer, attached to the bound framebuffer.
GLuint tr_attach_renderbuffer(GLenum attachment, GLenum format, int width, int height, int samples);

#endif
