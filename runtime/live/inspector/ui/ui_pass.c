#include "live/inspector/ui/ui_pass.h"

#include "render/gl_state.h"
#include "render/program.h"

static const char VERTEX[] = "layout(location = 0) in vec4 a_place;\n"
                             "layout(location = 1) in vec4 a_color;\n"
                             "uniform vec2 size;\n"
                             "out vec2 v_uv;\n"
                             "out vec4 v_color;\n"
                             "void main() {\n"
                             "    v_uv = a_place.zw;\n"
                             "    v_color = a_color;\n"
                             "    gl_Position = vec4((a_place.xy / size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);\n"
                             "}\n";

static const char FRAGMENT[] = "uniform sampler2D font;\n"
                               "in vec2 v_uv;\n"
                               "in vec4 v_color;\n"
                               "out vec4 fragment;\n"
                               "void main() {\n"
                               "    fragment = vec4(v_color.rgb, v_color.a * texture(font, v_uv).r);\n"
                               "}\n";

void tr_ui_pass_init(TrUiPass *pass, TrUiFont font) {
    pass->program = tr_program_link_or_warn(&(TrProgramSources){.vertex = {VERTEX}, .fragment = {FRAGMENT}});
    tr_gl_reset_state();
    glGenTextures(1, &pass->font);
    glBindTexture(GL_TEXTURE_2D, pass->font);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font.width, font.height, 0, GL_RED, GL_UNSIGNED_BYTE, font.pixels);
    glGenVertexArrays(1, &pass->vertex_array);
    glGenBuffers(2, pass->buffers);
}

void tr_ui_pass_free(TrUiPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteTextures(1, &pass->font);
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteBuffers(2, pass->buffers);
}

static void send_mesh(const TrUiVertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertex_count * sizeof *vertices), vertices, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof *indices), indices, GL_STREAM_DRAW);
}

static void draw_run(TrUiPoint low, TrUiPoint high, size_t first_vertex, size_t first_index, size_t count) {
    if (high.x <= low.x || high.y <= low.y) {
        return;
    }
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glScissor((GLint)low.x, viewport[3] - (GLint)high.y, (GLsizei)(high.x - low.x), (GLsizei)(high.y - low.y));
    size_t start = first_vertex * sizeof(TrUiVertex);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(TrUiVertex), (const void *)start);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(TrUiVertex),
                          (const void *)(start + offsetof(TrUiVertex, color)));
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_SHORT, (const void *)(first_index * sizeof(uint16_t)));
}

void tr_ui_pass_draw(const TrUiPass *pass, TrUiPoint size) {
    tr_gl_reset_state();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, (GLsizei)size.x, (GLsizei)size.y);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(pass->program);
    glUniform2f(glGetUniformLocation(pass->program, "size"), size.x, size.y);
    glBindTexture(GL_TEXTURE_2D, pass->font);
    glBindSampler(0, 0);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->buffers[1]);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    tr_ui_end((TrUiPainter){send_mesh, draw_run});
    glBindVertexArray(0);
    tr_gl_reset_state();
}
