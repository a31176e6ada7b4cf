#include "systems/navigation/detour_mesh.h"

#include <DetourCommon.h>
#include <DetourNavMeshQuery.h>
#include <float.h>
#include <math.h>
#include <new>
#include <stdlib.h>
#include <string.h>

extern "C" {
#include "base/memory.h"

#include <troupe/memory.h>
}

struct TrDetour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    TrNavGrid grid;
    size_t tile_count;
    uint32_t *first_polygons; // by tile, and one more
};

namespace {

const float DEPTH_WEIGHT = 0.25F;
enum { LONGEST_SIGHT = 256, LONGEST_SLIDE = 16 }; // in polygons

template <class T> T *new_array(size_t count) {
    return static_cast<T *>(tr_alloc_zeroed(count, sizeof(T)));
}

uint32_t index_of(const TrDetour *detour, dtPolyRef reference) {
    return detour->first_polygons[detour->mesh.decodePolyIdTile(reference)] + detour->mesh.decodePolyIdPoly(reference);
}

// Detour has room for only so many links on an edge, so one may lack its twin.
bool leads_to(const dtNavMesh &mesh, dtPolyRef from, dtPolyRef to) {
    const dtMeshTile *tile;
    const dtPoly *polygon;
    mesh.getTileAndPolyByRefUnsafe(from, &tile, &polygon);
    unsigned link = polygon->firstLink;
    while (link != DT_NULL_LINK && tile->links[link].ref != to) {
        link = tile->links[link].next;
    }
    return link != DT_NULL_LINK;
}

void measure(TrNavPolygon *polygon, const dtMeshTile *tile, int number) {
    const dtPoly &source = tile->polys[number];
    dtVcopy(polygon->low, &tile->verts[3 * source.verts[0]]);
    dtVcopy(polygon->high, polygon->low);
    for (int i = 0; i < source.vertCount; i++) {
        const float *vertex = &tile->verts[3 * source.verts[i]];
        dtVmin(polygon->low, vertex);
        dtVmax(polygon->high, vertex);
        dtVmad(polygon->center, polygon->center, vertex,
               float(2 * i + 2) / float(source.vertCount * (source.vertCount + 1)));
    }
}

void list_polygons(TrNavMesh *mesh) {
    const TrDetour *detour = mesh->detour;
    TrNavPolygon *polygon = mesh->polygons;
    uint32_t link_count = 0;
    for (size_t t = 0; t < detour->tile_count; t++) {
        const dtMeshTile *tile = detour->mesh.getTile(int(t));
        for (int p = 0; p < tile->header->polyCount; p++, polygon++) {
            const dtPoly &source = tile->polys[p];
            polygon->reference = detour->mesh.getPolyRefBase(tile) | dtPolyRef(p);
            polygon->island = TR_NAV_NONE;
            polygon->first_link = link_count;
            measure(polygon, tile, p);
            for (unsigned l = source.firstLink; l != DT_NULL_LINK; l = tile->links[l].next) {
                const dtLink &link = tile->links[l];
                if (leads_to(detour->mesh, link.ref, polygon->reference)) {
                    TrNavLink *listed = &mesh->links[link_count++];
                    listed->polygon = index_of(detour, link.ref);
                    dtVlerp(listed->middle, &tile->verts[3 * source.verts[link.edge]],
                            &tile->verts[3 * source.verts[(link.edge + 1) % source.vertCount]],
                            link.side == 0xff ? 0.5F : float(link.bmin + link.bmax) / 510);
                }
            }
            polygon->link_count = link_count - polygon->first_link;
        }
    }
}

void number_islands(TrNavMesh *mesh) {
    uint32_t *stack = new_array<uint32_t>(mesh->polygon_count);
    for (uint32_t first = 0; first < mesh->polygon_count; first++) {
        if (mesh->polygons[first].island != TR_NAV_NONE) {
            continue;
        }
        mesh->polygons[first].island = stack[0] = first;
        for (size_t depth = 1; depth;) {
            const TrNavPolygon *polygon = &mesh->polygons[stack[--depth]];
            for (uint32_t i = 0; i < polygon->link_count; i++) {
                uint32_t next = mesh->links[polygon->first_link + i].polygon;
                if (mesh->polygons[next].island == TR_NAV_NONE) {
                    mesh->polygons[next].island = first;
                    stack[depth++] = next;
                }
            }
        }
    }
    free(stack);
}

struct Search {
    const TrNavMesh *mesh;
    const float *point;
    TrNavReach reach;
    float best; // a weighted distance, squared
    TrNavSpot *nearest;
};

void try_polygon(Search &search, uint32_t index) {
    const TrNavPolygon &polygon = search.mesh->polygons[index];
    const float *point = search.point;
    float at[3] = {dtClamp(point[0], polygon.low[0], polygon.high[0]), 0,
                   dtClamp(point[2], polygon.low[2], polygon.high[2])};
    float widest = dtSqr(search.reach.aside);
    if (dtVdist2DSqr(point, at) > dtMin(search.best, widest) ||
        (search.reach.island != TR_NAV_NONE && polygon.island != search.reach.island)) {
        return;
    }
    const dtNavMeshQuery &query = search.mesh->detour->query;
    query.closestPointOnPolyBoundary(polygon.reference, point, at);
    float aside = dtVdist2DSqr(point, at);
    if (aside > dtMin(search.best, widest)) {
        return;
    }
    if (aside == 0) {
        query.closestPointOnPoly(polygon.reference, point, at, nullptr);
    }
    float rise = at[1] - point[1];
    float distance = aside + dtSqr(rise > 0 ? rise : rise * DEPTH_WEIGHT);
    if (rise <= search.reach.above && -rise <= search.reach.below &&
        (distance < search.best || (distance == search.best && index < search.nearest->polygon))) {
        search.best = distance;
        search.nearest->polygon = index;
        dtVcopy(search.nearest->at, at);
    }
}

void try_tile(Search &search, int x, int z) {
    const TrDetour *detour = search.mesh->detour;
    dtTileRef tile = detour->mesh.getTileRefAt(x, z, 0);
    const uint32_t *first = &detour->first_polygons[detour->mesh.decodePolyIdTile(tile)];
    for (uint32_t index = first[0]; tile && index < first[1]; index++) {
        try_polygon(search, index);
    }
}

int tile_at(const TrDetour *detour, float position) {
    return int(floorf(dtClamp(position / (TR_TILE_CELLS * detour->grid.cell), -1e6F, 1e6F)));
}

} // namespace

