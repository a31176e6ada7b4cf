// Menus, from code. A menu is an actor: spawning it opens it, and tr_actor_destroy closes it.
// A pointer to an item is good until the list that holds it changes its length.
#ifndef TR_MENU_H
#define TR_MENU_H

#include <troupe/actor.h>
#include <troupe/screen.h>

/// `T *tr_world_open_menu(world, T)`: spawns a menu as a button would, so that Escape closes it.
#define tr_world_open_menu(world, T) ((T *)tr_world_open_menu_class(world, TR_CLASS_IN_(TrMenu, T)))

/// The same, for a `class<Menu>` value.
TrMenu *tr_world_open_menu_class(TrWorld *world, const TrClass *type);

/// The modal menu that has the input, or NULL. In a networked game, that of the seat for which the code runs.
TrMenu *tr_world_top_menu(const TrWorld *world);

/// `TrMenuItem *tr_menu_add(menu, kind, text, options...)`: adds an item at the end of a menu. The options are the
/// fields of a MenuItem, with `const char *` for strings; push a choice's `options` on the item that it gives.
#define tr_menu_add(menu, ...) TR_MENU_ADD_(tr_menu_items_(TR_UP_(TrMenu, menu)), __VA_ARGS__, )

/// `TrMenuItem *tr_menu_item_add(item, kind, text, options...)`: the same, at the end of a row or a column.
#define tr_menu_item_add(item, ...) TR_MENU_ADD_(tr_menu_item_items_(item), __VA_ARGS__, )

/// The first item that has a tag, at any depth, or NULL.
#define tr_menu_item(menu, tag) tr_menu_item_(TR_UP_(TrMenu, menu), tag)

/// The item that has the focus, or NULL.
#define tr_menu_focused(menu) tr_menu_focused_(TR_UP_(TrMenu, menu))

/// Gives an item the focus, and scrolls to it. One that cannot take it is only scrolled to.
#define tr_menu_focus(menu, item) tr_menu_focus_(TR_UP_(TrMenu, menu), item)

/// Where an item lies on the screen, even if it has scrolled out of sight; with NULL, the whole menu. All zeros for
/// one that is hidden.
#define tr_menu_bounds(menu, item) tr_menu_bounds_(TR_UP_(TrMenu, menu), item)

typedef struct TrMenuAdd_ {
    TrMenuItemKind kind;
    const char *text, *file, *field, *bus, *typed;
    TrTag tag;
    int32_t number, selected, max_length, seat;
    bool hidden, disabled, on;
    vec2s size;
    float text_size, value, min, max, step;
    TrTextAlign align;
    TrMenuCommand does;
    const TrClass *opens;
    TrLevel level;
    TrMenuSetting setting;
    TrAction action;
    TrMenuDevice device;
} TrMenuAdd_;

#define TR_MENU_ADD_(list, kind_, text_, ...)                                       \
    TR_NAMED_CALL_(tr_menu_add_(list, &(const TrMenuAdd_){.align = TR_ALIGN_CENTER, \
                                                          .max = 1,                 \
                                                          .max_length = 32,         \
                                                          .seat = -1,               \
                                                          .kind = kind_,            \
                                                          .text = text_,            \
                                                          __VA_ARGS__}))

static inline TrList_TrMenuItem *tr_menu_items_(TrMenu *menu) {
    return menu ? &menu->items : NULL;
}

static inline TrList_TrMenuItem *tr_menu_item_items_(TrMenuItem *item) {
    return item ? &item->items : NULL;
}

TrMenuItem *tr_menu_add_(TrList_TrMenuItem *items, const TrMenuAdd_ *item);
TrMenuItem *tr_menu_item_(TrMenu *menu, TrTag tag);
TrMenuItem *tr_menu_focused_(TrMenu *menu);
void tr_menu_focus_(TrMenu *menu, const TrMenuItem *item);
TrRect tr_menu_bounds_(TrMenu *menu, const TrMenuItem *item);

#endif
