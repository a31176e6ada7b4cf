// Makes one square tile of the walkable surface from triangles. Recast is C++, and only recast_tile.cpp sees it.
#ifndef TR_SYSTEMS_NAVIGATION_RECAST_TILE_H
#define TR_SYSTEMS_NAVIGATION_RECAST_TILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// In cells: a tile's side, how far the surface keeps from an edge, and how far a tile looks beyond its own.
enum { TR_TILE_CELLS = 48, TR_CLEARANCE_CELLS = 3, TR_BORDER_CELLS = TR_CLEARANCE_CELLS + 3 };

// What a walker comes to in voxels.
typedef struct TrNavGrid {
    float cell, layer;   // a voxel's width and height
    int headroom, climb; // in layers
    float slope_cosine;
} TrNavGrid;

// Some consecutive triangles. A convex piece is solid inside.
typedef struct TrTilePiece {
    size_t triangle_count;
    bool convex;
} TrTilePiece;

// In Detour's format. It has no bytes if nothing in it can be walked on. Free them with free().
typedef struct TrTileData {
    unsigned char *bytes;
    int size;
} TrTileData;

// `corners` has nine numbers for each triangle. False if the tile is too intricate.
bool tr_recast_tile(const TrNavGrid *grid, int x, int z, const float *corners, const TrTilePiece *pieces,
                    size_t piece_count, TrTileData *tile);

// One that is all level floor.
bool tr_recast_level_tile(const TrNavGrid *grid, int x, int z, float height, TrTileData *tile);

#ifdef __cplusplus
}
#endif

#endif
