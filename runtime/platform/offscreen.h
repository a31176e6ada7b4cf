// An OpenGL 3.3 context, or else an ES 3.0 one, that needs no display, through EGL. It has no framebuffer of its own.
#ifndef TR_PLATFORM_OFFSCREEN_H
#define TR_PLATFORM_OFFSCREEN_H

#include <stddef.h>

typedef struct TrOffscreen TrOffscreen;

// Makes the new context current. NULL, with the reason in `why`, on a failure.
TrOffscreen *tr_offscreen_open(char *why, size_t why_size);

// Takes NULL too.
void tr_offscreen_close(TrOffscreen *offscreen);

void tr_offscreen_make_current(const TrOffscreen *offscreen);
void (*tr_offscreen_gl_function(const char *name))(void);

#endif
