#include "program.h"

#include "base/memory.h"
#include "lights.h"
#include "shaders.h"

#include <stdio.h>

enum { LOG_SIZE = 512 };

static bool attach_stage(GLuint program, GLenum stage, const char *source, char log[LOG_SIZE]) {
    char preamble[64];
    (void)snprintf(preamble, sizeof preamble, "#version 330 core\n#define MAX_LIGHTS %d\n", TR_MAX_LIGHTS);
    const char *parts[] = {preamble, tr_shader_common, "\n#line 1\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, TR_COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

GLuint tr_program_create(const char *vertex, const char *fragment, char *why, size_t why_size) {
    char log[LOG_SIZE] = "";
    GLuint program = glCreateProgram();
    GLint linked = 0;
    if (attach_stage(program, GL_VERTEX_SHADER, vertex, log) &&
        attach_stage(program, GL_FRAGMENT_SHADER, fragment, log)) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    if (!linked) {
        (void)snprintf(why, why_size, "the graphics driver refused a shader: %s", log);
        glDeleteProgram(program);
        return 0;
    }
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), TR_FRAME_BINDING);
    return program;
}
