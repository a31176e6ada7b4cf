#include "mesh_programs.h"

#include "program.h"
#include "render/environment/panorama.h"
#include "shaders.h"

#include <stdio.h>

enum { TEXT_SIZE = 1024 };

static const char *const FEATURE_NAMES[] = {"COLOR_MAP",
                                            "EMISSIVE_MAP",
                                            "METAL_ROUGH_MAP",
                                            "NORMAL_MAP",
                                            "OCCLUSION_MAP",
                                            "TRANSMISSION_MAP",
                                            "MODEL",
                                            "SKINNED",
                                            "MORE_JOINTS",
                                            "JOINTS_MIRROR",
                                            "MORPHED",
                                            "CUTOUT",
                                            "COVERAGE",
                                            "GLASS",
                                            "LIT",
                                            "SUN_SHADOWS",
                                            "SECOND_SUN_SHADOWS",
                                            "SPOT_SHADOWS",
                                            "PLAIN_LIGHTS",
                                            "ENVIRONMENT",
                                            "SHOW_NORMALS",
                                            "CASTER"};

_Static_assert(1 << (TR_COUNT_OF(FEATURE_NAMES) - 1) == TR_FEATURE_CASTER, "each feature has a name");

static const char *const UNIT_NAMES[TR_UNIT_COUNT] = {
    "color_map", "emissive_map",  "metal_rough_map", "normal_map",      "occlusion_map", "transmission_map",
    "joints",    "vertex_extras", "mirrored_light",  "scattered_light", "shadow_maps"};

static TrMeshProgram compile(unsigned features) {
    char defines[TEXT_SIZE];
    // In hundredths, since a game's locale may print a fraction with a comma.
    size_t length = (size_t)snprintf(defines, sizeof defines,
                                     "#ifdef GL_ARB_sample_shading\n"
                                     "#extension GL_ARB_sample_shading : enable\n#endif\n"
                                     "#define SPREAD_DOUBLINGS %lde-2\n",
                                     lroundf(100 * TR_SPREAD_DOUBLINGS));
    for (size_t bit = 0; bit < TR_COUNT_OF(FEATURE_NAMES); bit++) {
        length += (size_t)snprintf(defines + length, sizeof defines - length, "#define %s %u\n", FEATURE_NAMES[bit],
                                   features >> bit & 1);
    }
    TrProgramSources sources = {
        defines,
        {tr_shader_frame, tr_shader_mesh_vertex},
        {tr_shader_frame, tr_shader_shadows, tr_shader_panorama, tr_shader_environment, tr_shader_lighting,
         tr_shader_coverage, tr_shader_mesh_fragment},
    };
    TrMeshProgram program = {.features = features, .name = tr_program_link_or_warn(&sources)};
    if (program.name) {
        glUseProgram(program.name);
        for (GLint unit = 0; unit < TR_UNIT_COUNT; unit++) {
            glUniform1i(glGetUniformLocation(program.name, UNIT_NAMES[unit]), unit);
        }
        program.surface = glGetUniformLocation(program.name, "surface");
        program.finish = glGetUniformLocation(program.name, "finish");
        program.map_places = glGetUniformLocation(program.name, "map_places");
        program.extra_counts = glGetUniformLocation(program.name, "extra_counts");
        program.caster_to_clip = glGetUniformLocation(program.name, "caster_to_clip");
    }
    return program;
}

static TrMeshProgram find_with_spare(TrMeshPrograms *programs, unsigned features, unsigned spare) {
    const TrMeshProgram *best = NULL;
    for (size_t i = 0; i < programs->count; i++) {
        const TrMeshProgram *program = &programs->items[i];
        if (program->features == features) {
            return *program;
        }
        bool will_do = program->name && (program->features & ~(spare & ~features)) == features;
        if (will_do && (!best || (program->features & best->features) == program->features)) {
            best = program;
        }
    }
    if (best) {
        return *best;
    }
    TrMeshProgram program = compile(features);
    TR_PUSH(*programs, program);
    return program;
}

TrMeshProgram tr_mesh_programs_find(TrMeshPrograms *programs, unsigned features) {
    return find_with_spare(programs, features, 0);
}

TrMeshProgram tr_mesh_programs_make_do(TrMeshPrograms *programs, unsigned features) {
    return find_with_spare(programs, features, TR_SORTS_OF_LIGHT);
}

void tr_mesh_programs_free(TrMeshPrograms *programs) {
    for (size_t i = 0; i < programs->count; i++) {
        glDeleteProgram(programs->items[i].name);
    }
    free(programs->items);
}
