#include "systems/menu/layout.h"

#include "systems/menu/keyboard.h"
#include "systems/menu/menus.h"
#include "systems/menu/ties.h"

#include <troupe/window.h>

// In ems of the theme's text.
static const float CONTROL_WIDTH = 10;
static const float TOGGLE_WIDTH = 2.2F;
static const float ARROW_WIDTH = 1.5F;
static const float READOUT_WIDTH = 3;
static const float BAR_WIDTH = 0.7F;
static const float LEAST_MODAL_WIDTH = 14;

const TrMenuTheme *tr_menu_theme_of(const TrEngine *engine) {
    return engine->game->menu_theme ? engine->game->menu_theme : tr_type_TrMenuTheme.defaults;
}

// Code may set any number.
static float amount(float value) {
    return value > 0 ? fminf(value, 1e6F) : 0;
}

TrTextStyle tr_menu_text_style(const TrMenuTheme *theme, const TrMenuItem *item) {
    float size = item && item->text_size > 0 ? amount(item->text_size) : theme->text_size;
    return (TrTextStyle){.font = theme->font, .size = size, .color = theme->text, .baseline = TR_BASELINE_MIDDLE};
}

static vec2s given_size(const TrMenuLayout *layout, const TrMenuBox *box) {
    vec2s size = box->item ? box->item->size : layout->menu->size;
    return tr_vec2(amount(size.x), amount(size.y));
}

static float control_width(const TrMenuLayout *layout, const TrMenuItem *item) {
    float em = layout->theme->text_size;
    if (item->kind == TR_MENU_TOGGLE) {
        return TOGGLE_WIDTH * em;
    }
    float width = CONTROL_WIDTH * em;
    if (item->kind == TR_MENU_CHOICE) {
        const TrEngine *engine = layout->menu->engine;
        TrTie tie = tr_menu_tie(engine, item, NULL);
        TrTextStyle style = tr_menu_text_style(layout->theme, NULL);
        for (int i = 0; i < tr_tie_option_count(&tie); i++) {
            char room[TR_OPTION_ROOM];
            float text = tr_engine_measure_text(engine, tr_tie_option(&tie, i, room), style).x;
            width = fmaxf(width, text + 2 * ARROW_WIDTH * em);
        }
    }
    return width;
}

static vec2s measure_item(const TrMenuLayout *layout, TrMenuBox *box, float room) {
    const TrMenuItem *item = box->item;
    TrTextStyle style = tr_menu_text_style(layout->theme, item);
    style.wrap_width = box->wrap_width = item->kind == TR_MENU_LABEL ? fmaxf(room, 1) : 0;
    vec2s text = tr_engine_measure_text(layout->menu->engine, tr_str(item->text), style);
    if (item->kind == TR_MENU_LABEL) {
        return tr_vec2(text.x, text.y + 0.4F * style.size);
    }
    float inset = tr_menu_inset(layout->theme);
    float width = text.x + 2 * inset;
    if (item->kind != TR_MENU_BUTTON) {
        width += control_width(layout, item) + (text.x > 0 ? 2 * inset : 0);
    }
    return tr_vec2(width, fmaxf(text.y, 1.2F * style.size) + style.size);
}

static void add_item(TrMenuLayout *layout, TrMenuItem *item, int parent, float room);

// Adds the boxes of what one holds, and gives the size that they need together.
static vec2s add_held(TrMenuLayout *layout, int holder, TrList_TrMenuItem *items, float room) {
    int axis = layout->boxes.items[holder].axis;
    vec2s needed = glms_vec2_zero();
    float gap = 0;
    for (size_t i = 0; i < items->count; i++) {
        size_t index = layout->boxes.count;
        add_item(layout, &items->items[i], holder, room);
        const TrMenuBox *box = &layout->boxes.items[index];
        if (box->shown) {
            needed.raw[axis] += gap + box->natural.raw[axis];
            needed.raw[!axis] = fmaxf(needed.raw[!axis], box->natural.raw[!axis]);
            gap = layout->theme->gap;
            bool control = box->item->kind != TR_MENU_LABEL && !tr_menu_holds_items(box->item);
            bool scrolls = box->length > box->natural.raw[box->axis];
            layout->boxes.items[holder].holds_focusable |= box->enabled && (control || scrolls || box->holds_focusable);
        }
    }
    layout->boxes.items[holder].length = needed.raw[axis];
    return needed;
}

