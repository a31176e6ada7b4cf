// From two points to the corners of a path.
#ifndef TR_SYSTEMS_NAVIGATION_ROUTES_H
#define TR_SYSTEMS_NAVIGATION_ROUTES_H

#include "systems/navigation/surface.h"

typedef struct TrRoute {
    const TrNavSpot *corners; // at least two, the start first; good until the map is next used
    size_t count;
    bool whole;
    float beyond; // about how far it is from the last corner to the goal, unless it is whole
} TrRoute;

// Where a walker at the point stands, or the place beside it.
bool tr_route_start(const TrNavMap *map, vec3s point, TrNavSpot *start);

typedef enum TrRouteEnd { TR_ROUTE_NONE, TR_ROUTE_THERE, TR_ROUTE_NEAR } TrRouteEnd;

// Where a walk to the point ends: there, or failing that anywhere `within` a distance.
TrRouteEnd tr_route_end(const TrNavMap *map, const TrNavSpot *start, vec3s point, float within, TrNavSpot *end);

// The whole route, or only enough of it to steer by.
TrRoute tr_route_find(TrNavMap *map, const TrNavSpot *start, const TrNavSpot *end, bool whole);

#endif
