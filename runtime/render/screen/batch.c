#include "render/screen/batch.h"

#include "render/attribute.h"
#include "render/program.h"
#include "render/screen/marks.h"
#include "shaders.h"

enum { GLYPH_UNIT, SPRITE_UNIT, EDGE_UNIT };
enum { QUAD_ATTRIBUTES = 7 };
enum { EDGES_IN_ROW = 1024 }; // as shaders/screen_fragment.glsl reads them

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

    glGenTextures(1, &batch->edge_texture);
    glBindTexture(GL_TEXTURE_2D, batch->edge_texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, EDGES_IN_ROW, TR_BATCH_MAX_EDGES / EDGES_IN_ROW, 0, GL_RGBA, GL_FLOAT,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);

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

// Cutting the quad itself, in place of a scissor, keeps the screen one draw call.
static void add_clipped(TrScreenBatch *batch, TrQuad quad) {
    TrRect clip = batch->clip;
    TrRect whole = quad.area;
    vec2s from = tr_affine_unapply(quad.to_pixels, tr_vec2(clip.x, clip.y));
    vec2s to = tr_affine_unapply(quad.to_pixels, tr_vec2(clip.x + clip.width, clip.y + clip.height));
    TrRect part = tr_rect_shared(whole, tr_rect_normalized(tr_rect(from.x, from.y, to.x - from.x, to.y - from.y)));
    if (part.width <= 0 || part.height <= 0) {
        return;
    }
    if (quad.kind == TR_QUAD_GLYPH) {
        vec2s texels = tr_vec2(quad.region.width / whole.width, quad.region.height / whole.height);
        quad.region =
            tr_rect(quad.region.x + (part.x - whole.x) * texels.x, quad.region.y + (part.y - whole.y) * texels.y,
                    part.width * texels.x, part.height * texels.y);
    }
    quad.area = part;
    TR_PUSH(batch->quads, quad);
}

void tr_screen_batch_add(TrScreenBatch *batch, const TrQuad *quad) {
    if (!tr_screen_batch_sees(batch, tr_affine_bounds(quad->to_pixels, quad->area))) {
        return;
    }
    if (batch->clipped && tr_affine_is_upright(quad->to_pixels)) {
        add_clipped(batch, *quad);
    } else {
        TR_PUSH(batch->quads, *quad);
    }
}

void tr_screen_batch_use_sprite(TrScreenBatch *batch, GLuint texture) {
    if (batch->sprite && batch->sprite != texture) {
        tr_screen_batch_flush(batch);
    }
    batch->sprite = texture;
}

static void upload_edges(const TrScreenBatch *batch) {
    glActiveTexture(GL_TEXTURE0 + EDGE_UNIT);
    glBindTexture(GL_TEXTURE_2D, batch->edge_texture);
    for (size_t first = 0; first < batch->edges.count; first += EDGES_IN_ROW) {
        size_t left = batch->edges.count - first;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)(first / EDGES_IN_ROW),
                        left < EDGES_IN_ROW ? (GLsizei)left : EDGES_IN_ROW, 1, GL_RGBA, GL_FLOAT,
                        &batch->edges.items[first]);
    }
}

static void bind_textures(const TrScreenBatch *batch) {
    glActiveTexture(GL_TEXTURE0 + SPRITE_UNIT);
    glBindTexture(GL_TEXTURE_2D, batch->sprite ? batch->sprite : batch->glyphs);
    glActiveTexture(GL_TEXTURE0 + GLYPH_UNIT);
    glBindTexture(GL_TEXTURE_2D, batch->glyphs);
}

void tr_screen_batch_flush(TrScreenBatch *batch) {
    if (batch->quads.count) {
        upload_edges(batch);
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
