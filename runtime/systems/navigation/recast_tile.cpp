#include "systems/navigation/recast_tile.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <float.h>
#include <math.h>

namespace {

const int SIDE = TR_TILE_CELLS + 2 * TR_BORDER_CELLS;
const int SMALLEST_ISLAND = 4, SMALLEST_REGION = 400; // in cells
const float OUTLINE_ERROR = 0.9F;                     // under a cell, so that a strip one cell wide keeps its area

struct Stages {
    rcContext context{false};
    rcHeightfield solid, piece;
    rcCompactHeightfield open;
    rcContourSet contours;
    rcPolyMesh polygons;
    rcPolyMeshDetail *detail = rcAllocPolyMeshDetail();

    ~Stages() {
        rcFreePolyMeshDetail(detail);
    }
};

// Either face of a triangle may be the upper one.
unsigned char area_of(const TrNavGrid *grid, const float *triangle) {
    float first[3], second[3], normal[3];
    rcVsub(first, triangle + 3, triangle);
    rcVsub(second, triangle + 6, triangle);
    rcVcross(normal, first, second);
    return fabsf(normal[1]) > grid->slope_cosine * sqrtf(rcVdot(normal, normal)) ? RC_WALKABLE_AREA : RC_NULL_AREA;
}

// Recast knows only surfaces, and would find a room inside each tall solid.
bool fill_piece(Stages &stages, const TrNavGrid *grid) {
    for (int column = 0; column < SIDE * SIDE; column++) {
        const rcSpan *bottom = stages.piece.spans[column], *top = bottom;
        if (!bottom) {
            continue;
        }
        while (top->next) {
            top = top->next;
        }
        stages.piece.spans[column] = nullptr;
        if (!rcAddSpan(&stages.context, stages.solid, column % SIDE, column / SIDE, bottom->smin, top->smax, top->area,
                       grid->climb)) {
            return false;
        }
    }
    return true;
}

bool rasterize(Stages &stages, const TrNavGrid *grid, int x, int z, const float *corners, const TrTilePiece *pieces,
               size_t piece_count) {
    size_t triangle_count = 0;
    for (size_t i = 0; i < piece_count; i++) {
        triangle_count += pieces[i].triangle_count;
    }
    float lowest = FLT_MAX;
    for (size_t i = 0; i < 3 * triangle_count; i++) {
        lowest = rcMin(lowest, corners[3 * i + 1]);
    }
    const float low[] = {float(x * TR_TILE_CELLS - TR_BORDER_CELLS) * grid->cell,
                         (floorf(lowest / grid->layer) - 1) * grid->layer,
                         float(z * TR_TILE_CELLS - TR_BORDER_CELLS) * grid->cell};
    const float high[] = {low[0] + SIDE * grid->cell, low[1] + RC_SPAN_MAX_HEIGHT * grid->layer,
                          low[2] + SIDE * grid->cell};
    bool ok = rcCreateHeightfield(&stages.context, stages.solid, SIDE, SIDE, low, high, grid->cell, grid->layer) &&
              rcCreateHeightfield(&stages.context, stages.piece, SIDE, SIDE, low, high, grid->cell, grid->layer);
    for (size_t i = 0; ok && i < piece_count; i++) {
        for (size_t left = pieces[i].triangle_count; ok && left; left--, corners += 9) {
            ok = rcRasterizeTriangle(&stages.context, corners, corners + 3, corners + 6, area_of(grid, corners),
                                     pieces[i].convex ? stages.piece : stages.solid, grid->climb);
        }
        ok = ok && (!pieces[i].convex || fill_piece(stages, grid));
    }
    return ok;
}

// Erosion keeps walkers from ledges, so Recast's filter for those, which also cuts steep ramps, is left out.
bool make_polygons(Stages &stages, const TrNavGrid *grid) {
    rcContext *context = &stages.context;
    rcFilterLowHangingWalkableObstacles(context, grid->climb, stages.solid);
    rcFilterWalkableLowHeightSpans(context, grid->headroom, stages.solid);
    if (!rcGetHeightFieldSpanCount(context, stages.solid)) {
        return true;
    }
    return rcBuildCompactHeightfield(context, grid->headroom, grid->climb, stages.solid, stages.open) &&
           rcErodeWalkableArea(context, TR_CLEARANCE_CELLS, stages.open) &&
           rcBuildDistanceField(context, stages.open) &&
           rcBuildRegions(context, stages.open, TR_BORDER_CELLS, SMALLEST_ISLAND, SMALLEST_REGION) &&
           rcBuildContours(context, stages.open, OUTLINE_ERROR, 0, stages.contours) &&
           (!stages.contours.nconts ||
            rcBuildPolyMesh(context, stages.contours, DT_VERTS_PER_POLYGON, stages.polygons));
}

bool pack(dtNavMeshCreateParams &params, const TrNavGrid *grid, int x, int z, TrTileData *tile) {
    params.nvp = DT_VERTS_PER_POLYGON;
    params.tileX = x;
    params.tileY = z;
    params.cs = grid->cell;
    params.ch = grid->layer;
    params.walkableHeight = float(grid->headroom) * grid->layer;
    params.walkableClimb = float(grid->climb) * grid->layer;
    params.walkableRadius = TR_CLEARANCE_CELLS * grid->cell;
    return dtCreateNavMeshData(&params, &tile->bytes, &tile->size);
}

} // namespace

