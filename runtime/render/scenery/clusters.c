#include "render/scenery/clusters.h"

#include "base/bits.h"

enum { LARGEST_CLUSTER = 64 };

// Puts first those on the near side of the middle of the longest axis, and gives how many they are: never all or none.
static size_t split(TrMember *members, size_t count) {
    vec3s low = members[0].bounds.center, high = low;
    for (size_t i = 1; i < count; i++) {
        low = glms_vec3_minv(low, members[i].bounds.center);
        high = glms_vec3_maxv(high, members[i].bounds.center);
    }
    TrExtent spread = tr_extent_between(low, high);
    int axis = spread.half.y > spread.half.x;
    axis = spread.half.z > spread.half.raw[axis] ? 2 : axis;
    size_t nearer = 0;
    for (size_t i = 0; i < count; i++) {
        TrMember member = members[i];
        members[i] = members[nearer];
        members[nearer] = member;
        nearer += member.bounds.center.raw[axis] < spread.center.raw[axis];
    }
    return nearer && nearer < count ? nearer : count / 2;
}

static void gather_span(TrClusters *clusters, size_t first, size_t count) {
    while (count > LARGEST_CLUSTER) {
        size_t nearer = split(&clusters->members.items[first], count);
        gather_span(clusters, first, nearer);
        first += nearer;
        count -= nearer;
    }
    vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (size_t i = first; i < first + count; i++) {
        TrExtent box = clusters->members.items[i].bounds;
        low = glms_vec3_minv(low, glms_vec3_sub(box.center, box.half));
        high = glms_vec3_maxv(high, glms_vec3_add(box.center, box.half));
    }
    TR_PUSH(clusters->all,
            (TrCluster){tr_extent_padded(tr_extent_between(low, high)), (uint32_t)first, (uint32_t)count});
}

void tr_clusters_gather(TrClusters *clusters) {
    if (clusters->gathered < clusters->members.count) {
        gather_span(clusters, clusters->gathered, clusters->members.count - clusters->gathered);
        clusters->gathered = clusters->members.count;
    }
}

void tr_clusters_mark(const TrClusters *clusters, const TrFrustum *frustum, vec3s eye, uint64_t *rows) {
    vec3s back = glms_vec3_negate(eye);
    for (size_t i = 0; i < clusters->all.count; i++) {
        const TrCluster *cluster = &clusters->all.items[i];
        TrExtent bounds = tr_extent_moved(&cluster->bounds, back);
        if (!tr_frustum_sees(frustum, bounds)) {
            continue;
        }
        bool whole = tr_frustum_holds(frustum, bounds);
        const TrMember *members = &clusters->members.items[cluster->first];
        for (uint32_t m = 0; m < cluster->count; m++) {
            if (whole || tr_frustum_sees(frustum, tr_extent_moved(&members[m].bounds, back))) {
                rows[members[m].row / 64] |= tr_bit(members[m].row);
            }
        }
    }
}

void tr_clusters_free(TrClusters *clusters) {
    free(clusters->members.items);
    free(clusters->all.items);
}
