#include "systems/navigation/tiles.h"

#include "systems/navigation/navigation.h"
#include "systems/navigation/triangles.h"

enum { MOST_TILES = 1 << 16, MOST_TOUCHES = 1 << 22, FARTHEST_TILE = 1 << 13, SPARE_TILES = 1024 };

// A touch is an obstacle on a tile: the tile's row, its column, and the obstacle's place in the order.
typedef TR_ARRAY(uint64_t) Touches;

typedef struct Joining {
    TrWorld *world;
    TrTileCache *cache;
    const TrNavGrid *grid;
    const TrObstacles *obstacles;
    TrOrder order;
    Touches touches;
    TrNavTriangles triangles;
    TR_ARRAY(TrTileData) tiles;
} Joining;

static const TrObstacle *obstacle_of(const Joining *joining, uint64_t touch) {
    return &joining->obstacles->items[tr_order_at(&joining->order, (uint32_t)touch)];
}

// From 0 to twice the farthest.
static uint32_t tile_at(const TrNavGrid *grid, float position) {
    float tile = floorf(position / (TR_TILE_CELLS * grid->cell));
    return (uint32_t)(glm_clamp(tile, -FARTHEST_TILE, FARTHEST_TILE) + FARTHEST_TILE);
}

static bool refuse_size(const Joining *joining) {
    tr_fail(joining->world,
            "the level is too wide to find paths in: its colliders may cover %d tiles, each %g units square for this "
            "walker, and lie on %d in sum. Turn shapes_paths off on those that nobody walks on",
            MOST_TILES, (double)(TR_TILE_CELLS * joining->grid->cell), MOST_TOUCHES);
    return false;
}

static bool list_touches(Joining *joining) {
    const TrNavGrid *grid = joining->grid;
    Touches *touches = &joining->touches;
    float border = TR_BORDER_CELLS * grid->cell, far = FARTHEST_TILE * TR_TILE_CELLS * grid->cell;
    const TrBounds range = {{{-far, -far, -far}}, {{far, far, far}}};
    for (uint32_t i = 0; i < joining->obstacles->count; i++) {
        TrBounds bounds = tr_solid_bounds(&obstacle_of(joining, i)->solid);
        if (!tr_bounds_meet(&bounds, &range)) {
            continue;
        }
        uint64_t low_x = tile_at(grid, bounds.min.x - border), high_x = tile_at(grid, bounds.max.x + border);
        uint64_t low_z = tile_at(grid, bounds.min.z - border), high_z = tile_at(grid, bounds.max.z + border);
        uint64_t count = (high_x - low_x + 1) * (high_z - low_z + 1);
        if (count > MOST_TILES || touches->count + count > MOST_TOUCHES) {
            return refuse_size(joining);
        }
        for (uint64_t z = low_z; z <= high_z; z++) {
            for (uint64_t x = low_x; x <= high_x; x++) {
                TR_PUSH(*touches, z << 48 | x << 32 | i);
            }
        }
    }
    if (touches->count) {
        TR_RESERVE(*touches, 2 * touches->count);
        tr_sort_keys(touches->items, touches->items + touches->count, touches->count);
    }
    size_t tiles = 0;
    for (size_t i = 0; i < touches->count; i++) {
        tiles += !i || touches->items[i] >> 32 != touches->items[i - 1] >> 32;
    }
    return tiles <= MOST_TILES || refuse_size(joining);
}

// Most of a wide level's tiles have nothing but its floor, and need no voxels.
static bool is_level_floor(const TrSolid *solid, const TrBounds *tile) {
    bool covers = solid->kind == TR_SOLID_BOX && solid->axes[1].x == 0 && solid->axes[1].z == 0;
    for (int corner = 0; covers && corner < 4; corner++) {
        vec3s offset = tr_vec3((corner & 1 ? tile->max.x : tile->min.x) - solid->center.x, 0,
                               (corner & 2 ? tile->max.z : tile->min.z) - solid->center.z);
        covers = fabsf(glms_vec3_dot(offset, solid->axes[0])) <= solid->extent.x &&
                 fabsf(glms_vec3_dot(offset, solid->axes[2])) <= solid->extent.z;
    }
    return covers;
}

