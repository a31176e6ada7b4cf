#include "systems/menu/seats.h"

#include "systems/menu/menus.h"
#include "systems/menu/turn.h"
#include "world/fixed.h"

TrMenu *tr_menus_top_for(const TrWorld *world, int seat) {
    TrMenu *top = NULL;
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if (menu->modal && tr_menu_is_open(menu) && tr_menu_is_for(menu, seat)) {
            top = menu;
        }
    }
    return top;
}

TrMenu *tr_world_top_menu(const TrWorld *world) {
    const TrEngine *engine = world ? world->engine : NULL;
    if (!engine) {
        return NULL;
    }
    return tr_menus_top_for(world, engine->peers.sharing ? tr_peers_acting_seat(engine) : tr_peers_shown_seat(engine));
}

void tr_menus_close_abandoned(TrWorld *world) {
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if (menu->modal && menu->tr_dismissible && tr_peers_has(world->engine->peers.gone, menu->view.seat)) {
            tr_actor_destroy(menu);
        }
    }
}

static bool reaches(const TrMenu *menu, int seat) {
    return tr_menu_is_open(menu) && tr_menu_is_for(menu, seat) &&
           tr_menus_top_for(menu->world, seat) == (menu->modal ? menu : NULL);
}

bool tr_menu_is_within_reach(const TrMenu *menu) {
    uint32_t connected = menu->engine->peers.connected;
    for (int seat = 0; connected >> seat; seat++) {
        if (tr_peers_has(connected, seat) && reaches(menu, seat)) {
            return true;
        }
    }
    return !connected && reaches(menu, TR_NO_SEAT);
}

static bool does_something(const TrMenu *menu, const TrMenuControls *controls) {
    bool strikes = controls->keys.struck || controls->gamepads.struck || controls->letters.struck || *controls->text;
    return (strikes && menu->modal) || controls->pressed || !glms_vec2_eq(controls->wheel, 0) ||
           (controls->moved && !menu->tr_grip.editing);
}

bool tr_menu_takes_from_seat(TrMenu *menu, const TrMenuControls *controls) {
    const TrPeers *peers = &menu->engine->peers;
    TrMenuGrip *grip = &menu->tr_grip;
    if (peers->served == TR_NO_SEAT) {
        return true;
    }
    tr_actor_thaw(tr_as(TrActor, menu));
    if (grip->seat != peers->served) {
        if (!tr_peers_has(peers->connected, grip->seat) || !reaches(menu, grip->seat)) {
            tr_menu_let_go(grip);
        } else if (grip->holding || grip->listening > 0 || !does_something(menu, controls)) {
            return false;
        }
        grip->seat = peers->served;
        grip->holding = false;
        grip->repeating = TR_MENU_KEY_NONE;
    }
    grip->pointer = controls->moved ? grip->pointer : controls->pointer; // it may have been another's
    return true;
}
