#include "render/screen/batch.h"

#include "render/attribute.h"
#include "render/program.h"
#include "shaders.h"

enum { GLYPH_UNIT, SPRITE_UNIT, EDGE_UNIT };
enum { QUAD_ATTRIBUTES = 7 };

_Static_assert(sizeof(TrQuad) == QUAD_ATTRIBUTES * sizeof(vec4s), "the vertex shader reads a quad as vec4s");

bool tr_screen_batch_init(TrScreenBatch *batch, GLuint glyphs, char *why, size_t why_size) {
    batch->glyphs = glyphs;
    glGenVertexArrays(1, &batch->vertex_array);
    glGenBuffers(1, &batch->quad_buffer);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->quad_buffer);
    for (GLuint i = 0; i < QUAD_ATTRIBUTES; i++) {
        tr_float_attribute(i, 4, sizeof(TrQuad), i * sizeof(vec4s));
        glVertexAttribDivisor(i, 1);
    }
    glBindVertexArray(0);

    glGenBuffers(1, &batch->edge_buffer);
    glGenTextures(1, &batch->edge_texture);
    glBindBuffer(GL_TEXTURE_BUFFER, batch->edge_buffer);
    glBufferData(GL_TEXTURE_BUFFER, sizeof(vec4s), NULL, GL_STREAM_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, batch->edge_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, batch->edge_buffer);

    batch->program = tr_program_create(tr_shader_screen_vertex, tr_shader_screen_fragment, why, why_size);
    if (batch->program) {
        glUseProgram(batch->program);
        glUniform1i(glGetUniformLocation(batch->program, "glyphs"), GLYPH_UNIT);
        glUniform1i(glGetUniformLocation(batch->program, "sprite"), SPRITE_UNIT);
        glUniform1i(glGetUniformLocation(batch->program, "edges"), EDGE_UNIT);
    }
    return batch->program != 0;
}

void tr_screen_batch_free(TrScreenBatch *batch) {
    glDeleteProgram(batch->program);
    glDeleteTextures(1, &batch->edge_texture);
    glDeleteBuffers(1, &batch->edge_buffer);
    glDeleteBuffers(1, &batch->quad_buffer);
    glDeleteVertexArrays(1, &batch->vertex_array);
    free(batch->quads.items);
    free(batch->edges.items);
}

void tr_screen_batch_begin(TrScreenBatch *batch, vec2s size, TrRenderStats *stats) {
    batch->size = size;
    batch->stats = stats;
    batch->sprite = 0;
    glUseProgram(batch->program);
    glUniform2f(glGetUniformLocation(batch->program, "picture_size"), size.x, size.y);
    glBindVertexArray(batch->vertex_array);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_FRAMEBUFFER_SRGB); // colours blend as they are written, as in a browser or a paint program
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void tr_screen_batch_end(TrScreenBatch *batch) {
    tr_screen_batch_flush(batch);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}

bool tr_screen_batch_sees(const TrScreenBatch *batch, TrRect area) {
    return isfinite(area.x + area.y + area.width + area.height) && area.x < batch->size.x && area.y < batch->size.y &&
           area.x + area.width > 0 && area.y + area.height > 0;
}

void tr_screen_batch_add(TrScreenBatch *batch, const TrQuad *quad) {
    if (tr_screen_batch_sees(batch, tr_affine_bounds(quad->to_pixels, quad->area))) {
        TR_PUSH(batch->quads, *quad);
    }
}

void tr_screen_batch_use_sprite(TrScreenBatch *batch, GLuint texture) {
    if (batch->sprite && batch->sprite != texture) {
        tr_screen_batch_flush(batch);
    }
    batch->sprite = texture;
}

static void bind_textures(const TrScreenBatch *batch) {
    glActiveTexture(GL_TEXTURE0 + EDGE_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, batch->edge_texture);
    glActiveTexture(GL_TEXTURE0 + SPRITE_UNIT);
    glBindTexture(GL_TEXTURE_2D, batch->sprite ? batch->sprite : batch->glyphs);
    glActiveTexture(GL_TEXTURE0 + GLYPH_UNIT);
    glBindTexture(GL_TEXTURE_2D, batch->glyphs);
}

void tr_screen_batch_flush(TrScreenBatch *batch) {
    if (batch->quads.count) {
        if (batch->edges.count) {
            glBindBuffer(GL_TEXTURE_BUFFER, batch->edge_buffer);
            glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(batch->edges.count * sizeof(vec4s)), batch->edges.items,
                         GL_STREAM_DRAW);
        }
        bind_textures(batch);
        glBindBuffer(GL_ARRAY_BUFFER, batch->quad_buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->quads.count * sizeof(TrQuad)), batch->quads.items,
                     GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)batch->quads.count);
        batch->stats->draw_calls++;
        batch->stats->triangles += 2 * batch->quads.count;
    }
    batch->quads.count = 0;
    batch->edges.count = 0;
}
