// The way to one polygon from every other, which all who go there share. It spreads only as far as it is asked about,
// but always in one order, so no answer depends on earlier questions.
#ifndef TR_SYSTEMS_NAVIGATION_FIELDS_H
#define TR_SYSTEMS_NAVIGATION_FIELDS_H

#include "base/memory.h"
#include "systems/navigation/detour_mesh.h"

#include <troupe/maths.h>

typedef struct TrNavStep {
    uint32_t next;  // TR_NAV_NONE at the goal
    vec3s exit;     // where it leaves for that
    float distance; // from there to the goal's centre
} TrNavStep;

typedef struct TrNavField {
    uint32_t goal;
    uint64_t used;             // when last; 0 if it is vacant
    TR_ARRAY(TrNavStep) steps; // by polygon
    TR_ARRAY(uint8_t) stages;  // by polygon
    TR_ARRAY(uint64_t) front;  // a heap of distances above polygons
} TrNavField;

enum { TR_NAV_FIELDS = 32 };

// All zeros is empty.
typedef struct TrNavFields {
    TrNavField items[TR_NAV_FIELDS];
    uint64_t uses;
} TrNavFields;

// The steps, by polygon, that lead from `start` to a goal on its island. They are good until the next call.
const TrNavStep *tr_fields_towards(TrNavFields *fields, const TrNavMesh *mesh, uint32_t start, uint32_t goal);

// For when the mesh has changed.
void tr_fields_forget(TrNavFields *fields);
void tr_fields_free(TrNavFields *fields);

static inline vec3s tr_nav_point(const float at[3]) {
    return tr_vec3(at[0], at[1], at[2]);
}

#endif
