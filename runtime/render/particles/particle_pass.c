#include "render/particles/particle_pass.h"

#include "render/program.h"
#include "shaders.h"

enum { TABLE_UNIT = TR_PARTICLE_TEXTURES, CORNERS = 6, WIDTH = TR_PARTICLE_TABLE_WIDTH };

static void create_objects(TrParticlePass *pass) {
    glGenVertexArrays(1, &pass->vertex_array);
    glGenTextures(1, &pass->table);
    glGenSamplers(1, &pass->sampler);
    glSamplerParameteri(pass->sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(pass->sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(pass->sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static void upload(TrParticlePass *pass, const vec4s *texels, size_t count) {
    if (!pass->vertex_array) {
        create_objects(pass);
    }
    size_t whole = count / WIDTH, rest = count % WIDTH;
    glBindTexture(GL_TEXTURE_2D, pass->table);
    if (whole >= pass->table_height) {
        pass->table_height = whole + 1;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, WIDTH, (GLsizei)pass->table_height, 0, GL_RGBA, GL_FLOAT, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (whole) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, (GLsizei)whole, GL_RGBA, GL_FLOAT, texels);
    }
    if (rest) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)whole, (GLsizei)rest, 1, GL_RGBA, GL_FLOAT, texels + whole * WIDTH);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
}

void tr_particle_pass_upload(TrParticlePass *pass, const TrClouds *clouds) {
    if (clouds->draws.count) {
        upload(pass, clouds->table.items, clouds->table.count);
    }
}

static TrParticleProgram compile(size_t kind) {
    static const char *const DEFINES[TR_PARTICLE_PROGRAMS] = {"#define TEXTURES 0\n", "#define TEXTURES 1\n",
                                                              "#define TEXTURES 8\n"};
    GLuint name = tr_program_link_or_warn(&(TrProgramSources){
        .defines = DEFINES[kind],
        .vertex = {tr_shader_frame, tr_shader_particle_vertex},
        .fragment = {tr_shader_particle_fragment},
    });
    if (!name) {
        return (TrParticleProgram){.tried = true};
    }
    static const GLint UNITS[TR_PARTICLE_TEXTURES] = {0, 1, 2, 3, 4, 5, 6, 7};
    glUseProgram(name);
    glUniform1i(glGetUniformLocation(name, "table"), TABLE_UNIT);
    glUniform1iv(glGetUniformLocation(name, "pictures"), kind > 1 ? TR_PARTICLE_TEXTURES : 1, UNITS);
    return (TrParticleProgram){true, name, glGetUniformLocation(name, "rows"), glGetUniformLocation(name, "right"),
                               glGetUniformLocation(name, "up")};
}

// With `on` false, it leaves what other passes take for granted.
static void bind_textures(const TrParticlePass *pass, const TrParticleDraw *draw, bool on) {
    glActiveTexture(GL_TEXTURE0 + TABLE_UNIT);
    glBindTexture(GL_TEXTURE_2D, on ? pass->table : 0);
    glBindSampler(TABLE_UNIT, 0);
    for (GLuint unit = TR_PARTICLE_TEXTURES; draw->texture_count && unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, on ? draw->textures[unit < draw->texture_count ? unit : 0] : 0);
        glBindSampler(unit, on ? pass->sampler : 0);
    }
    glActiveTexture(GL_TEXTURE0);
}

void tr_particle_pass_draw(TrParticlePass *pass, const TrParticleDraw *draw, const TrViewpoint *view,
                           TrRenderStats *stats) {
    size_t kind = draw->texture_count < 2 ? draw->texture_count : 2;
    TrParticleProgram *program = &pass->programs[kind];
    if (!program->tried) {
        *program = compile(kind);
    }
    if (!program->name) {
        return;
    }
    vec3s right = tr_quat_rotate(view->rotation, tr_vec3(1, 0, 0)),
          up = tr_quat_rotate(view->rotation, tr_vec3(0, 1, 0));
    glUseProgram(program->name);
    glUniform2i(program->rows, (GLint)draw->first_row, (GLint)draw->row_count);
    glUniform3fv(program->right, 1, right.raw);
    glUniform3fv(program->up, 1, up.raw);
    bind_textures(pass, draw, true);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // premultiplied, so what adds and what covers share a draw
    glBindVertexArray(pass->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(CORNERS * draw->particles));
    glBindVertexArray(0);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    bind_textures(pass, draw, false);
    glUseProgram(0);
    stats->draw_calls++;
    stats->triangles += 2 * (uint64_t)draw->particles;
}

void tr_particle_pass_rehearse(TrParticlePass *pass, uint32_t texture_count, GLuint texture) {
    static const vec4s NO_LIFE[sizeof(TrParticleRow) / sizeof(vec4s)] = {0};
    TrParticleDraw draw = {
        .row_count = 1, .particles = 1, .texture_count = texture_count, .textures = {texture, texture}};
    TrRenderStats uncounted = {0};
    upload(pass, NO_LIFE, TR_COUNT_OF(NO_LIFE));
    tr_particle_pass_draw(pass, &draw, &(TrViewpoint){.rotation = TR_QUAT_IDENTITY}, &uncounted);
}

size_t tr_particle_pass_programs(const TrParticlePass *pass) {
    size_t count = 0;
    for (size_t i = 0; i < TR_PARTICLE_PROGRAMS; i++) {
        count += pass->programs[i].tried;
    }
    return count;
}

void tr_particle_pass_free(TrParticlePass *pass) {
    for (size_t i = 0; i < TR_PARTICLE_PROGRAMS; i++) {
        glDeleteProgram(pass->programs[i].name);
    }
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteTextures(1, &pass->table);
    glDeleteSamplers(1, &pass->sampler);
}
