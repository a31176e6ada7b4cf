// The save or load that a button has asked for, until the frame's end says how it went.
#ifndef TR_SYSTEMS_MENU_ERRAND_H
#define TR_SYSTEMS_MENU_ERRAND_H

#include "base/memory.h"

#include <troupe/menu.h>

typedef struct TrClosedMenu {
    const TrClass *type;
    TrString title;
    TrList_TrMenuItem items;
    bool pauses, dismissible;
} TrClosedMenu;

typedef struct TrMenuErrand {
    TrMenuCommand command;
    TrString file;
    int opening_for;               // as in TrMenus
    uint64_t level_order;          // of the button's request for a level, or 0
    TR_ARRAY(TrClosedMenu) closed; // so that the save would not hold them
} TrMenuErrand;

// Before the button closes anything.
void tr_menu_errand_begin(TrEngine *engine, TrMenuCommand command, const char *file);
void tr_menu_errand_forget(TrEngine *engine);

// Any request has been served; `cause` is NULL if it went well. If a button's has failed, this takes back its level,
// opens its menus again, and tells the player.
void tr_menu_errand_end(TrEngine *engine, bool saving, const char *file, const char *cause);

#endif
