// Boxes that stay where they are, gathered with their neighbours so that most are culled many at a time.
#ifndef TR_RENDER_SCENERY_CLUSTERS_H
#define TR_RENDER_SCENERY_CLUSTERS_H

#include "base/memory.h"
#include "render/frustum.h"

typedef struct TrMember {
    TrExtent bounds; // in the world
    uint32_t row;
} TrMember;

typedef struct TrCluster {
    TrExtent bounds;
    uint32_t first, count; // of the members
} TrCluster;

// All zeros is empty. A member that is pushed is found once it has been gathered.
typedef struct TrClusters {
    TR_ARRAY(TrMember) members;
    TR_ARRAY(TrCluster) all;
    size_t gathered; // how many of the members are in a cluster
} TrClusters;

// Makes clusters of the members that are in none, and reorders those members.
void tr_clusters_gather(TrClusters *clusters);

// Sets the bit of each member's row that a frustum, which is relative to `eye`, may see.
void tr_clusters_mark(const TrClusters *clusters, const TrFrustum *frustum, vec3s eye, uint64_t *rows);

void tr_clusters_free(TrClusters *clusters);

#endif
