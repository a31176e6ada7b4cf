// Building and reading a menu from code.
#include "systems/menu/focus.h"
#include "systems/menu/turn.h"
#include "world/fixed.h"

#include <troupe/list.h>

TrMenuItem *tr_menu_add_(TrList_TrMenuItem *items, const TrMenuAdd_ *item) {
    if (!items) {
        return NULL;
    }
    TrMenuItem added = {
        .kind = item->kind,
        .text = tr_string_view(tr_str(item->text)),
        .tag = item->tag,
        .number = item->number,
        .hidden = item->hidden,
        .disabled = item->disabled,
        .size = item->size,
        .text_size = item->text_size,
        .align = item->align,
        .does = item->does,
        .opens = item->opens,
        .level = item->level,
        .file = tr_string_view(tr_str(item->file)),
        .field = tr_string_view(tr_str(item->field)),
        .setting = item->setting,
        .bus = tr_string_view(tr_str(item->bus)),
        .on = item->on,
        .value = item->value,
        .min = item->min,
        .max = item->max,
        .step = item->step,
        .selected = item->selected,
        .typed = tr_string_view(tr_str(item->typed)),
        .max_length = item->max_length,
        .action = item->action,
        .seat = item->seat,
        .device = item->device,
    };
    tr_list_push(items, added);
    return &items->items[items->count - 1];
}

static TrMenuItem *find_tag(TrList_TrMenuItem *items, TrTag tag) {
    TrMenuItem *found = NULL;
    for (size_t i = 0; !found && i < items->count; i++) {
        found = items->items[i].tag == tag ? &items->items[i] : find_tag(&items->items[i].items, tag);
    }
    return found;
}

TrMenuItem *tr_menu_item_(TrMenu *menu, TrTag tag) {
    return menu && tag ? find_tag(&menu->items, tag) : NULL;
}

// -1 unless it is shown in this menu.
static int box_of(const TrMenuLayout *layout, const TrMenuItem *item) {
    for (size_t i = 0; i < layout->boxes.count; i++) {
        if (layout->boxes.items[i].item == item && layout->boxes.items[i].shown) {
            return (int)i;
        }
    }
    return -1;
}

TrMenuItem *tr_menu_focused_(TrMenu *menu) {
    if (!menu || !menu->engine) {
        return NULL;
    }
    const TrMenuLayout *layout = tr_menu_lay_out(menu);
    return layout->boxes.items[tr_menu_focus_of(layout)].item;
}

void tr_menu_focus_(TrMenu *menu, const TrMenuItem *item) {
    if (!menu || !menu->engine || !item) {
        return;
    }
    tr_actor_thaw(tr_as(TrActor, menu));
    TrMenuLayout *layout = tr_menu_lay_out(menu);
    int box = box_of(layout, item);
    if (tr_menu_can_focus(layout, box) && box != menu->tr_grip.focus) {
        tr_menu_let_go(&menu->tr_grip);
        menu->tr_grip.focus = box;
    }
    if (box > 0) {
        tr_menu_reveal(layout, box);
    }
}

TrRect tr_menu_bounds_(TrMenu *menu, const TrMenuItem *item) {
    if (!menu || !menu->engine) {
        return (TrRect){0};
    }
    const TrMenuLayout *layout = tr_menu_lay_out(menu);
    int box = box_of(layout, item);
    return box < 0 ? (TrRect){0} : layout->boxes.items[box].area;
}
