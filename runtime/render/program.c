#include "program.h"

#include "base/memory.h"
#include "render/shadows/shadows.h"
#include "shaders.h"

#include <stdio.h>

enum { LOG_SIZE = 512, PREAMBLE_SIZE = 128, SHARED_PARTS = 4 };

static bool attach_stage(GLuint program, GLenum stage, const char *defines, const char *const *sources,
                         char log[LOG_SIZE]) {
    char preamble[PREAMBLE_SIZE];
    (void)snprintf(preamble, sizeof preamble,
                   "#version %s\n#define MAX_LIGHTS %d\n#define MAX_SHADOWS %d\n#define SHADOW_MAP_SIDE %d.0\n",
                   tr_gl_is_es() ? "300 es" : "330 core", TR_MAX_LIGHTS, TR_MAX_SHADOWS, TR_SHADOW_MAP_SIDE);
    const char *parts[SHARED_PARTS + TR_MAX_STAGE_SOURCES] = {preamble, defines ? defines : "", tr_shader_common,
                                                              "\n#line 1\n"};
    GLsizei count = SHARED_PARTS;
    for (size_t i = 0; i < TR_MAX_STAGE_SOURCES && sources[i]; i++) {
        parts[count++] = sources[i];
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

GLuint tr_program_create(const char *vertex, const char *fragment, char *why, size_t why_size) {
    return tr_program_link(&(TrProgramSources){.vertex = {vertex}, .fragment = {fragment}}, why, why_size);
}

GLuint tr_program_link(const TrProgramSources *sources, char *why, size_t why_size) {
    char log[LOG_SIZE] = "";
    GLuint program = glCreateProgram();
    GLint linked = 0;
    if (attach_stage(program, GL_VERTEX_SHADER, sources->defines, sources->vertex, log) &&
        attach_stage(program, GL_FRAGMENT_SHADER, sources->defines, sources->fragment, log)) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    if (!linked) {
        (void)snprintf(why, why_size, "the graphics driver refused a shader: %s", log);
        glDeleteProgram(program);
        return 0;
    }
    GLuint frame = glGetUniformBlockIndex(program, "Frame");
    if (frame != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, frame, TR_FRAME_BINDING);
    }
    return program;
}

GLuint tr_program_link_or_warn(const TrProgramSources *sources) {
    char why[2 * LOG_SIZE];
    GLuint program = tr_program_link(sources, why, sizeof why);
    if (!program) {
        (void)fprintf(stderr, "warning: %s\n", why);
    }
    return program;
}
