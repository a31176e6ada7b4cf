#include "render/environment/sky_pass.h"

#include "render/program.h"
#include "shaders.h"

void tr_sky_pass_draw(TrSkyPass *pass, const TrAtmosphere *atmosphere, TrRenderStats *stats) {
    if (!atmosphere->shows_sky) {
        return;
    }
    if (!pass->vertex_array) {
        glGenVertexArrays(1, &pass->vertex_array);
        pass->program = tr_program_link_or_warn(&(TrProgramSources){
            .vertex = {tr_shader_sky_vertex}, .fragment = {tr_shader_panorama, tr_shader_sky_fragment}});
    }
    if (!pass->program) {
        return;
    }
    glUseProgram(pass->program);
    glUniform3fv(glGetUniformLocation(pass->program, "color"), 1, atmosphere->sky_color.raw);
    glUniformMatrix3fv(glGetUniformLocation(pass->program, "to_direction"), 1, GL_FALSE,
                       atmosphere->sky_directions.raw[0]);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBindTexture(GL_TEXTURE_2D, atmosphere->textures.sky);
    glBindVertexArray(pass->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindVertexArray(0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glUseProgram(0);
    stats->draw_calls++;
    stats->triangles++;
}

void tr_sky_pass_free(TrSkyPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->vertex_array);
}
