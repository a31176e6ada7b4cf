#include "gl.h"

#include <string.h>

bool tr_gl_load(TrGlLoader loader) {
    int version = gladLoadGLES2(loader);
    return version >= GLAD_MAKE_VERSION(3, 3) || (version >= GLAD_MAKE_VERSION(3, 0) && tr_gl_is_es());
}

bool tr_gl_is_es(void) {
    return strstr((const char *)glGetString(GL_VERSION), "OpenGL ES") != NULL;
}
