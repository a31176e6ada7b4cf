#include "systems/navigation/surface.h"

#include <string.h>

#define SMALLEST_RADIUS 0.001F
#define LARGEST_SIZE 10000.0F
#define STEEPEST 1.3F // radians; above it a wall would pass for a flight of steps

enum { LAYERS_TO_A_CELL = 4, MOST_HEADROOM = 250 };

// To one of 32 sizes between each power of two and the next.
static float rounded_up(float size) {
    const uint32_t dropped = (1U << 18) - 1;
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits = (bits + dropped) & ~dropped;
    memcpy(&size, &bits, sizeof bits);
    return size;
}

// A gap of twice the clearance and one cell is just as wide as the walker, so no path leads through a narrower one.
static TrNavGrid grid_for(const TrWalker *walker) {
    float cell = walker->radius / (TR_CLEARANCE_CELLS + 0.5F);
    // Recast counts headroom in a byte.
    float layer = glm_max(cell / LAYERS_TO_A_CELL, walker->height / MOST_HEADROOM);
    // A hair over the limit, as for a character.
    float slope = glm_min(walker->slope_limit, STEEPEST) + 2e-3F;
    float step = floorf(glm_min(walker->step_height, walker->height) / layer + 1e-3F);
    float climb = glm_max(step, ceilf(cell * tanf(slope) / layer));
    return (TrNavGrid){cell, layer, (int)ceilf(walker->height / layer), (int)climb, cosf(slope)};
}

static void free_map(TrNavMap *map) {
    tr_navmesh_free(&map->mesh);
    tr_fields_free(&map->fields);
    free(map->corridor.items);
    free(map->corners.items);
}

static void free_surface(TrNavSurface *surface) {
    free_map(&surface->real);
    free_map(&surface->supposed);
    tr_tiles_free(&surface->tiles);
    free(surface->obstacles.items);
    free(surface);
}

static bool are_alike(const TrWalker *a, const TrWalker *b) {
    return a->radius == b->radius && a->height == b->height && a->step_height == b->step_height &&
           a->slope_limit == b->slope_limit && a->channel == b->channel && a->blocked_by == b->blocked_by;
}

static bool check_walker(TrWorld *world, const TrWalker *walker) {
    if (walker->radius == 0) {
        tr_fail(world, "a path is for an actor or a class that has a CharacterComponent and a capsule collider");
        return false;
    }
    if (!(walker->radius >= SMALLEST_RADIUS && walker->radius <= walker->height && walker->height <= LARGEST_SIZE &&
          walker->step_height >= 0 && walker->slope_limit >= 0)) {
        tr_fail(world,
                "a walker's radius (%g) and height (%g) must be from %g to %g, the height no less than the radius, and "
                "its step_height (%g) and slope_limit (%g) 0 or more",
                (double)walker->radius, (double)walker->height, (double)SMALLEST_RADIUS, (double)LARGEST_SIZE,
                (double)walker->step_height, (double)walker->slope_limit);
        return false;
    }
    return true;
}

TrNavSurface *tr_surface_of(TrWorld *world, TrWalker walker) {
    if (!check_walker(world, &walker)) {
        return NULL;
    }
    walker.radius = rounded_up(walker.radius);
    walker.height = rounded_up(walker.height);
    TrNavigation *navigation = tr_navigation_of(world);
    for (size_t i = 0; i < navigation->surfaces.count; i++) {
        if (are_alike(&navigation->surfaces.items[i]->walker, &walker)) {
            return navigation->surfaces.items[i];
        }
    }
    TrNavSurface *surface = tr_alloc_zeroed(1, sizeof *surface);
    surface->walker = walker;
    surface->grid = grid_for(&walker);
    surface->real.surface = surface->supposed.surface = surface;
    navigation->free_surface = free_surface;
    TR_PUSH(navigation->surfaces, surface);
    return surface;
}

TrNavMap *tr_surface_map(TrWorld *world, TrNavSurface *surface, const TrSolid *extra) {
    TrNavMap *map = extra ? &surface->supposed : &surface->real;
    uint64_t hash = tr_obstacles_find(world, &surface->walker, extra, &surface->obstacles);
    if (hash != map->hash) {
        map->hash = tr_tiles_join(world, &surface->tiles, &surface->grid, &surface->obstacles, &map->mesh) ? hash : 0;
        tr_fields_forget(&map->fields);
    }
    return map;
}

TrNavMap *tr_surface_frame_map(TrWorld *world, TrNavSurface *surface) {
    uint64_t round = tr_navigation_of(world)->round;
    if (surface->round == round) {
        return &surface->real;
    }
    surface->round = round;
    return tr_surface_map(world, surface, NULL);
}
