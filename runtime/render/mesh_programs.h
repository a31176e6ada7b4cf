// The mesh shader, compiled once for each set of features that is used. A software renderer runs both sides of every
// branch, so what a draw call does not need has to be left out of its program.
#ifndef TR_RENDER_MESH_PROGRAMS_H
#define TR_RENDER_MESH_PROGRAMS_H

#include "drawable.h"

// The bits below these are the maps, by TrMapKind.
enum {
    TR_FEATURE_MODEL = 1 << TR_MAP_COUNT,
    TR_FEATURE_SKINNED = TR_FEATURE_MODEL << 1,
    TR_FEATURE_CUTOUT = TR_FEATURE_MODEL << 2,
    TR_FEATURE_LIT = TR_FEATURE_MODEL << 3,
    TR_FEATURE_SUN_SHADOWS = TR_FEATURE_MODEL << 4,
    TR_FEATURE_SECOND_SUN_SHADOWS = TR_FEATURE_MODEL << 5,
    TR_FEATURE_SPOT_SHADOWS = TR_FEATURE_MODEL << 6,
    TR_FEATURE_PLAIN_LIGHTS = TR_FEATURE_MODEL << 7,
    TR_FEATURE_COVERAGE = TR_FEATURE_MODEL << 8, // of a cut-out with a colour map
    TR_FEATURE_JOINTS_MIRROR = TR_FEATURE_MODEL << 9,
    TR_FEATURE_SHOW_NORMALS = TR_FEATURE_MODEL << 10,
    TR_FEATURE_CASTER = TR_FEATURE_MODEL << 11,
};

// The texture units after the maps'.
enum { TR_UNIT_JOINTS = TR_MAP_COUNT, TR_UNIT_SHADOWS, TR_UNIT_COUNT };

typedef struct TrMeshProgram {
    unsigned features;
    GLuint name;                   // 0 if the driver refused it
    GLint surface, caster_to_clip; // uniforms
} TrMeshProgram;

typedef TR_ARRAY(TrMeshProgram) TrMeshPrograms;

// Compiles one with every feature, so that a driver that will not do is found at the start.
bool tr_mesh_programs_init(TrMeshPrograms *programs, char *why, size_t why_size);
void tr_mesh_programs_free(TrMeshPrograms *programs);

TrMeshProgram tr_mesh_programs_find(TrMeshPrograms *programs, unsigned features);

#endif
