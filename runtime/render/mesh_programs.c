#include "mesh_programs.h"

#include "program.h"
#include "shaders.h"

#include <stdio.h>

enum { TEXT_SIZE = 1024 };

static const char *const FEATURE_NAMES[] = {
    "COLOR_MAP",    "EMISSIVE_MAP", "METAL_ROUGH_MAP",    "NORMAL_MAP",   "MODEL",        "SKINNED",  "CUTOUT",
    "LIT",          "SUN_SHADOWS",  "SECOND_SUN_SHADOWS", "SPOT_SHADOWS", "PLAIN_LIGHTS", "COVERAGE", "JOINTS_MIRROR",
    "SHOW_NORMALS", "CASTER"};

static const char *const UNIT_NAMES[TR_UNIT_COUNT] = {"color_map",  "emissive_map", "metal_rough_map",
                                                      "normal_map", "joints",       "shadow_maps"};

static TrMeshProgram compile(TrMeshPrograms *programs, unsigned features, char *why, size_t why_size) {
    char defines[TEXT_SIZE];
    size_t length = (size_t)snprintf(defines, sizeof defines,
                                     "#ifdef GL_ARB_sample_shading\n"
                                     "#extension GL_ARB_sample_shading : enable\n#endif\n");
    for (size_t bit = 0; bit < TR_COUNT_OF(FEATURE_NAMES); bit++) {
        length += (size_t)snprintf(defines + length, sizeof defines - length, "#define %s %u\n", FEATURE_NAMES[bit],
                                   features >> bit & 1);
    }
    TrProgramSources sources = {
        defines,
        {tr_shader_frame, tr_shader_mesh_vertex},
        {tr_shader_frame, tr_shader_shadows, tr_shader_lighting, tr_shader_coverage, tr_shader_mesh_fragment},
    };
    TrMeshProgram program = {.features = features, .name = tr_program_link(&sources, why, why_size)};
    if (program.name) {
        glUseProgram(program.name);
        for (GLint unit = 0; unit < TR_UNIT_COUNT; unit++) {
            glUniform1i(glGetUniformLocation(program.name, UNIT_NAMES[unit]), unit);
        }
        program.surface = glGetUniformLocation(program.name, "surface");
        program.caster_to_clip = glGetUniformLocation(program.name, "caster_to_clip");
    }
    TR_PUSH(*programs, program);
    return program;
}

bool tr_mesh_programs_init(TrMeshPrograms *programs, char *why, size_t why_size) {
    return compile(programs, TR_FEATURE_SHOW_NORMALS - 1, why, why_size).name != 0;
}

void tr_mesh_programs_free(TrMeshPrograms *programs) {
    for (size_t i = 0; i < programs->count; i++) {
        glDeleteProgram(programs->items[i].name);
    }
    free(programs->items);
}

TrMeshProgram tr_mesh_programs_find(TrMeshPrograms *programs, unsigned features) {
    for (size_t i = 0; i < programs->count; i++) {
        if (programs->items[i].features == features) {
            return programs->items[i];
        }
    }
    char why[TEXT_SIZE];
    TrMeshProgram program = compile(programs, features, why, sizeof why);
    if (!program.name) {
        (void)fprintf(stderr, "warning: %s\n", why);
    }
    return program;
}
