#include "systems/menu/focus.h"

bool tr_menu_can_focus(const TrMenuLayout *layout, int box) {
    if (box <= 0 || (size_t)box >= layout->boxes.count) {
        return false;
    }
    const TrMenuBox *own = &layout->boxes.items[box];
    if (!own->shown || !own->enabled || own->item->kind == TR_MENU_LABEL) {
        return false;
    }
    return !tr_menu_holds_items(own->item) || (own->max_scroll > 0 && !own->holds_focusable);
}

static int first_from(const TrMenuLayout *layout, int box, int sign) {
    for (; box > 0 && (size_t)box < layout->boxes.count; box += sign) {
        if (tr_menu_can_focus(layout, box)) {
            return box;
        }
    }
    return 0;
}

// The first from a box on that can take the focus, or else the last before it.
static int nearest(const TrMenuLayout *layout, int box) {
    int found = first_from(layout, box > 0 ? box : 1, 1);
    return found ? found : first_from(layout, (int)layout->boxes.count - 1, -1);
}

int tr_menu_next_focus(const TrMenuLayout *layout, int box, int sign) {
    int found = first_from(layout, box + sign, sign);
    return found ? found : first_from(layout, sign > 0 ? 1 : (int)layout->boxes.count - 1, sign);
}

typedef struct Move {
    const TrMenuLayout *layout;
    int axis, sign;
    float aside; // where it starts, across the axis
} Move;

static float middle(const TrMenuBox *box, int axis) {
    return tr_rect_start(box->area, axis) + tr_rect_length(box->area, axis) / 2;
}

// Where a move lands among the boxes that one holds. With `past`, only those beyond that box count.
static int land_in(const Move *move, int holder, int past) {
    const TrMenuBox *boxes = move->layout->boxes.items;
    int best = 0;
    float least = INFINITY;
    TR_EACH_HELD_BOX(i, boxes, holder) {
        if (past && (i - past) * move->sign <= 0) {
            continue;
        }
        // Of two that are all but equally near, the first is taken.
        float distance = boxes[holder].axis == move->axis ? (float)(i * move->sign)
                                                          : roundf(fabsf(middle(&boxes[i], !move->axis) - move->aside));
        int found = distance >= least ? 0 : tr_menu_can_focus(move->layout, i) ? i : land_in(move, i, 0);
        if (found) {
            best = found;
            least = distance;
        }
    }
    return best;
}

int tr_menu_neighbour(const TrMenuLayout *layout, int box, int axis, int sign, bool round) {
    const TrMenuBox *boxes = layout->boxes.items;
    Move move = {layout, axis, sign, middle(&boxes[box], !axis)};
    int outermost = -1;
    for (int at = box; at > 0; at = boxes[at].parent) {
        int holder = boxes[at].parent;
        if (boxes[holder].axis == axis) {
            int found = land_in(&move, holder, at);
            if (found) {
                return found;
            }
            outermost = holder;
        }
    }
    return round && outermost >= 0 ? land_in(&move, outermost, 0) : 0;
}

int tr_menu_focus_of(const TrMenuLayout *layout) {
    int focus = layout->menu->tr_grip.focus;
    return tr_menu_can_focus(layout, focus) ? focus : layout->menu->modal ? nearest(layout, focus) : 0;
}
