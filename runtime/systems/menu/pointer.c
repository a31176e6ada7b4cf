// The mouse and a finger: hovering, clicking, dragging and the wheel.
#include "systems/menu/focus.h"
#include "systems/menu/keyboard.h"
#include "systems/menu/turn.h"

// In ems of the theme's text.
static const float DRAG_SLOP = 0.5F;
static const float WHEEL_NOTCH = 2.5F;

// The innermost box at a point, or -1.
static int box_at(const TrMenuLayout *layout, vec2s point) {
    int found = (int)layout->boxes.count - 1;
    for (; found >= 0; found--) {
        const TrMenuBox *box = &layout->boxes.items[found];
        if (box->shown && tr_rect_contains(box->area, point) && tr_rect_contains(box->clip, point)) {
            break;
        }
    }
    return found;
}

// The nearest of a box and its holders that scrolls along an axis, or -1.
static int scroller_of(const TrMenuLayout *layout, int box, int axis) {
    const TrMenuBox *boxes = layout->boxes.items;
    while (box >= 0 && !(boxes[box].max_scroll > 0 && boxes[box].axis == axis)) {
        box = boxes[box].parent;
    }
    return box;
}

static void turn_wheel(TrMenuLayout *layout, int box, vec2s wheel) {
    int down = scroller_of(layout, box, TR_DOWN);
    int across = scroller_of(layout, box, TR_ACROSS);
    float notch = WHEEL_NOTCH * layout->theme->text_size;
    if (across >= 0) {
        float notches = wheel.x + (down < 0 ? wheel.y : 0);
        tr_menu_scroll_to(layout, across, layout->boxes.items[across].scroll - notches * notch);
    }
    // One that has reached its end hands on to the one that holds it.
    while (down >= 0 && !tr_menu_scroll_to(layout, down, layout->boxes.items[down].scroll - wheel.y * notch)) {
        down = scroller_of(layout, layout->boxes.items[down].parent, TR_DOWN);
    }
}

static bool holds_slider(const TrMenuTurn *turn) {
    const TrMenuBox *box = tr_turn_focus(turn);
    if (turn->grip->held != turn->grip->focus || !tr_menu_box_is(box, TR_MENU_SLIDER)) {
        return false;
    }
    TrRect track = tr_menu_slider_track(turn->layout, box);
    return fabsf(turn->grip->held_at.x - track.x - track.width / 2) <= track.width / 2 + turn->layout->theme->text_size;
}

static void press(TrMenuTurn *turn, int box, vec2s point) {
    TrMenuGrip *grip = turn->grip;
    const TrMenuBox *own = &turn->layout->boxes.items[box];
    grip->holding = true;
    grip->held = box;
    grip->held_at = point;
    grip->on_bar = own->max_scroll > 0 && tr_rect_contains(tr_menu_bar_track(turn->layout, own), point);
    grip->scroller = grip->on_bar ? box : -1;
    if (tr_menu_can_focus(turn->layout, box)) {
        tr_turn_move_focus(turn, box);
    }
}

static void drag(TrMenuTurn *turn, vec2s point, vec2s last) {
    TrMenuGrip *grip = turn->grip;
    TrMenuLayout *layout = turn->layout;
    if (grip->scroller < 0 && holds_slider(turn)) {
        TrRect track = tr_menu_slider_track(layout, tr_turn_focus(turn));
        tr_turn_slide_to(turn, (point.x - track.x) / track.width);
        return;
    }
    for (int axis = TR_DOWN; axis >= TR_ACROSS && grip->scroller < 0; axis--) {
        if (fabsf(point.raw[axis] - grip->held_at.raw[axis]) > DRAG_SLOP * layout->theme->text_size) {
            grip->scroller = scroller_of(layout, grip->held, axis);
            last = grip->held_at;
        }
    }
    if (grip->scroller >= 0) {
        const TrMenuBox *box = &layout->boxes.items[grip->scroller];
        float view = fmaxf(tr_rect_length(box->view, box->axis), 1);
        float along = point.raw[box->axis];
        tr_menu_scroll_to(layout, grip->scroller,
                          grip->on_bar ? (along - tr_rect_start(box->view, box->axis)) / view * box->length - view / 2
                                       : box->scroll - (along - last.raw[box->axis]));
    }
}

static void release(TrMenuTurn *turn, int box, const TrMenuControls *controls) {
    TrMenuGrip *grip = turn->grip;
    const TrMenuBox *focus = tr_turn_focus(turn);
    if (grip->scroller < 0 && holds_slider(turn)) {
        turn->cue = turn->layout->theme->move_cue; // a volume can be judged by it
    } else if (grip->scroller < 0 && box > 0 && box == grip->held && box == grip->focus) {
        TrRect control = tr_menu_control_area(turn->layout, focus);
        float along = controls->pointer.x - control.x;
        if (tr_menu_box_is(focus, TR_MENU_CHOICE) && along > -turn->layout->theme->text_size &&
            along < control.width / 3) {
            tr_turn_step(turn, -1);
        } else {
            tr_turn_activate(turn, controls->finger);
        }
    }
    grip->holding = false;
}

// A key types as it goes down. A press anywhere else puts the keyboard away.
static void point_at_keyboard(TrMenuTurn *turn, const TrMenuControls *controls, bool moved) {
    const TrEngine *engine = turn->menu->engine;
    int key = tr_keyboard_key_at(engine, controls->pointer);
    turn->grip->holding = false;
    if (key >= 0 && (moved || controls->pressed)) {
        turn->grip->key = key;
    }
    if (key >= 0 && controls->pressed) {
        tr_turn_press_screen_key(turn);
    } else if (controls->pressed && !tr_rect_contains(tr_keyboard_area(engine), controls->pointer) &&
               box_at(turn->layout, controls->pointer) != turn->grip->focus) {
        tr_menu_let_go(turn->grip);
    }
}

void tr_turn_point(TrMenuTurn *turn, const TrMenuControls *controls) {
    TrMenuGrip *grip = turn->grip;
    TrMenuLayout *layout = turn->layout;
    vec2s point = controls->pointer;
    vec2s last = controls->pressed ? point : grip->pointer;
    bool moved = !glms_vec2_eqv(point, grip->pointer);
    grip->pointer = point;
    if (grip->keyboard) {
        point_at_keyboard(turn, controls, moved);
        return;
    }
    if (!glms_vec2_eq(controls->wheel, 0)) {
        int under = box_at(layout, point);
        turn_wheel(layout, under < 0 && turn->menu->modal ? 0 : under, controls->wheel);
    }
    int box = box_at(layout, point);
    int count = (int)layout->boxes.count;
    grip->holding &= grip->held >= 0 && grip->held < count && grip->scroller < count;
    if (controls->pressed && box != grip->focus) {
        tr_menu_let_go(grip);
    }
    if (controls->pressed && box >= 0) {
        press(turn, box, point);
    }
    if (grip->holding && (moved || controls->pressed)) {
        drag(turn, point, last);
    }
    if (grip->holding && !controls->down) {
        release(turn, box, controls);
    } else if (!grip->holding && !grip->editing && !controls->down) {
        bool over = tr_menu_can_focus(layout, box) && !controls->finger;
        if (!turn->menu->modal || (moved && over)) {
            tr_turn_move_focus(turn, over ? box : 0);
        }
    }
}
