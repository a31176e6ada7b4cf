// Opening menus, and the pause that menus hold.
#include "systems/menu/menus.h"
#include "systems/menu/seats.h"
#include "systems/menu/turn.h"
#include "world/fixed.h"

TrMenu *tr_world_open_menu_class(TrWorld *world, const TrClass *type) {
    if (world && !tr_class_is(type, tr_class(TrMenu))) {
        tr_fail(world, "cannot open %s as a menu: its class must extend Menu", type ? tr_class_name(type) : "NULL");
        return NULL;
    }
    TrMenu *menu = tr_cast(TrMenu, tr_world_create_class(world, type));
    if (menu) {
        menu->tr_dismissible = true;
        if (tr_menus_of(world->engine)->opening_for) {
            tr_actor_set_seat(menu, tr_menus_of(world->engine)->opening_for - 1);
        }
        tr_actor_spawn(menu);
    }
    return menu;
}

static void hold_pause(TrMenu *menu, bool held) {
    tr_actor_thaw(tr_as(TrActor, menu));
    menu->tr_holds_pause = held;
    tr_world_set_paused(menu->world, held);
}

void tr_menus_settle_pause(TrWorld *world, TrMenu *leaving) {
    TrMenu *asking = NULL;
    if (leaving && leaving->tr_holds_pause) {
        hold_pause(leaving, false);
    }
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if (menu != leaving && tr_menu_pauses(menu) && tr_menu_is_open(menu)) {
            asking = menu;
        } else if (menu->tr_holds_pause) {
            hold_pause(menu, false);
        }
    }
    if (asking && !tr_world_paused(world)) {
        hold_pause(asking, true);
    }
}

static void component_joined(TrWorld *world, TrComponent *component) {
    TrMenu *menu = tr_cast(TrMenu, component->actor);
    if (menu && tr_menu_pauses(menu) && tr_menu_is_open(menu) && !tr_world_paused(world)) {
        hold_pause(menu, true);
    }
}

static void component_left(TrWorld *world, TrComponent *component) {
    TrMenu *menu = tr_cast(TrMenu, component->actor);
    if (menu && menu->tr_holds_pause) {
        tr_menus_settle_pause(world, menu);
    }
}

// The player may be in the middle of typing or sliding as a menu, its level or the whole game ends.
static void component_ending(TrWorld *world, TrActor *actor, TrComponent *component) {
    (void)world;
    (void)component;
    TrMenu *menu = tr_cast(TrMenu, actor);
    if (menu) {
        tr_menu_keep_settings(menu);
    }
}

static void level_closing(TrEngine *engine) {
    TR_EACH(TrMenu, menu, tr_world_of_type(&engine->world, TrMenu)) {
        tr_menu_keep_settings(menu);
    }
}

static void create(TrEngine *engine) {
    tr_input_set_guard(engine, tr_password_guard);
}

static void after_frame(TrEngine *engine) {
    if (engine->peers.connected) {
        tr_menus_of(engine)->password = (TrPasswordEntry){0};
    }
    tr_input_keep_secret(engine, tr_password_is_being_entered(engine));
    tr_menus_of(engine)->edits.frames_run++;
}

static void replaced(TrEngine *engine) {
    tr_menus_of(engine)->edits.restores++;
}

// What follows a load is new play.
static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    TrMenuEdits *edits = &tr_menus_of(engine)->edits;
    tr_menu_edits_forget(edits, edits->notes.count);
}

static void destroy(TrEngine *engine) {
    rebuild(engine, (TrLoaded){0});
    tr_menu_errand_forget(engine);
    tr_string_free(&tr_menus_of(engine)->unheard);
    free(tr_menus_of(engine)->edits.notes.items);
    free(tr_menus_of(engine)->layout.boxes.items);
}

const TrSystem tr_menu_system = {
    .name = "menus",
    .size = sizeof(TrMenus),
    .create = create,
    .destroy = destroy,
    .after_frame = after_frame,
    .rebuild = rebuild,
    .replaced = replaced,
    .level_closing = level_closing,
    .component = &tr_class_TrMenuComponent,
    .component_joined = component_joined,
    .component_left = component_left,
    .component_ending = component_ending,
};