static void add_item(TrMenuLayout *layout, TrMenuItem *item, int parent, float room) {
    int index = (int)layout->boxes.count;
    TrMenuBox added = {.item = item,
                       .parent = parent,
                       .shown = layout->boxes.items[parent].shown && !item->hidden,
                       .enabled = layout->boxes.items[parent].enabled && !item->disabled && !item->tr_file_missing &&
                                  !(tr_menu_item_is_password(item) && layout->menu->engine->peers.connected),
                       .axis = item->kind == TR_MENU_ROW ? TR_ACROSS : TR_DOWN,
                       .scroll = item->tr_scroll};
    TR_PUSH(layout->boxes, added);
    vec2s given = given_size(layout, &added);
    room = given.x > 0 ? fminf(given.x, room) : room;
    vec2s needed = glms_vec2_zero();
    if (tr_menu_holds_items(item)) {
        float bar = BAR_WIDTH * layout->theme->text_size;
        needed = add_held(layout, index, &item->items, given.y > 0 ? room - bar : room);
        if (given.raw[added.axis] > 0 && given.raw[added.axis] < needed.raw[added.axis]) {
            needed.raw[!added.axis] += bar;
        }
    } else if (added.shown) {
        needed = measure_item(layout, &layout->boxes.items[index], room);
    }
    TrMenuBox *box = &layout->boxes.items[index];
    box->natural = tr_vec2(given.x > 0 ? given.x : ceilf(needed.x), given.y > 0 ? given.y : ceilf(needed.y));
    box->end = (int)layout->boxes.count;
}

// How a row's spare width goes to the items that were given none: to make them equal if it can, or else evenly.
typedef struct Stretch {
    float equal, extra;
} Stretch;

static Stretch stretch_of(const TrMenuLayout *layout, int row) {
    const TrMenuBox *boxes = layout->boxes.items;
    float spare = boxes[row].view.width - boxes[row].length;
    float count = 0;
    float total = 0;
    float widest = 0;
    TR_EACH_HELD_BOX(i, boxes, row) {
        if (boxes[i].shown && given_size(layout, &boxes[i]).x == 0) {
            count++;
            total += boxes[i].natural.x;
            widest = fmaxf(widest, boxes[i].natural.x);
        }
    }
    if (boxes[row].axis != TR_ACROSS || count == 0 || spare <= 0) {
        return (Stretch){0};
    }
    float equal = (total + spare) / count;
    return equal >= widest ? (Stretch){.equal = equal} : (Stretch){.extra = spare / count};
}

static void place_held(TrMenuLayout *layout, int holder) {
    TrMenuBox *boxes = layout->boxes.items;
    TrMenuBox *own = &boxes[holder];
    int axis = own->axis;
    float over = own->length - tr_rect_length(own->view, axis);
    own->max_scroll = over > 0.5F ? over : 0;
    own->scroll = fminf(amount(own->scroll), own->max_scroll);
    // The menu's own bar lies in its padding.
    float bar = holder && own->max_scroll > 0 ? BAR_WIDTH * layout->theme->text_size : 0;
    float breadth = fmaxf(tr_rect_length(own->view, !axis) - bar, 0);
    Stretch stretch = stretch_of(layout, holder);
    float along = tr_rect_start(own->view, axis) - own->scroll;
    TR_EACH_HELD_BOX(i, boxes, holder) {
        TrMenuBox *box = &boxes[i];
        if (!box->shown) {
            continue;
        }
        vec2s given = given_size(layout, box);
        vec2s size = box->natural;
        size.x = given.x > 0 ? size.x : fmaxf(size.x + stretch.extra, stretch.equal);
        size.raw[!axis] = given.raw[!axis] > 0 ? fminf(given.raw[!axis], breadth) : breadth;
        float aside = tr_rect_start(own->view, !axis) + (breadth - size.raw[!axis]) / 2;
        box->area = axis == TR_ACROSS ? tr_rect(along, aside, size.x, size.y) : tr_rect(aside, along, size.x, size.y);
        box->clip = tr_rect_shared(own->clip, own->view);
        along += size.raw[axis] + layout->theme->gap;
        if (tr_menu_holds_items(box->item)) {
            box->view = box->area;
            place_held(layout, i);
        }
    }
}

// What the margins and the screen's keyboard leave.
static TrRect free_area(const TrMenu *menu) {
    vec2s screen = tr_engine_screen_size(menu->engine);
    vec2s margin = tr_vec2(amount(menu->margin.x), amount(menu->margin.y));
    float bottom = menu->tr_grip.keyboard ? tr_keyboard_area(menu->engine).y : screen.y;
    return tr_rect(margin.x, margin.y, fmaxf(screen.x - 2 * margin.x, 0), fmaxf(bottom - 2 * margin.y, 0));
}

static TrRect anchored(const TrMenu *menu, TrRect room, vec2s size) {
    unsigned anchor = (unsigned)menu->anchor <= TR_ANCHOR_BOTTOM_RIGHT ? menu->anchor : TR_ANCHOR_CENTER;
    unsigned column = anchor % 3;
    unsigned row = anchor / 3;
    vec3s moved = tr_component_world_transform(&menu->view).position;
    return tr_rect(roundf(room.x + (room.width - size.x) * (float)column / 2) + moved.x,
                   roundf(room.y + (room.height - size.y) * (float)row / 2) + moved.y, size.x, size.y);
}

