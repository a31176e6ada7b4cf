#include "platform/web/keys.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *code;
    TrKey key;
} NAMED[] = {
    {"Space", TR_KEY_SPACE},
    {"Quote", TR_KEY_APOSTROPHE},
    {"Comma", TR_KEY_COMMA},
    {"Minus", TR_KEY_MINUS},
    {"Period", TR_KEY_PERIOD},
    {"Slash", TR_KEY_SLASH},
    {"Semicolon", TR_KEY_SEMICOLON},
    {"Equal", TR_KEY_EQUAL},
    {"BracketLeft", TR_KEY_LEFT_BRACKET},
    {"Backslash", TR_KEY_BACKSLASH},
    {"BracketRight", TR_KEY_RIGHT_BRACKET},
    {"Backquote", TR_KEY_GRAVE_ACCENT},
    {"IntlBackslash", TR_KEY_WORLD_1},
    {"IntlRo", TR_KEY_WORLD_2},
    {"Escape", TR_KEY_ESCAPE},
    {"Enter", TR_KEY_ENTER},
    {"Tab", TR_KEY_TAB},
    {"Backspace", TR_KEY_BACKSPACE},
    {"Insert", TR_KEY_INSERT},
    {"Delete", TR_KEY_DELETE},
    {"ArrowRight", TR_KEY_RIGHT},
    {"ArrowLeft", TR_KEY_LEFT},
    {"ArrowDown", TR_KEY_DOWN},
    {"ArrowUp", TR_KEY_UP},
    {"PageUp", TR_KEY_PAGE_UP},
    {"PageDown", TR_KEY_PAGE_DOWN},
    {"Home", TR_KEY_HOME},
    {"End", TR_KEY_END},
    {"CapsLock", TR_KEY_CAPS_LOCK},
    {"ScrollLock", TR_KEY_SCROLL_LOCK},
    {"NumLock", TR_KEY_NUM_LOCK},
    {"PrintScreen", TR_KEY_PRINT_SCREEN},
    {"Pause", TR_KEY_PAUSE},
    {"NumpadDecimal", TR_KEY_KP_DECIMAL},
    {"NumpadDivide", TR_KEY_KP_DIVIDE},
    {"NumpadMultiply", TR_KEY_KP_MULTIPLY},
    {"NumpadSubtract", TR_KEY_KP_SUBTRACT},
    {"NumpadAdd", TR_KEY_KP_ADD},
    {"NumpadEnter", TR_KEY_KP_ENTER},
    {"NumpadEqual", TR_KEY_KP_EQUAL},
    {"ShiftLeft", TR_KEY_LEFT_SHIFT},
    {"ControlLeft", TR_KEY_LEFT_CONTROL},
    {"AltLeft", TR_KEY_LEFT_ALT},
    {"MetaLeft", TR_KEY_LEFT_SUPER},
    {"ShiftRight", TR_KEY_RIGHT_SHIFT},
    {"ControlRight", TR_KEY_RIGHT_CONTROL},
    {"AltRight", TR_KEY_RIGHT_ALT},
    {"MetaRight", TR_KEY_RIGHT_SUPER},
    {"ContextMenu", TR_KEY_MENU},
};

// Keys whose codes count up, as from "F1" to "F25".
static const struct {
    const char *stem;
    int start;
    TrKey first, last;
} NUMBERED[] = {
    {"Digit", 0, TR_KEY_0, TR_KEY_9},
    {"Numpad", 0, TR_KEY_KP_0, TR_KEY_KP_9},
    {"F", 1, TR_KEY_F1, TR_KEY_F25},
};

TrKey tr_web_key(const char *code) {
    if (strncmp(code, "Key", 3) == 0 && code[3] >= 'A' && code[3] <= 'Z' && !code[4]) {
        return (TrKey)(TR_KEY_A + code[3] - 'A');
    }
    for (size_t i = 0; i < TR_COUNT_OF(NAMED); i++) {
        if (strcmp(code, NAMED[i].code) == 0) {
            return NAMED[i].key;
        }
    }
    for (size_t i = 0; i < TR_COUNT_OF(NUMBERED); i++) {
        size_t length = strlen(NUMBERED[i].stem);
        if (strncmp(code, NUMBERED[i].stem, length) == 0 && code[length] >= '0' && code[length] <= '9') {
            char *end;
            long place = strtol(code + length, &end, 10) - NUMBERED[i].start;
            if (!*end && place >= 0 && place <= (long)(NUMBERED[i].last - NUMBERED[i].first)) {
                return (TrKey)(NUMBERED[i].first + place);
            }
        }
    }
    return TR_KEY_NONE;
}
