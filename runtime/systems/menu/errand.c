#include "systems/menu/errand.h"

#include "systems/menu/menus.h"
#include "systems/menu/seats.h"
#include "world/level.h"

#include <troupe/list.h>

#include <string.h>

static const float NOTICE_EMS = 26;

static void release(TrMenuErrand *errand) {
    for (size_t i = 0; i < errand->closed.count; i++) {
        tr_string_free(&errand->closed.items[i].title);
        tr_list_free(&errand->closed.items[i].items);
    }
    free(errand->closed.items);
    tr_string_free(&errand->file);
    *errand = (TrMenuErrand){0};
}

void tr_menu_errand_forget(TrEngine *engine) {
    release(&tr_menus_of(engine)->errand);
}

void tr_menu_errand_begin(TrEngine *engine, TrMenuCommand command, const char *file) {
    TrMenuErrand *errand = &tr_menus_of(engine)->errand;
    release(errand);
    errand->command = command;
    errand->opening_for = tr_menus_of(engine)->opening_for;
    tr_string_set(&errand->file, file);
    TR_EACH(TrMenu, menu, tr_world_of_type(&engine->world, TrMenu)) {
        if (command == TR_DOES_SAVE && menu->modal && tr_menu_is_open(menu) &&
            tr_menu_is_for(menu, engine->peers.served)) {
            TrClosedMenu closed = {menu->tr_class, .pauses = menu->pauses, .dismissible = menu->tr_dismissible};
            tr_string_set(&closed.title, tr_str(menu->title));
            tr_list_copy(&closed.items, &menu->items);
            TR_PUSH(errand->closed, closed);
        }
    }
}

static void reopen(TrWorld *world, const TrClosedMenu *closed) {
    TrMenu *menu = tr_world_open_menu_class(world, closed->type);
    if (menu) {
        tr_string_set(&menu->title, tr_str(closed->title));
        tr_list_copy(&menu->items, &closed->items);
        menu->pauses = closed->pauses;
        menu->tr_dismissible = closed->dismissible;
    }
}

static void tell_player(TrWorld *world, bool saving, const char *cause, TrLevel level) {
    TrMenu *notice = tr_world_open_menu(world, TrMenu);
    if (!notice) {
        return;
    }
    notice->pauses = true;
    notice->size.x = NOTICE_EMS * tr_menu_theme_of(world->engine)->text_size;
    tr_string_set(&notice->title, saving ? "Not saved" : "Not loaded");
    tr_menu_add(notice, TR_MENU_LABEL, cause);
    tr_menu_add(notice, TR_MENU_BUTTON, "Back", .does = TR_DOES_BACK);
    // A disk that stays full must not keep the player in the level for good.
    if (saving && level) {
        tr_menu_add(notice, TR_MENU_BUTTON, "Go on without saving", .level = level);
    }
    tr_menus_settle_pause(world, NULL);
}

void tr_menu_errand_end(TrEngine *engine, bool saving, const char *file, const char *cause) {
    TrMenuErrand errand = tr_menus_of(engine)->errand;
    if (errand.command != (saving ? TR_DOES_SAVE : TR_DOES_LOAD) || strcmp(tr_str(errand.file), file) != 0) {
        return;
    }
    tr_menus_of(engine)->errand = (TrMenuErrand){0};
    TrWorld *world = &engine->world;
    if (cause && world->status == TR_WORLD_OPEN) {
        TrLevel level = errand.level_order == world->request.order ? world->request.level : 0;
        if (level) {
            tr_level_drop_request(world);
        }
        tr_menus_of(engine)->opening_for = errand.opening_for;
        for (size_t i = 0; i < errand.closed.count; i++) {
            reopen(world, &errand.closed.items[i]);
        }
        tell_player(world, saving, cause, level);
        tr_menus_of(engine)->opening_for = 0;
    }
    release(&errand);
}
