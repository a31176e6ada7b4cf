// Menus in a networked game: which seats see one, and whose input it takes. TR_NO_SEAT stands for a local game's all.
#ifndef TR_SYSTEMS_MENU_SEATS_H
#define TR_SYSTEMS_MENU_SEATS_H

#include "systems/menu/controls.h"
#include "systems/view/seat_cameras.h"

static inline bool tr_menu_is_for(const TrMenu *menu, int seat) {
    return menu->engine->peers.connected ? menu->view.seat < 0 || menu->view.seat == seat
                                         : tr_seat_is_shown(menu->engine, menu->view.seat);
}

// One seat's own menu does not stop the others.
static inline bool tr_menu_pauses(const TrMenu *menu) {
    return menu->pauses && tr_menu_is_for(menu, TR_NO_SEAT);
}

TrMenu *tr_menus_top_for(const TrWorld *world, int seat);

// Closes what the players who have just left had opened, so that whoever comes next does not find it.
void tr_menus_close_abandoned(TrWorld *world);

// Whether some seat sees the menu with no other over it.
bool tr_menu_is_within_reach(const TrMenu *menu);

// A menu has one focus and one grip, which go to whichever seat does something. False if the seat that is being served
// does nothing, or must wait for another to finish a drag.
bool tr_menu_takes_from_seat(TrMenu *menu, const TrMenuControls *controls);

#endif
