#include "systems/menu/controls.h"

#include "systems/input/raw.h"
#include "systems/storage/prediction.h"

static const float REPEAT_DELAY = 0.4F;
static const float REPEAT_PERIOD = 0.08F;

typedef struct Meaning {
    int control;
    TrMenuKey key;
} Meaning;

static const Meaning KEYS[] = {
    {TR_KEY_UP, TR_MENU_KEY_UP},         {TR_KEY_DOWN, TR_MENU_KEY_DOWN},       {TR_KEY_LEFT, TR_MENU_KEY_LEFT},
    {TR_KEY_RIGHT, TR_MENU_KEY_RIGHT},   {TR_KEY_TAB, TR_MENU_KEY_NEXT},        {TR_KEY_BACKSPACE, TR_MENU_KEY_ERASE},
    {TR_KEY_DELETE, TR_MENU_KEY_DELETE}, {TR_KEY_HOME, TR_MENU_KEY_HOME},       {TR_KEY_END, TR_MENU_KEY_END},
    {TR_KEY_ENTER, TR_MENU_KEY_ACCEPT},  {TR_KEY_KP_ENTER, TR_MENU_KEY_ACCEPT}, {TR_KEY_ESCAPE, TR_MENU_KEY_CANCEL},
};

static const Meaning LETTERS[] = {
    {TR_KEY_W, TR_MENU_KEY_UP},    {TR_KEY_S, TR_MENU_KEY_DOWN},       {TR_KEY_A, TR_MENU_KEY_LEFT},
    {TR_KEY_D, TR_MENU_KEY_RIGHT}, {TR_KEY_SPACE, TR_MENU_KEY_ACCEPT},
};

static const Meaning GAMEPAD[] = {
    {TR_GAMEPAD_DPAD_UP, TR_MENU_KEY_UP},
    {TR_GAMEPAD_DPAD_DOWN, TR_MENU_KEY_DOWN},
    {TR_GAMEPAD_DPAD_LEFT, TR_MENU_KEY_LEFT},
    {TR_GAMEPAD_DPAD_RIGHT, TR_MENU_KEY_RIGHT},
    {TR_GAMEPAD_LEFT_STICK_UP, TR_MENU_KEY_UP},
    {TR_GAMEPAD_LEFT_STICK_DOWN, TR_MENU_KEY_DOWN},
    {TR_GAMEPAD_LEFT_STICK_LEFT, TR_MENU_KEY_LEFT},
    {TR_GAMEPAD_LEFT_STICK_RIGHT, TR_MENU_KEY_RIGHT},
    {TR_GAMEPAD_A, TR_MENU_KEY_ACCEPT},
    {TR_GAMEPAD_B, TR_MENU_KEY_CANCEL},
    {TR_GAMEPAD_X, TR_MENU_KEY_ERASE},
    {TR_GAMEPAD_START, TR_MENU_KEY_START},
};

static TrMenuKeys read_keys(const TrEngine *engine, const Meaning *meanings, size_t count) {
    bool shifted = tr_input_key_down(engine, TR_KEY_LEFT_SHIFT) || tr_input_key_down(engine, TR_KEY_RIGHT_SHIFT);
    TrMenuKeys keys = {0};
    for (size_t i = 0; i < count; i++) {
        TrMenuKey key = meanings[i].key == TR_MENU_KEY_NEXT && shifted ? TR_MENU_KEY_PREVIOUS : meanings[i].key;
        keys.held |= (uint32_t)tr_input_key_down(engine, meanings[i].control) << key;
        keys.struck |= (uint32_t)tr_input_key_pressed(engine, meanings[i].control) << key;
    }
    return keys;
}

static TrMenuKeys read_gamepads(const TrEngine *engine) {
    TrMenuKeys keys = {0};
    for (size_t i = 0; i < TR_COUNT_OF(GAMEPAD); i++) {
        keys.held |= (uint32_t)tr_input_gamepad_down(engine, GAMEPAD[i].control) << GAMEPAD[i].key;
        keys.struck |= (uint32_t)tr_input_gamepad_pressed(engine, GAMEPAD[i].control) << GAMEPAD[i].key;
    }
    // A stick that is pushed down and strays aside should not move the slider that it comes to.
    if (keys.held & (1U << TR_MENU_KEY_UP | 1U << TR_MENU_KEY_DOWN)) {
        keys.struck &= ~(1U << TR_MENU_KEY_LEFT | 1U << TR_MENU_KEY_RIGHT);
    }
    return keys;
}