void tr_navmesh_join(TrNavMesh *mesh, const TrNavGrid *grid, const TrTileData *tiles, size_t count) {
    tr_navmesh_free(mesh);
    if (!count) {
        return;
    }
    TrDetour *detour = mesh->detour = new (tr_alloc(sizeof(TrDetour))) TrDetour;
    detour->grid = *grid;
    detour->tile_count = count;
    detour->first_polygons = new_array<uint32_t>(count + 1);
    dtNavMeshParams params = {};
    params.tileWidth = params.tileHeight = TR_TILE_CELLS * grid->cell;
    params.maxTiles = int(count);
    params.maxPolys = 1 << DT_POLY_BITS;
    // The query's own search is not used, so it needs few nodes.
    if (dtStatusFailed(detour->mesh.init(&params)) || dtStatusFailed(detour->query.init(&detour->mesh, 4))) {
        tr_out_of_memory(count * sizeof(dtMeshTile));
    }
    size_t most_links = 0;
    for (size_t i = 0; i < count; i++) {
        void *copy = memcpy(tr_alloc(size_t(tiles[i].size)), tiles[i].bytes, size_t(tiles[i].size));
        const dtMeshHeader *header = static_cast<const dtMeshHeader *>(copy);
        detour->mesh.addTile(static_cast<unsigned char *>(copy), tiles[i].size, DT_TILE_FREE_DATA, 0, nullptr);
        most_links += size_t(header->maxLinkCount);
        detour->first_polygons[i + 1] = mesh->polygon_count += uint32_t(header->polyCount);
    }
    mesh->polygons = new_array<TrNavPolygon>(mesh->polygon_count);
    mesh->links = new_array<TrNavLink>(most_links);
    list_polygons(mesh);
    number_islands(mesh);
}

