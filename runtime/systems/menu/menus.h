// Menus keep all their state in their actors. The system holds room to work in, and notes that no restore takes back.
#ifndef TR_SYSTEMS_MENU_MENUS_H
#define TR_SYSTEMS_MENU_MENUS_H

#include "systems/menu/edits.h"
#include "systems/menu/errand.h"
#include "systems/menu/layout.h"
#include "systems/menu/password.h"
#include "world/engine.h"

// What buttons need of the layers above.
typedef struct TrMenuServices {
    void (*quit)(TrEngine *engine);
    void (*request_save)(TrEngine *engine, const char *path);
    void (*request_load)(TrEngine *engine, const char *path);
    bool (*save_exists)(TrEngine *engine, const char *path);
    bool (*save_instance)(TrEngine *engine);
} TrMenuServices;

typedef struct TrMenus {
    TrMenuServices services;
    TrMenuLayout layout;
    TrMenuErrand errand;
    TrMenuEdits edits;
    TrPasswordEntry password;
    TrString unheard; // takes what a frame types into a field that it cannot reach
    int opening_for;  // one more than the seat that a menu which opens now belongs to, or 0
} TrMenus;

extern const TrSystem tr_menu_system;

static inline TrMenus *tr_menus_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_menu_system);
}

static inline bool tr_menu_is_open(const TrMenu *menu) {
    return menu->alive && menu->view.alive && menu->view.enabled && menu->view.visible;
}

// Pauses the world if an open menu asks for that, and resumes it if a menu paused it and none asks any more.
// `leaving` is a menu that is about to close, or NULL.
void tr_menus_settle_pause(TrWorld *world, TrMenu *leaving);

// Gives the frame's input to the menus, and takes from the game what they use. It runs before any tick.
void tr_menus_take_input(TrWorld *world, float dt);

#endif