static bool build_tile(Joining *joining, const uint64_t *touches, size_t count, TrTileData *tile) {
    const TrNavGrid *grid = joining->grid;
    int x = (int)(*touches >> 32 & 0xffff) - FARTHEST_TILE, z = (int)(*touches >> 48) - FARTHEST_TILE;
    float side = TR_TILE_CELLS * grid->cell, border = TR_BORDER_CELLS * grid->cell;
    TrBounds bounds = {{{(float)x * side - border, 0, (float)z * side - border}},
                       {{(float)(x + 1) * side + border, 0, (float)(z + 1) * side + border}}};
    tr_navigation_of(joining->world)->tiles_built++;
    const TrSolid *first = &obstacle_of(joining, *touches)->solid;
    if (count == 1 && is_level_floor(first, &bounds)) {
        return tr_recast_level_tile(grid, x, z, first->center.y + first->extent.y, tile);
    }
    TrNavTriangles *triangles = &joining->triangles;
    triangles->corners.count = triangles->pieces.count = 0;
    for (size_t i = 0; i < count; i++) {
        const TrSolid *solid = &obstacle_of(joining, touches[i])->solid;
        TrBounds own = tr_solid_bounds(solid);
        bounds.min.y = own.min.y;
        bounds.max.y = own.max.y;
        tr_nav_triangles_add(triangles, solid, &bounds);
    }
    if (triangles->pieces.count &&
        !tr_recast_tile(grid, x, z, triangles->corners.items, triangles->pieces.items, triangles->pieces.count, tile)) {
        tr_fail(joining->world, "the colliders near x = %g, z = %g are too intricate to find paths among",
                (double)(((float)x + 0.5F) * side), (double)(((float)z + 0.5F) * side));
        return false;
    }
    return true;
}

// Its place, or the free one that it would take.
static TrKeptTile *place_of(const TrTileCache *cache, uint64_t hash) {
    size_t at = (size_t)(hash & (cache->capacity - 1));
    while (cache->places[at].used && cache->places[at].hash != hash) {
        at = (at + 1) & (cache->capacity - 1);
    }
    return &cache->places[at];
}

// Moves to a table of this size, and frees the tiles that were last used before a joining.
static void rehash(TrTileCache *cache, size_t capacity, uint64_t oldest) {
    TrTileCache old = *cache;
    *cache = (TrTileCache){tr_alloc_zeroed(capacity, sizeof(TrKeptTile)), 0, capacity, old.joinings};
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.places[i].used >= oldest) {
            *place_of(cache, old.places[i].hash) = old.places[i];
            cache->count++;
        } else {
            free(old.places[i].data.bytes);
        }
    }
    free(old.places);
}

static bool add_tile(Joining *joining, const uint64_t *touches, size_t count) {
    TrTileCache *cache = joining->cache;
    uint64_t hash = tr_nav_mix(0, *touches >> 32);
    for (size_t i = 0; i < count; i++) {
        hash = tr_nav_mix(hash, obstacle_of(joining, touches[i])->hash);
    }
    if (2 * cache->count >= cache->capacity) {
        rehash(cache, cache->capacity ? 2 * cache->capacity : 64, 1);
    }
    TrKeptTile *kept = place_of(cache, hash);
    if (!kept->used) {
        if (!build_tile(joining, touches, count, &kept->data)) {
            return false;
        }
        kept->hash = hash;
        cache->count++;
    }
    kept->used = cache->joinings;
    if (kept->data.bytes) {
        TR_PUSH(joining->tiles, kept->data);
    }
    return true;
}

bool tr_tiles_join(TrWorld *world, TrTileCache *cache, const TrNavGrid *grid, const TrObstacles *obstacles,
                   TrNavMesh *mesh) {
    Joining joining = {world, cache, grid, .obstacles = obstacles};
    cache->joinings++;
    for (size_t i = 0; i < obstacles->count; i++) {
        TR_PUSH(joining.order.ranks, obstacles->items[i].rank);
    }
    tr_order_sort(&joining.order);
    bool ok = list_touches(&joining);
    const uint64_t *touches = joining.touches.items;
    size_t used = 0;
    for (size_t first = 0, end = 0; ok && first < joining.touches.count; first = end, used++) {
        while (end < joining.touches.count && touches[end] >> 32 == touches[first] >> 32) {
            end++;
        }
        ok = add_tile(&joining, touches + first, end - first);
    }
    tr_navmesh_join(mesh, grid, joining.tiles.items, ok ? joining.tiles.count : 0);
    if (cache->count > 2 * used + SPARE_TILES) {
        rehash(cache, cache->capacity, cache->joinings);
    }
    tr_order_free(&joining.order);
    tr_nav_triangles_free(&joining.triangles);
    free(joining.touches.items);
    free(joining.tiles.items);
    return ok;
}

void tr_tiles_free(TrTileCache *cache) {
    for (size_t i = 0; i < cache->capacity; i++) {
        free(cache->places[i].data.bytes);
    }
    free(cache->places);
}