void tr_navmesh_free(TrNavMesh *mesh) {
    if (mesh->detour) {
        free(mesh->detour->first_polygons);
        mesh->detour->~TrDetour();
    }
    free(mesh->detour);
    free(mesh->polygons);
    free(mesh->links);
    *mesh = {};
}

bool tr_navmesh_nearest(const TrNavMesh *mesh, const float point[3], TrNavReach reach, TrNavSpot *nearest) {
    const TrDetour *detour = mesh->detour;
    nearest->polygon = TR_NAV_NONE;
    if (!detour) {
        return false;
    }
    Search search = {mesh, point, reach, FLT_MAX, nearest};
    int own_x = tile_at(detour, point[0]), own_z = tile_at(detour, point[2]);
    try_tile(search, own_x, own_z);
    float range = dtMin(reach.aside, sqrtf(search.best));
    int low_x = tile_at(detour, point[0] - range), high_x = tile_at(detour, point[0] + range);
    int low_z = tile_at(detour, point[2] - range), high_z = tile_at(detour, point[2] + range);
    if (uint64_t(high_x - low_x + 1) * uint64_t(high_z - low_z + 1) > detour->tile_count) {
        for (uint32_t index = 0; index < mesh->polygon_count; index++) {
            try_polygon(search, index);
        }
        return nearest->polygon != TR_NAV_NONE;
    }
    for (int z = low_z; z <= high_z; z++) {
        for (int x = low_x; x <= high_x; x++) {
            if (x != own_x || z != own_z) {
                try_tile(search, x, z);
            }
        }
    }
    return nearest->polygon != TR_NAV_NONE;
}

bool tr_navmesh_sees(const TrNavMesh *mesh, const TrNavSpot *from, const float to[3]) {
    const TrDetour *detour = mesh->detour;
    dtPolyRef crossed[LONGEST_SIGHT];
    // Detour loses a ray that runs along an edge or through a vertex, as many would in a level on a grid.
    float part = 0, normal[3], start[3], end[3];
    dtVlerp(start, from->at, mesh->polygons[from->polygon].center, 0.01F);
    int count = 0;
    dtStatus status = detour->query.raycast(mesh->polygons[from->polygon].reference, start, to, &detour->filter, &part,
                                            normal, crossed, &count, LONGEST_SIGHT);
    // A corner lies on an edge, so a ray may stop a hair short of it.
    if (status != DT_SUCCESS || !count || (part < 1 && (1 - part) * dtVdist2D(from->at, to) > detour->grid.cell / 16)) {
        return false;
    }
    // The ray knows no heights, so it may have ended on another floor.
    detour->query.closestPointOnPoly(crossed[count - 1], to, end, nullptr);
    return fabsf(end[1] - to[1]) < float(detour->grid.headroom) * detour->grid.layer / 2;
}

size_t tr_navmesh_corners(const TrNavMesh *mesh, const uint32_t *corridor, size_t count, const float from[3],
                          const float to[3], TrNavSpot *corners) {
    size_t room = count + 2;
    dtPolyRef *references = new_array<dtPolyRef>(count + 3 * room), *entered = references + count;
    float *points = reinterpret_cast<float *>(entered + room);
    for (size_t i = 0; i < count; i++) {
        references[i] = mesh->polygons[corridor[i]].reference;
    }
    int found = 0;
    mesh->detour->query.findStraightPath(from, to, references, int(count), points, nullptr, entered, &found, int(room));
    for (int i = 0; i < found; i++) {
        corners[i].polygon = entered[i] ? index_of(mesh->detour, entered[i]) : corridor[count - 1];
        dtVcopy(corners[i].at, points + 3 * i);
    }
    free(references);
    return size_t(found);
}

void tr_navmesh_slide(const TrNavMesh *mesh, const TrNavSpot *from, const float to[3], float end[3]) {
    dtPolyRef crossed[LONGEST_SLIDE];
    int count = 0;
    dtVcopy(end, from->at);
    mesh->detour->query.moveAlongSurface(mesh->polygons[from->polygon].reference, from->at, to, &mesh->detour->filter,
                                         end, crossed, &count, LONGEST_SLIDE);
}
