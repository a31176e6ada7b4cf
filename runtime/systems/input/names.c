// What controls are called.
#include "systems/input/system.h"
#include "systems/storage/storage.h"

#include <string.h>

// clang-format off
static const char *const KEYS[TR_KEY_MENU + 1] = {
    [TR_KEY_SPACE] = "Space",
    [TR_KEY_APOSTROPHE] = "'",
    [TR_KEY_COMMA] = ",", "-", ".", "/", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    [TR_KEY_SEMICOLON] = ";",
    [TR_KEY_EQUAL] = "=",
    [TR_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
        "U", "V", "W", "X", "Y", "Z", "[", "\\", "]",
    [TR_KEY_GRAVE_ACCENT] = "`",
    [TR_KEY_WORLD_1] = "World 1", "World 2",
    [TR_KEY_ESCAPE] = "Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up",
        "Page Up", "Page Down", "Home", "End",
    [TR_KEY_CAPS_LOCK] = "Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause",
    [TR_KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15",
        "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24", "F25",
    [TR_KEY_KP_0] = "Keypad 0", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7",
        "Keypad 8", "Keypad 9", "Keypad .", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter",
        "Keypad =",
    [TR_KEY_LEFT_SHIFT] = "Left Shift", "Left Control", "Left Alt", "Left Super", "Right Shift", "Right Control",
        "Right Alt", "Right Super", "Menu",
};

static const char *const GAMEPAD[TR_GAMEPAD_CONTROLS] = {
    "Pad A", "Pad B", "Pad X", "Pad Y", "Left Bumper", "Right Bumper", "Back", "Start", "Guide",
    "Left Stick Click", "Right Stick Click", "D-pad Up", "D-pad Right", "D-pad Down", "D-pad Left",
    "Left Trigger", "Right Trigger", "Left Stick Up", "Left Stick Right", "Left Stick Down", "Left Stick Left",
    "Right Stick Up", "Right Stick Right", "Right Stick Down", "Right Stick Left",
};
// clang-format on

static const char *const MOUSE[] = {"Left Click", "Right Click", "Middle Click", "Mouse Back", "Mouse Forward"};

const char *tr_key_usual_name(TrKey key) {
    return (unsigned)key <= TR_KEY_MENU ? tr_str(KEYS[key]) : "";
}

const char *tr_engine_control_name(const TrEngine *engine, TrControl control) {
    if (!engine || !tr_control_is_valid(control)) {
        return "";
    }
    if (control.kind != TR_CONTROL_KEY) {
        return control.kind == TR_CONTROL_MOUSE ? MOUSE[control.code] : GAMEPAD[control.code];
    }
    bool by_layout = control.code < TR_NAMED_KEYS && !engine->peers.sharing;
    const char *own = by_layout ? tr_input_of(engine)->settings.key_names[control.code] : "";
    return *own ? own : tr_str(KEYS[control.code]);
}

// Layouts report small letters, where keys bear capitals. This knows those of Latin-1, Greek and Russian.
static void capitalise(char *name) {
    unsigned char *at = (unsigned char *)name;
    if (at[0] >= 'a' && at[0] <= 'z' && !at[1]) {
        at[0] -= 'a' - 'A';
    } else if (strlen(name) == 2 && at[0] >= 0xc0) {
        unsigned point = (at[0] & 0x1fU) << 6 | (at[1] & 0x3fU);
        bool is_small = (point >= 0xe0 && point <= 0xfe && point != 0xf7) ||
                        (point >= 0x3b1 && point <= 0x3c9 && point != 0x3c2) || (point >= 0x430 && point <= 0x44f);
        point -= is_small ? 0x20 : 0;
        at[0] = (unsigned char)(0xc0 | point >> 6);
        at[1] = (unsigned char)(0x80 | (point & 0x3f));
    }
}

void tr_engine_inject_key_name(TrEngine *engine, TrKey key, const char *name) {
    if (!tr_input_check_key(engine, __func__, key) || key == TR_KEY_SPACE || (int)key >= TR_NAMED_KEYS) {
        return;
    }
    char shown[TR_KEY_NAME_SIZE] = "";
    if (name && strlen(name) < sizeof shown && tr_input_is_printable(name)) {
        memcpy(shown, name, strlen(name) + 1);
        capitalise(shown);
    }
    if (strcmp(shown, tr_str(KEYS[key])) == 0) {
        shown[0] = '\0';
    }
    char *kept = tr_input_of(engine)->settings.key_names[key];
    if (strcmp(kept, shown) != 0) {
        memcpy(kept, shown, sizeof shown);
        tr_storage_note_setting(engine);
    }
}
