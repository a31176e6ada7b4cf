// Bindings, and the other settings that decide what a device means.
#include "systems/input/raw.h"
#include "systems/input/system.h"
#include "systems/storage/storage.h"
#include "world/engine.h"

#include <string.h>

// The range of the codes of each kind of control.
static const struct {
    int first, last;
} CODES[] = {
    [TR_CONTROL_KEY] = {TR_KEY_SPACE, TR_KEY_MENU},
    [TR_CONTROL_MOUSE] = {TR_MOUSE_LEFT, TR_MOUSE_FORWARD},
    [TR_CONTROL_GAMEPAD] = {TR_GAMEPAD_A, TR_GAMEPAD_CONTROLS - 1},
};

bool tr_control_is_valid(TrControl control) {
    return control.kind >= TR_CONTROL_KEY && control.kind <= TR_CONTROL_GAMEPAD &&
           control.code >= CODES[control.kind].first && control.code <= CODES[control.kind].last;
}

bool tr_bindings_have(const TrBindings *bindings, TrControl control) {
    if (control.kind == TR_CONTROL_KEY) {
        return bindings->keys[control.code / 64] & tr_key_bit((TrKey)control.code);
    }
    return (control.kind == TR_CONTROL_MOUSE ? bindings->mouse : bindings->gamepad) >> control.code & 1;
}

void tr_bindings_set(TrBindings *bindings, TrControl control, bool bound) {
    if (tr_bindings_have(bindings, control) == bound) {
        return;
    }
    if (control.kind == TR_CONTROL_KEY) {
        bindings->keys[control.code / 64] ^= tr_key_bit((TrKey)control.code);
    } else {
        *(control.kind == TR_CONTROL_MOUSE ? &bindings->mouse : &bindings->gamepad) ^= 1U << control.code;
    }
}

TrControl tr_bindings_at(const TrBindings *bindings, int n) {
    for (int kind = TR_CONTROL_KEY; kind <= TR_CONTROL_GAMEPAD && n >= 0; kind++) {
        for (TrControl control = {(TrControlKind)kind, CODES[kind].first, 0}; control.code <= CODES[kind].last;
             control.code++) {
            if (tr_bindings_have(bindings, control) && n-- == 0) {
                return control;
            }
        }
    }
    return (TrControl){0};
}

static TrBindings row_of(const TrSeatInfo *info) {
    TrBindings bindings = {.own_keyboard = info->own_keyboard, .own_gamepad = info->own_gamepad};
    for (uint32_t i = 0; i < info->key_count; i++) {
        bindings.keys[info->keys[i] / 64] |= tr_key_bit(info->keys[i]);
    }
    for (uint32_t i = 0; i < info->mouse_count; i++) {
        bindings.mouse |= 1U << info->mouse[i];
    }
    for (uint32_t i = 0; i < info->gamepad_count; i++) {
        bindings.gamepad |= 1U << info->gamepad[i];
    }
    return bindings;
}

TrBindings tr_input_schema_row(const TrGame *game, int seat, TrAction action) {
    const TrActionInfo *info = &game->actions[action - 1];
    if (seat == TR_EVERY_SEAT) {
        return row_of(&(TrSeatInfo){seat, true, true, info->key_count, info->mouse_count, info->gamepad_count,
                                    info->keys, info->mouse, info->gamepad});
    }
    for (uint32_t i = 0; i < info->seat_count; i++) {
        if (info->seats[i].seat == seat) {
            return row_of(&info->seats[i]);
        }
    }
    return (TrBindings){0};
}

static bool has_common_keys(const TrInputSystem *system, int seat) {
    return seat <= 0 || system->settings.keyboard_shared;
}

static TrBindings combine(TrBindings bindings, const TrBindings *common, bool with_keys) {
    if (!bindings.own_keyboard && with_keys) {
        memcpy(bindings.keys, common->keys, sizeof bindings.keys);
        bindings.mouse = common->mouse;
    }
    bindings.gamepad = bindings.own_gamepad ? bindings.gamepad : common->gamepad;
    return bindings;
}

TrBindings tr_input_bindings(const TrInputSystem *system, int seat, TrAction action) {
    return combine(*tr_input_row(system, seat, action), tr_input_row(system, TR_EVERY_SEAT, action),
                   has_common_keys(system, seat));
}

TrBindings tr_input_schema_bindings(const TrGame *game, TrAction action) {
    TrBindings common = tr_input_schema_row(game, TR_EVERY_SEAT, action);
    return combine(tr_input_schema_row(game, 0, action), &common, true);
}

void tr_input_reset_settings(TrInputSystem *system) {
    for (int seat = TR_EVERY_SEAT; seat < TR_MAX_SEATS; seat++) {
        for (TrAction action = 1; tr_input_has_action(system, action); action++) {
            *tr_input_row(system, seat, action) = tr_input_schema_row(system->game, seat, action);
        }
    }
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        system->settings.gamepad_of[seat] = (uint8_t)seat;
    }
    memset(system->settings.key_names, 0, sizeof system->settings.key_names);
    system->settings.keyboard_shared = false;
    system->rebound = true;
}