TrMenuLayout *tr_menu_lay_out(TrMenu *menu) {
    TrMenuLayout *layout = &tr_menus_of(menu->engine)->layout;
    const TrMenuTheme *theme = layout->theme = tr_menu_theme_of(menu->engine);
    layout->menu = menu;
    layout->boxes.count = 0;
    TR_PUSH(layout->boxes,
            (TrMenuBox){.parent = -1, .shown = true, .enabled = true, .axis = TR_DOWN, .scroll = menu->tr_scroll});

    TrRect room = free_area(menu);
    vec2s given = given_size(layout, &layout->boxes.items[0]);
    float padding = menu->panel ? theme->padding : 0;
    float widest = fmaxf((given.x > 0 ? fminf(given.x, room.width) : room.width) - 2 * padding, 1);
    vec2s needed = add_held(layout, 0, &menu->items, widest);
    TrTextStyle style = {.font = theme->font, .size = theme->title_size, .wrap_width = widest};
    vec2s title = tr_engine_measure_text(menu->engine, tr_str(menu->title), style);
    float heading = title.y > 0 ? ceilf(title.y + theme->text_size) : 0;
    needed.x = fmaxf(fmaxf(needed.x, ceilf(title.x)), menu->modal ? LEAST_MODAL_WIDTH * theme->text_size : 0);
    vec2s size = tr_vec2(fminf(given.x > 0 ? given.x : needed.x + 2 * padding, room.width),
                         fminf(given.y > 0 ? given.y : needed.y + heading + 2 * padding, room.height));

    TrMenuBox *root = &layout->boxes.items[0];
    root->end = (int)layout->boxes.count;
    root->clip = root->area = anchored(menu, room, size);
    float width = fmaxf(size.x - 2 * padding, 0);
    layout->title = tr_rect(root->area.x + padding, root->area.y + padding, width, title.y);
    root->view = tr_rect(layout->title.x, layout->title.y + heading, width, fmaxf(size.y - 2 * padding - heading, 0));
    place_held(layout, 0);
    return layout;
}

bool tr_menu_scroll_to(TrMenuLayout *layout, int box, float scroll) {
    TrMenuBox *own = &layout->boxes.items[box];
    scroll = fminf(amount(scroll), own->max_scroll);
    if (scroll == own->scroll) {
        return false;
    }
    *(own->item ? &own->item->tr_scroll : &layout->menu->tr_scroll) = own->scroll = scroll;
    place_held(layout, box);
    return true;
}

void tr_menu_reveal(TrMenuLayout *layout, int box) {
    const TrMenuBox *boxes = layout->boxes.items;
    for (int at = boxes[box].parent; at >= 0; at = boxes[at].parent) {
        int axis = boxes[at].axis;
        float view = tr_rect_length(boxes[at].view, axis);
        float length = tr_rect_length(boxes[box].area, axis);
        float start = tr_rect_start(boxes[box].area, axis) - tr_rect_start(boxes[at].view, axis) + boxes[at].scroll;
        // A little of the next item shows that there is more.
        float peek = fminf(1.5F * layout->theme->text_size, fmaxf(view - length, 0) / 2);
        tr_menu_scroll_to(layout, at, fminf(fmaxf(boxes[at].scroll, start + length + peek - view), start - peek));
    }
}

TrRect tr_menu_control_area(const TrMenuLayout *layout, const TrMenuBox *box) {
    float inset = tr_menu_inset(layout->theme);
    float whole = fmaxf(box->area.width - 2 * inset, 0);
    bool alone = !tr_string_length(box->item->text) && box->item->kind != TR_MENU_TOGGLE;
    float width = alone ? whole : fminf(control_width(layout, box->item), whole * 0.75F);
    if (box->item->kind == TR_MENU_BINDING && given_size(layout, box).x > 0) {
        // Its names cannot widen it, so they get what a size adds.
        TrTextStyle style = tr_menu_text_style(layout->theme, NULL);
        float caption = tr_engine_measure_text(layout->menu->engine, tr_str(box->item->text), style).x;
        width = fmaxf(width, fminf(whole * 0.75F, whole - caption - inset));
    }
    return tr_rect(box->area.x + inset + whole - width, box->area.y, width, box->area.height);
}

TrRect tr_menu_slider_track(const TrMenuLayout *layout, const TrMenuBox *box) {
    float em = layout->theme->text_size;
    TrRect area = tr_menu_control_area(layout, box);
    return tr_rect(area.x + em / 2, area.y, fmaxf(area.width - (READOUT_WIDTH + 0.5F) * em, 1), area.height);
}

TrRect tr_menu_bar_track(const TrMenuLayout *layout, const TrMenuBox *box) {
    float bar = BAR_WIDTH * layout->theme->text_size;
    TrRect view = box->view;
    if (box->axis == TR_ACROSS) {
        return tr_rect(view.x, view.y + view.height - bar, view.width, bar);
    }
    float right = box->item ? view.x + view.width : fmaxf(view.x + view.width, box->area.x + box->area.width - bar / 3);
    return tr_rect(right - bar, view.y, bar, view.height);
}