bool tr_recast_tile(const TrNavGrid *grid, int x, int z, const float *corners, const TrTilePiece *pieces,
                    size_t piece_count, TrTileData *tile) {
    *tile = {};
    Stages stages;
    if (!stages.detail || !rasterize(stages, grid, x, z, corners, pieces, piece_count) ||
        !make_polygons(stages, grid)) {
        return false;
    }
    rcPolyMesh &polygons = stages.polygons;
    if (!polygons.npolys) {
        return true;
    }
    if (!rcBuildPolyMeshDetail(&stages.context, polygons, stages.open, 8 * grid->cell, grid->cell, *stages.detail)) {
        return false;
    }
    for (int i = 0; i < polygons.npolys; i++) {
        polygons.flags[i] = 1;
    }
    dtNavMeshCreateParams params = {};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyFlags = polygons.flags;
    params.polyAreas = polygons.areas;
    params.polyCount = polygons.npolys;
    params.detailMeshes = stages.detail->meshes;
    params.detailVerts = stages.detail->verts;
    params.detailVertsCount = stages.detail->nverts;
    params.detailTris = stages.detail->tris;
    params.detailTriCount = stages.detail->ntris;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    return pack(params, grid, x, z, tile);
}

bool tr_recast_level_tile(const TrNavGrid *grid, int x, int z, float height, TrTileData *tile) {
    const unsigned short N = TR_TILE_CELLS, NONE = RC_MESH_NULL_IDX, PORTAL = 0x8000, flags = 1;
    const unsigned short vertices[] = {0, 0, 0, 0, 0, N, N, 0, N, N, 0, 0};
    const unsigned short square[] = {0, 1, 2, 3, NONE, NONE, PORTAL, PORTAL | 1, PORTAL | 2, PORTAL | 3, NONE, NONE};
    dtNavMeshCreateParams params = {};
    params.verts = vertices;
    params.vertCount = 4;
    params.polys = square;
    params.polyFlags = &flags;
    params.polyAreas = &RC_WALKABLE_AREA;
    params.polyCount = 1;
    const float low[] = {float(x * N) * grid->cell, height, float(z * N) * grid->cell};
    const float high[] = {low[0] + N * grid->cell, height + grid->layer, low[2] + N * grid->cell};
    rcVcopy(params.bmin, low);
    rcVcopy(params.bmax, high);
    return pack(params, grid, x, z, tile);
}