TrMenuControls tr_menu_read_controls(const TrEngine *engine) {
    TrRawPointing raw = tr_input_pointing(engine);
    return (TrMenuControls){
        .keys = read_keys(engine, KEYS, TR_COUNT_OF(KEYS)),
        .gamepads = read_gamepads(engine),
        .letters = read_keys(engine, LETTERS, TR_COUNT_OF(LETTERS)),
        .text = raw.text,
        .pointer = raw.mouse.pointer,
        .wheel = raw.mouse.wheel,
        .down = raw.mouse.down >> TR_MOUSE_LEFT & 1,
        .pressed = raw.mouse.pressed >> TR_MOUSE_LEFT & 1,
        .edits_password = tr_input_raw(engine)->notices & TR_NOTICE_PASSWORD,
        .finger = raw.touch_screen,
        .moved = raw.moved,
    };
}

uint32_t tr_menu_with_repeat(TrMenuGrip *grip, TrMenuKeys keys, float dt) {
    for (int key = TR_MENU_KEY_UP; key <= TR_MENU_KEY_DELETE; key++) {
        if (keys.struck & 1U << key) {
            grip->repeating = key;
            grip->repeat_in = REPEAT_DELAY + dt;
        }
    }
    if (grip->repeating < TR_MENU_KEY_UP || grip->repeating > TR_MENU_KEY_DELETE ||
        !(keys.held & 1U << grip->repeating)) {
        grip->repeating = TR_MENU_KEY_NONE;
        grip->repeat_in = 0;
        return keys.struck;
    }
    grip->repeat_in -= dt;
    if (grip->repeat_in > 0) {
        return keys.struck;
    }
    grip->repeat_in = REPEAT_PERIOD;
    return keys.struck | 1U << grip->repeating;
}

bool tr_menu_pause_pressed(const TrEngine *engine) {
    TrAction action = engine->world.mode->pause_action;
    return action ? tr_input_action_pressed(engine, action)
                  : tr_input_key_pressed(engine, TR_KEY_ESCAPE) || tr_input_gamepad_pressed(engine, TR_GAMEPAD_START);
}

static TrMenuDevice device_of(TrControl control) {
    return control.kind == TR_CONTROL_GAMEPAD ? TR_REBIND_GAMEPAD : TR_REBIND_KEYBOARD;
}

static bool suits(const TrMenuItem *row, TrControl control) {
    return control.kind && (row->device == TR_REBIND_ANY || row->device == device_of(control));
}

static void replace_bindings(TrEngine *engine, const TrMenuItem *row, TrControl pressed) {
    int count = 0;
    while (tr_input_binding(engine, row->seat, row->action, count).kind) {
        count++;
    }
    while (count-- > 0) {
        TrControl old = tr_input_binding(engine, row->seat, row->action, count);
        if (device_of(old) == device_of(pressed)) {
            tr_engine_unbind(engine, row->seat, row->action, old);
        }
    }
    tr_engine_bind(engine, row->seat, row->action, pressed);
}

bool tr_menu_rebind(TrEngine *engine, const TrMenuItem *row) {
    TrControl pressed =
        tr_input_first_pressed(engine, row->device == TR_REBIND_GAMEPAD ? TR_CONTROL_GAMEPAD : TR_CONTROL_NONE);
    if (suits(row, pressed) && tr_peers_acts_here(engine) && !(engine->peers.sharing && tr_engine_defer(engine))) {
        bool sharing = tr_peers_step_aside(engine);
        replace_bindings(engine, row, pressed);
        tr_peers_step_back(engine, sharing);
    }
    return suits(row, pressed);
}

void tr_menu_name_bindings(const TrEngine *engine, const TrMenuItem *row, TrString *names) {
    TrControl control;
    for (int n = 0; (control = tr_input_binding(engine, row->seat, row->action, n)).kind; n++) {
        if (suits(row, control)) {
            tr_string_format(names, "%s%s%s", tr_str(*names), tr_string_length(*names) ? ", " : "",
                             tr_engine_control_name(engine, control));
        }
    }
}
