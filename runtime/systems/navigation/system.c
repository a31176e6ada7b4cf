#include "systems/navigation/navigation.h"

#include <string.h>

enum { KEPT_SURFACES = 16 };

// Not before the frame has ended, since an agent's view of a surface lasts for the frame.
static void drop_oldest_surfaces(TrNavigation *navigation, size_t kept) {
    if (navigation->surfaces.count <= kept) {
        return;
    }
    size_t dropped = navigation->surfaces.count - kept;
    for (size_t i = 0; i < dropped; i++) {
        navigation->free_surface(navigation->surfaces.items[i]);
    }
    memmove(navigation->surfaces.items, navigation->surfaces.items + dropped, kept * sizeof(TrNavSurface *));
    navigation->surfaces.count = kept;
}

static void start_round(TrEngine *engine) {
    TrNavigation *navigation = tr_navigation_of(&engine->world);
    navigation->round++;
    navigation->neighbours.listed = false;
    drop_oldest_surfaces(navigation, KEPT_SURFACES);
}

static void destroy(TrEngine *engine) {
    TrNavigation *navigation = tr_navigation_of(&engine->world);
    drop_oldest_surfaces(navigation, 0);
    free(navigation->surfaces.items);
    free(navigation->neighbours.all.items);
    free(navigation->neighbours.buckets.items);
}

void tr_nav_agent_component_tick_impl(TrNavAgentComponent *self, float dt) {
    const TrGame *game = self->actor->engine->game;
    if (game->steer) {
        game->steer(self, dt);
    } else {
        tr_fail(self, "navigation is left out of a game whose schema has no agent: give a class a NavAgentComponent, "
                      "or declare one that extends it");
    }
}

const TrSystem tr_navigation_system = {
    .name = "navigation",
    .size = sizeof(TrNavigation),
    .create = start_round,
    .destroy = destroy,
    .after_frame = start_round,
};
