#include "systems/navigation/navigation.h"

#include "systems/character/move.h"
#include "world/component.h"
#include "world/fixed.h"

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

// Whether a velocity is the agent's, or what a wall has left of that. A game may have given another, as for a blow.
static bool is_of_agent(const TrNavAgentComponent *agent, vec2s going) {
    vec3s position = agent->actor->transform.position;
    vec2s way = tr_vec2(agent->tr_corner.x - position.x, agent->tr_corner.z - position.z);
    vec2s wanted = glms_vec2_normalize(glms_vec2_add(glms_vec2_normalize(way), agent->tr_swerve));
    float speed = glms_vec2_norm(going);
    bool at_corner = glms_vec2_norm(way) <= 0.01F * agent->speed;
    return speed <= 1.01F * agent->speed &&
           (at_corner || glms_vec2_dot(going, wanted) * agent->speed >= 0.9F * speed * speed);
}

// It keeps its goal, and so sets off again once it is enabled.
static void let_go(TrNavAgentComponent *agent) {
    if (agent->status != TR_NAV_MOVING || !agent->actor->alive) {
        return;
    }
    tr_actor_thaw(agent->actor);
    TrCharacterComponent *character = tr_character_of(agent->actor);
    if (character && is_of_agent(agent, tr_vec2(character->velocity.x, character->velocity.z))) {
        character->velocity.x = character->velocity.z = 0;
    }
    agent->status = TR_NAV_IDLE;
    agent->remaining = agent->tr_swerve_in = 0;
}

static void component_left(TrWorld *world, TrComponent *component) {
    (void)world;
    let_go((TrNavAgentComponent *)component);
}

static void after_frame(TrEngine *engine) {
    TrWorld *world = &engine->world;
    for (uint32_t row = 0; tr_bitset_gather(tr_system_actors(world, &tr_navigation_system), row, &row, 1); row++) {
        const TrActor *actor = world->actors.rows.items[row];
        TR_EACH_STORED_COMPONENT(component, actor) {
            TrNavAgentComponent *agent = component->enabled ? NULL : tr_cast(TrNavAgentComponent, component);
            if (agent && agent->alive) {
                let_go(agent);
            }
        }
    }
    start_round(engine);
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
    .after_frame = after_frame,
    .component = &tr_class_TrNavAgentComponent,
    .component_left = component_left,
};
