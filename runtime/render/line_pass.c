#include "line_pass.h"

#include "attribute.h"
#include "program.h"
#include "shaders.h"

bool tr_line_pass_init(TrLinePass *pass, char *why, size_t why_size) {
    glGenVertexArrays(1, &pass->vertex_array);
    glGenBuffers(1, &pass->vertex_buffer);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    tr_float_attribute(0, 3, sizeof(TrLineVertex), offsetof(TrLineVertex, position));
    tr_float_attribute(1, 4, sizeof(TrLineVertex), offsetof(TrLineVertex, color));
    glBindVertexArray(0);
    TrProgramSources sources = {.vertex = {tr_shader_frame, tr_shader_line_vertex},
                                .fragment = {tr_shader_line_fragment}};
    pass->program = tr_program_link(&sources, why, why_size);
    return pass->program != 0;
}

void tr_line_pass_free(TrLinePass *pass) {
    glDeleteProgram(pass->program);
    glDeleteBuffers(1, &pass->vertex_buffer);
    glDeleteVertexArrays(1, &pass->vertex_array);
}

void tr_line_pass_draw(const TrLinePass *pass, const TrLines *lines, TrRenderStats *stats) {
    if (!lines->count) {
        return;
    }
    glUseProgram(pass->program);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(lines->count * sizeof(TrLineVertex)), lines->items, GL_STREAM_DRAW);
    glDrawArrays(GL_LINES, 0, (GLsizei)lines->count);
    glBindVertexArray(0);
    stats->draw_calls++;
}