static bool check_range(TrEngine *engine, const char *call, const char *what, int value, int first, int last) {
    if (engine && (value < first || value > last)) {
        tr_fail(engine, "%s: %d is not %s", call, value, what);
        return false;
    }
    return engine != NULL;
}

bool tr_input_check_action(TrEngine *engine, const char *call, TrAction action) {
    return engine &&
           check_range(engine, call, "an action of this game", action, 1, (int)tr_input_of(engine)->action_count);
}

bool tr_input_check_key(TrEngine *engine, const char *call, TrKey key) {
    return check_range(engine, call, "a key", (int)key, TR_KEY_SPACE, TR_KEY_MENU);
}

bool tr_input_check_button(TrEngine *engine, const char *call, TrMouseButton button) {
    return check_range(engine, call, "a mouse button", (int)button, TR_MOUSE_LEFT, TR_MOUSE_FORWARD);
}

bool tr_input_check_seat(TrEngine *engine, const char *call, int seat) {
    if (engine && (seat < 0 || seat >= TR_MAX_SEATS)) {
        tr_fail(engine, "%s: the seat must be from 0 to %d, not %d", call, TR_MAX_SEATS - 1, seat);
        return false;
    }
    return engine != NULL;
}

static bool check_control(TrEngine *engine, const char *call, TrControl control) {
    static const char *const NOUNS[] = {"", "a key", "a mouse button", "a gamepad control"};
    return check_range(engine, call, "a kind of control", (int)control.kind, TR_CONTROL_KEY, TR_CONTROL_GAMEPAD) &&
           check_range(engine, call, NOUNS[control.kind], control.code, CODES[control.kind].first,
                       CODES[control.kind].last);
}

static bool check_row(TrEngine *engine, const char *call, int seat, TrAction action) {
    return tr_input_check_action(engine, call, action) &&
           (seat == TR_EVERY_SEAT || tr_input_check_seat(engine, call, seat));
}

// A seat of a networked game plays by seat 0's bindings on its own machine. False if the change is for another.
static bool is_for_this_machine(const TrEngine *engine, int *seat) {
    if (!engine->peers.sharing || *seat == TR_EVERY_SEAT) {
        return tr_peers_acts_here(engine);
    }
    bool own = *seat == engine->peers.local;
    *seat = 0;
    return own;
}

static TrInputSystem *begin_change(TrEngine *engine) {
    tr_storage_note_setting(engine);
    tr_input_of(engine)->rebound = true;
    return tr_input_of(engine);
}

static TrInputSystem *begin_rebinding(TrEngine *engine, int seat, TrAction action) {
    TrInputSystem *system = begin_change(engine);
    for (int each = seat; each <= (seat == TR_EVERY_SEAT ? TR_MAX_SEATS - 1 : seat); each++) {
        tr_setting_will_change(engine, tr_input_row(system, each, action), sizeof(TrBindings));
    }
    return system;
}

// From now on the seat has its own controls of that device, which start as those that it had in common.
static void set_apart(TrInputSystem *system, int seat, TrAction action, bool is_gamepad) {
    TrBindings *row = tr_input_row(system, seat, action);
    TrBindings had = tr_input_bindings(system, seat, action);
    if (is_gamepad) {
        row->gamepad = had.gamepad;
        row->own_gamepad = true;
    } else {
        memcpy(row->keys, had.keys, sizeof row->keys);
        row->mouse = had.mouse;
        row->own_keyboard = true;
    }
}

static void set_bound(TrEngine *engine, const char *call, int seat, TrAction action, TrControl control, bool bound) {
    if (!check_row(engine, call, seat, action) || !check_control(engine, call, control) ||
        !is_for_this_machine(engine, &seat)) {
        return;
    }
    TrInputSystem *system = begin_rebinding(engine, seat, action);
    bool is_gamepad = control.kind == TR_CONTROL_GAMEPAD;
    set_apart(system, seat, action, is_gamepad);
    tr_bindings_set(tr_input_row(system, seat, action), control, bound);
    for (int each = 0; seat == TR_EVERY_SEAT && each < TR_MAX_SEATS; each++) {
        TrBindings *row = tr_input_row(system, each, action);
        if (is_gamepad ? row->own_gamepad : row->own_keyboard && (!bound || has_common_keys(system, each))) {
            tr_bindings_set(row, control, bound);
        }
    }
}

void tr_engine_bind(TrEngine *engine, int seat, TrAction action, TrControl control) {
    set_bound(engine, __func__, seat, action, control, true);
}

void tr_engine_unbind(TrEngine *engine, int seat, TrAction action, TrControl control) {
    set_bound(engine, __func__, seat, action, control, false);
}

