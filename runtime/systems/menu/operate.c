// What each kind of item does when it is worked, and what the keys do.
#include "systems/menu/edits.h"
#include "systems/menu/focus.h"
#include "systems/menu/keyboard.h"
#include "systems/menu/turn.h"

static const float LISTENING_SECONDS = 6;
static const double DEFAULT_STEPS = 20;

static TrTie focused_tie(const TrMenuTurn *turn) {
    return tr_menu_tie_to_edit(turn->menu->engine, tr_turn_focus(turn)->item);
}

// What is the player's may be otherwise in a replay, so it counts as changed even if it was there already.
static void set_number(TrMenuTurn *turn, const TrTie *tie, double number) {
    double before = tr_tie_number(tie);
    tr_tie_set_number(tie, number);
    if (tr_tie_is_of_player(tie) || tr_tie_number(tie) != before) {
        turn->changed = tie->item;
    }
}

static void slide(TrMenuTurn *turn, const TrTie *tie, double from, int steps) {
    const TrMenuItem *item = tie->item;
    double range = (double)item->max - item->min;
    double step = item->step > 0 ? item->step : tr_tie_is_whole(tie) ? 1 : range / DEFAULT_STEPS;
    if (range > 0 && isfinite(range) && isfinite(step)) {
        double within = fmin(fmax(from, item->min), item->max);
        double value = item->min + (round((within - item->min) / step) + steps) * step;
        value = fabs(value) < step / 1e4 ? 0 : value; // a step such as 0.1 is not exact
        set_number(turn, tie, steps == 0 && within == item->max ? within : fmin(fmax(value, item->min), item->max));
    }
}

void tr_turn_slide_to(TrMenuTurn *turn, float share) {
    TrTie tie = focused_tie(turn);
    slide(turn, &tie, tie.item->min + ((double)tie.item->max - tie.item->min) * share, 0);
}

void tr_turn_step(TrMenuTurn *turn, int sign) {
    TrTie tie = focused_tie(turn);
    double now = tr_tie_number(&tie);
    int count = tr_tie_option_count(&tie);
    if (tie.item->kind == TR_MENU_SLIDER) {
        slide(turn, &tie, now, sign);
    } else if (count > 0) {
        set_number(turn, &tie, now >= 0 && now < count ? ((int)now + count + sign) % count : 0);
    }
    turn->cue = turn->changed ? turn->layout->theme->move_cue : 0;
}

void tr_turn_move_focus(TrMenuTurn *turn, int box) {
    if (box != turn->grip->focus) {
        tr_menu_let_go(turn->grip);
        turn->grip->focus = box;
        turn->cue = box ? turn->layout->theme->move_cue : 0;
    }
}

void tr_turn_activate(TrMenuTurn *turn, bool without_keys) {
    const TrMenuItem *item = tr_turn_focus(turn)->item;
    TrMenuGrip *grip = turn->grip;
    if (tr_menu_holds_items(item) || item->kind == TR_MENU_SLIDER) {
        return;
    }
    turn->cue = turn->layout->theme->press_cue;
    if (item->kind == TR_MENU_BUTTON) {
        turn->changed = item;
    } else if (item->kind == TR_MENU_TOGGLE) {
        TrTie tie = focused_tie(turn);
        set_number(turn, &tie, tr_tie_number(&tie) == 0);
    } else if (item->kind == TR_MENU_CHOICE) {
        tr_turn_step(turn, 1);
    } else if (item->kind == TR_MENU_BINDING) {
        grip->listening = LISTENING_SECONDS;
    } else if (item->kind == TR_MENU_TEXT_FIELD) {
        grip->editing = true;
        grip->keyboard = without_keys;
        grip->key = TR_KEYBOARD_COLUMNS; // the first letter
        grip->after_caret = 0;
        tr_menu_reveal(tr_menu_lay_out(turn->menu), grip->focus);
    }
}

void tr_turn_dismiss(TrMenuTurn *turn) {
    const TrMenuLayout *layout = turn->layout;
    for (int i = 1; !turn->changed && i < layout->boxes.items[0].end; i++) {
        const TrMenuBox *box = &layout->boxes.items[i];
        if (tr_menu_box_is(box, TR_MENU_BUTTON) && box->item->does == TR_DOES_BACK && tr_menu_can_focus(layout, i)) {
            turn->changed = box->item;
        }
    }
    turn->dismissed = turn->menu->tr_dismissible;
    turn->cue = turn->changed || turn->dismissed ? layout->theme->press_cue : 0;
}

// Scrolls the nearest of a box and its holders that can go that way.
static bool scroll_on(TrMenuLayout *layout, int box, int axis, int sign) {
    for (; box >= 0; box = layout->boxes.items[box].parent) {
        const TrMenuBox *own = &layout->boxes.items[box];
        float distance = (float)sign * fminf(3 * layout->theme->text_size, tr_rect_length(own->view, axis));
        if (own->axis == axis && own->max_scroll > 0 && tr_menu_scroll_to(layout, box, own->scroll + distance)) {
            return true;
        }
    }
    return false;
}

static void go_to(TrMenuTurn *turn, int box) {
    if (box) {
        tr_turn_move_focus(turn, box);
        tr_menu_reveal(tr_menu_lay_out(turn->menu), box);
    }
}

// Text that lies past the last control is scrolled to before the focus goes round.
static void move(TrMenuTurn *turn, int axis, int sign) {
    TrMenuLayout *layout = turn->layout;
    int focus = turn->grip->focus;
    const TrMenuBox *box = tr_turn_focus(turn);
    if (axis == TR_ACROSS && (tr_menu_box_is(box, TR_MENU_SLIDER) || tr_menu_box_is(box, TR_MENU_CHOICE))) {
        tr_turn_step(turn, sign);
        return;
    }
    bool reading = box->max_scroll > 0 && box->axis == axis && box->scroll != (sign > 0 ? box->max_scroll : 0);
    int next = reading ? 0 : tr_menu_neighbour(layout, focus, axis, sign, false);
    if (!next && !scroll_on(layout, focus, axis, sign)) {
        next = tr_menu_neighbour(layout, focus, axis, sign, true);
        next = next == focus ? 0 : next;
    }
    go_to(turn, next);
}

void tr_turn_strike(TrMenuTurn *turn, TrMenuKey key, bool by_gamepad) {
    if (tr_menu_box_is(tr_turn_focus(turn), TR_MENU_TEXT_FIELD) && tr_turn_edit(turn, key, by_gamepad)) {
        return;
    }
    switch (key) {
    case TR_MENU_KEY_UP:
    case TR_MENU_KEY_DOWN:
        move(turn, TR_DOWN, key == TR_MENU_KEY_UP ? -1 : 1);
        break;
    case TR_MENU_KEY_LEFT:
    case TR_MENU_KEY_RIGHT:
        move(turn, TR_ACROSS, key == TR_MENU_KEY_LEFT ? -1 : 1);
        break;
    case TR_MENU_KEY_NEXT:
    case TR_MENU_KEY_PREVIOUS:
        go_to(turn, tr_menu_next_focus(turn->layout, turn->grip->focus, key == TR_MENU_KEY_NEXT ? 1 : -1));
        break;
    case TR_MENU_KEY_HOME:
    case TR_MENU_KEY_END:
        go_to(turn, tr_menu_next_focus(turn->layout, 0, key == TR_MENU_KEY_HOME ? 1 : -1));
        break;
    case TR_MENU_KEY_ACCEPT:
        tr_turn_activate(turn, by_gamepad);
        break;
    case TR_MENU_KEY_CANCEL:
        tr_turn_dismiss(turn);
        break;
    default:
        break;
    }
}
