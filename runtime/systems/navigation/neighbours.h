// Where the characters stood when an agent first looked in this frame, and how an agent gets round them.
#ifndef TR_SYSTEMS_NAVIGATION_NEIGHBOURS_H
#define TR_SYSTEMS_NAVIGATION_NEIGHBOURS_H

#include "base/memory.h"

#include <troupe/navigation.h>

typedef struct TrNeighbour {
    uint64_t id; // of its actor
    vec3s position;
    vec2s velocity; // along X and Z
    float radius, height;
    float remaining; // of its path; negative unless it is an agent on its way
    int32_t cell[2];
    uint32_t next; // in its bucket, counting from 1
} TrNeighbour;

// All zeros is empty.
typedef struct TrNeighbours {
    bool listed;
    float cell_size;
    TR_ARRAY(TrNeighbour) all;
    TR_ARRAY(uint32_t) buckets;
} TrNeighbours;

// What the agent should add to its heading, which has length 1. It does not avoid `target`, which may be NULL.
vec2s tr_neighbours_swerve(TrNeighbours *neighbours, const TrNavAgentComponent *agent, const TrWalker *walker,
                           vec2s heading, const TrActor *target);

#endif