void tr_engine_bind_key(TrEngine *engine, TrAction action, TrKey key) {
    set_bound(engine, __func__, TR_EVERY_SEAT, action, (TrControl){TR_CONTROL_KEY, (int)key, 0}, true);
}

void tr_engine_bind_mouse_button(TrEngine *engine, TrAction action, TrMouseButton button) {
    set_bound(engine, __func__, TR_EVERY_SEAT, action, (TrControl){TR_CONTROL_MOUSE, (int)button, 0}, true);
}

void tr_engine_bind_gamepad(TrEngine *engine, TrAction action, TrGamepadControl control) {
    set_bound(engine, __func__, TR_EVERY_SEAT, action, (TrControl){TR_CONTROL_GAMEPAD, (int)control, 0}, true);
}

static void replace_rows(TrEngine *engine, const char *call, int seat, TrAction action, bool from_schema) {
    if (!check_row(engine, call, seat, action) || !is_for_this_machine(engine, &seat)) {
        return;
    }
    TrInputSystem *system = begin_rebinding(engine, seat, action);
    for (int each = seat; each <= (seat == TR_EVERY_SEAT ? TR_MAX_SEATS - 1 : seat); each++) {
        TrBindings empty = {.own_keyboard = each == seat, .own_gamepad = each == seat};
        *tr_input_row(system, each, action) = from_schema ? tr_input_schema_row(engine->game, each, action) : empty;
    }
}

void tr_engine_clear_bindings(TrEngine *engine, TrAction action) {
    replace_rows(engine, __func__, TR_EVERY_SEAT, action, false);
}

void tr_engine_clear_seat_bindings(TrEngine *engine, int seat, TrAction action) {
    replace_rows(engine, __func__, seat, action, false);
}

void tr_engine_reset_bindings(TrEngine *engine, TrAction action) {
    replace_rows(engine, __func__, TR_EVERY_SEAT, action, true);
}

void tr_engine_reset_seat_bindings(TrEngine *engine, int seat, TrAction action) {
    replace_rows(engine, __func__, seat, action, true);
}

static bool has_row(const TrEngine *engine, int seat, TrAction action) {
    return engine && seat >= TR_EVERY_SEAT && seat < TR_MAX_SEATS && tr_input_has_action(tr_input_of(engine), action);
}

TrControl tr_input_binding(const TrEngine *engine, int seat, TrAction action, int n) {
    TrBindings bindings =
        has_row(engine, seat, action) ? tr_input_bindings(tr_input_of(engine), seat, action) : (TrBindings){0};
    return tr_bindings_at(&bindings, n);
}

TrControl tr_engine_binding(const TrEngine *engine, int seat, TrAction action, int n) {
    if (has_row(engine, seat, action) && engine->peers.sharing) {
        TrBindings bindings = tr_input_schema_bindings(engine->game, action);
        return tr_bindings_at(&bindings, n);
    }
    return tr_input_binding(engine, tr_engine_seat_connected(engine, seat) ? 0 : seat, action, n);
}

int tr_input_gamepad_seat(const TrInputSystem *system, int gamepad) {
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        if (system->settings.gamepad_of[seat] == gamepad) {
            return seat;
        }
    }
    return -1;
}

// In a networked game, a seat's pads go by its own number.
int tr_engine_gamepad_seat(const TrEngine *engine, int gamepad) {
    int seat = engine ? tr_input_gamepad_seat(tr_input_of(engine), gamepad) : -1;
    return seat >= 0 && engine->peers.sharing ? gamepad : seat;
}

void tr_engine_give_gamepad(TrEngine *engine, int gamepad, int seat) {
    if (check_range(engine, __func__, "a gamepad", gamepad, 0, TR_MAX_SEATS - 1) &&
        tr_input_check_seat(engine, __func__, seat) && !engine->peers.sharing) {
        uint8_t *gamepad_of = begin_change(engine)->settings.gamepad_of;
        gamepad_of[tr_engine_gamepad_seat(engine, gamepad)] = gamepad_of[seat];
        gamepad_of[seat] = (uint8_t)gamepad;
    }
}

void tr_engine_share_keyboard(TrEngine *engine, bool shared) {
    if (engine && tr_input_of(engine)->settings.keyboard_shared != shared && !engine->peers.sharing) {
        begin_change(engine)->settings.keyboard_shared = shared;
    }
}

void tr_engine_set_dead_zone(TrEngine *engine, float radius) {
    if (!engine) {
        return;
    }
    if (!(radius >= 0 && radius <= 1)) {
        tr_fail(engine, "%s: the radius must be from 0 to 1, not %g", __func__, (double)radius);
        return;
    }
    if (tr_peers_acts_here(engine)) {
        tr_input_of(engine)->settings.dead_zone = radius;
        tr_input_of(engine)->rebound = true;
    }
}
