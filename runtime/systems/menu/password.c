#include "systems/menu/password.h"

#include "systems/input/system.h"
#include "systems/menu/focus.h"
#include "systems/menu/menus.h"
#include "systems/menu/turn.h"

// The one whose focus would take typing, or NULL.
static TrMenu *menu_with_keys(const TrWorld *world) {
    TrMenu *found = tr_world_top_menu(world);
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        found = !found && menu->tr_grip.editing && tr_menu_is_open(menu) ? menu : found;
    }
    return found;
}

static bool is_at_password(TrMenu *menu) {
    return menu && tr_menu_item_is_password(tr_menu_focused(menu));
}

bool tr_password_is_being_entered(const TrEngine *engine) {
    const TrWorld *world = tr_engine_world(engine);
    const TrPasswordEntry *entry = &tr_menus_of(engine)->password;
    return world && !engine->peers.connected &&
           (entry->hides_pointing || entry->has_held_text || is_at_password(menu_with_keys(world)));
}

// Of a password field that the menu shows: anywhere, or with a point under that.
static bool shows_password(TrMenu *menu, const vec2s *point) {
    const TrMenuLayout *layout = tr_menu_lay_out(menu);
    for (size_t i = 0; i < layout->boxes.count; i++) {
        const TrMenuBox *box = &layout->boxes.items[i];
        if (box->shown && tr_menu_item_is_password(box->item) && (!point || tr_rect_contains(box->area, *point))) {
            return true;
        }
    }
    return false;
}

static bool is_at_text_field(TrMenu *menu) {
    const TrMenuItem *focus = tr_menu_focused(menu);
    return focus && focus->kind == TR_MENU_TEXT_FIELD;
}

// The part of the text that another item would not be sure to get.
static const char *text_in_doubt(TrMenu *top, const TrGuardedInput *input, const TrMenuControls *controls) {
    if (!is_at_text_field(top)) {
        bool has_use = top->tr_grip.listening > 0 || controls->letters.struck & 1U << TR_MENU_KEY_ACCEPT;
        return has_use ? "" : controls->text;
    }
    bool hovers = !top->tr_grip.editing && !glms_vec2_eqv(controls->pointer, top->tr_grip.pointer);
    return input->frame->notices || controls->pressed || hovers ? controls->text : input->late_text;
}

// What may have been typed for a password field that gets the focus in this very frame.
static const char *early_text(const TrWorld *world, const TrGuardedInput *input, const TrMenuControls *controls) {
    TrMenu *top = tr_world_top_menu(world);
    if (top) {
        return shows_password(top, NULL) ? text_in_doubt(top, input, controls) : "";
    }
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        if ((controls->pressed || menu->tr_grip.holding) && tr_menu_is_open(menu) &&
            shows_password(menu, &controls->pointer)) {
            return controls->text;
        }
    }
    return "";
}

// The next input will know whether early text was meant for the password. If no field then takes it, it still may
// have been, by a player who has not seen where the focus is.
static void put_off_text(const TrWorld *world, const TrGuardedInput *input, const TrMenuControls *controls,
                         bool was_held) {
    TrMenu *top = tr_world_top_menu(world);
    const char *early = early_text(world, input, controls);
    if (!*early || (was_held && (!top || is_at_text_field(top)))) {
        return;
    }
    TrString text = tr_input_take_text(input, early);
    tr_engine_inject_text(input->engine, was_held ? "" : tr_str(text));
    tr_string_free(&text);
    tr_input_hide_typing(input);
    tr_menus_of(input->engine)->password.has_held_text = !was_held;
}

static void take_text(TrMenuTurn *turn, const TrGuardedInput *input) {
    if (*input->frame->text) {
        TrString text = tr_input_take_text(input, input->frame->text);
        tr_turn_type(turn, tr_str(text));
        tr_string_free(&text);
        input->frame->notices |= TR_NOTICE_PASSWORD;
    }
}

// The frame closes the keyboard as if by a key.
static void close_keyboard(TrInputFrame *frame, TrKey key) {
    frame->notices |= TR_NOTICE_PASSWORD;
    frame->pressed.keys[key / 64] |= tr_key_bit(key);
}

static void take_controls(TrMenuTurn *turn, const TrGuardedInput *input, const TrMenuControls *controls) {
    TrMenuGrip *grip = turn->grip;
    bool on_screen = grip->keyboard;
    TrMenuKeys pads = on_screen ? controls->gamepads : (TrMenuKeys){0};
    uint32_t erase = 1U << TR_MENU_KEY_ERASE;
    TrMenuKeys keys = {pads.held | (controls->keys.held & erase), pads.struck | (controls->keys.struck & erase)};
    uint32_t struck = tr_menu_with_repeat(grip, keys, input->delta);
    if (on_screen) {
        tr_turn_point(turn, controls);
    }
    for (int key = TR_MENU_KEY_UP; key < TR_MENU_KEYS && grip->keyboard == on_screen; key++) {
        if (struck >> key & 1) {
            tr_turn_edit(turn, key, on_screen);
        }
    }
    if (on_screen && !grip->keyboard) {
        close_keyboard(input->frame, turn->submitted ? TR_KEY_ENTER : TR_KEY_ESCAPE);
    }
}

static void enter(TrMenu *menu, const TrGuardedInput *input, const TrMenuControls *controls) {
    TrPasswordEntry *entry = &tr_menus_of(input->engine)->password;
    if (entry->grip.keyboard != menu->tr_grip.keyboard) {
        entry->grip = menu->tr_grip;
    }
    TrMenuTurn turn = {.menu = menu, .grip = &entry->grip, .layout = tr_menu_lay_out(menu), .is_secret = true};
    entry->grip.focus = tr_menu_focus_of(turn.layout);
    take_text(&turn, input);
    if (!input->is_given) {
        entry->hides_pointing |= entry->grip.keyboard;
        take_controls(&turn, input, controls);
        tr_input_hide_typing(input);
    }
}

// What closed the keyboard must not press what lies under it, nor the pointer be left on the last character.
static void hide_pointing(TrPasswordEntry *entry, const TrGuardedInput *input, const TrMenuControls *controls) {
    uint32_t closers = 1U << TR_MENU_KEY_ACCEPT | 1U << TR_MENU_KEY_CANCEL | 1U << TR_MENU_KEY_START;
    tr_input_hide_pointing(input);
    entry->hides_pointing = entry->grip.keyboard || controls->down || controls->gamepads.held & closers;
    if (!entry->hides_pointing) {
        tr_engine_inject_pointer(input->engine, input->last_pointer);
    }
}

void tr_password_guard(const TrGuardedInput *input) {
    const TrWorld *world = tr_engine_world(input->engine);
    TrPasswordEntry *entry = &tr_menus_of(input->engine)->password;
    if (!world || !(tr_world_find(world, TrMenu) || entry->hides_pointing || entry->has_held_text)) {
        return;
    }
    TrMenuControls controls = tr_menu_read_controls(input->engine);
    TrMenu *menu = menu_with_keys(world);
    bool was_held = entry->has_held_text;
    entry->has_held_text = false;
    if (is_at_password(menu)) {
        enter(menu, input, &controls);
    } else {
        entry->grip = (TrMenuGrip){0};
        if (*controls.text && !input->is_given) {
            put_off_text(world, input, &controls, was_held);
        }
    }
    if (entry->hides_pointing && !input->is_given) {
        hide_pointing(entry, input, &controls);
    }
}
