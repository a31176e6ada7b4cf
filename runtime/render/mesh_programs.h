// The mesh shader, compiled once for each set of features that is used. A software renderer runs both sides of every
// branch, so what a draw call does not need has to be left out of its program.
#ifndef TR_RENDER_MESH_PROGRAMS_H
#define TR_RENDER_MESH_PROGRAMS_H

#include "drawable.h"

// The bits below these are the maps, by TrMapKind.
enum {
    TR_FEATURE_MODEL = 1 << TR_MAP_COUNT,
    TR_FEATURE_SKINNED = TR_FEATURE_MODEL << 1,
    TR_FEATURE_MORE_JOINTS = TR_FEATURE_MODEL << 2,
    TR_FEATURE_JOINTS_MIRROR = TR_FEATURE_MODEL << 3,
    TR_FEATURE_MORPHED = TR_FEATURE_MODEL << 4,
    TR_FEATURE_CUTOUT = TR_FEATURE_MODEL << 5,
    TR_FEATURE_COVERAGE = TR_FEATURE_MODEL << 6, // of a cut-out with a colour map
    TR_FEATURE_GLASS = TR_FEATURE_MODEL << 7,
    TR_FEATURE_LIT = TR_FEATURE_MODEL << 8,
    TR_FEATURE_SUN_SHADOWS = TR_FEATURE_MODEL << 9,
    TR_FEATURE_SECOND_SUN_SHADOWS = TR_FEATURE_MODEL << 10,
    TR_FEATURE_SPOT_SHADOWS = TR_FEATURE_MODEL << 11,
    TR_FEATURE_PLAIN_LIGHTS = TR_FEATURE_MODEL << 12,
    TR_FEATURE_ENVIRONMENT = TR_FEATURE_MODEL << 13,
    TR_FEATURE_SHOW_NORMALS = TR_FEATURE_MODEL << 14,
    TR_FEATURE_CASTER = TR_FEATURE_MODEL << 15,

    // A program that has one of these draws the same where there is no such light, only more slowly.
    TR_SORTS_OF_LIGHT = TR_FEATURE_SUN_SHADOWS | TR_FEATURE_SECOND_SUN_SHADOWS | TR_FEATURE_SPOT_SHADOWS |
                        TR_FEATURE_PLAIN_LIGHTS | TR_FEATURE_ENVIRONMENT,
};

// The texture units after the maps'.
enum {
    TR_UNIT_JOINTS = TR_MAP_COUNT,
    TR_UNIT_EXTRAS,
    TR_UNIT_MIRRORED,
    TR_UNIT_SCATTERED,
    TR_UNIT_SHADOWS,
    TR_UNIT_COUNT
};

typedef struct TrMeshProgram {
    unsigned features;
    GLuint name;                                                     // 0 if the driver refused it
    GLint surface, finish, map_places, extra_counts, caster_to_clip; // uniforms
} TrMeshProgram;

typedef TR_ARRAY(TrMeshProgram) TrMeshPrograms;

// The program with just these features, which is compiled if it is new.
TrMeshProgram tr_mesh_programs_find(TrMeshPrograms *programs, unsigned features);

// The same, but sooner than compile one it gives one with further sorts of light.
TrMeshProgram tr_mesh_programs_make_do(TrMeshPrograms *programs, unsigned features);

void tr_mesh_programs_free(TrMeshPrograms *programs);

#endif
