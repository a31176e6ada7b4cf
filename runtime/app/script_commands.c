#include "app/script_commands.h"

#include "app/number.h"
#include "systems/input/text.h"

#include <troupe/game.h>
#include <troupe/window.h>

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_ARGUMENT = 2, FURTHEST = 1000000 };

static const struct {
    const char *name, *form;
} COMMANDS[] = {
    [TR_SCRIPT_POINTER] = {"pointer", " X Y"},
    [TR_SCRIPT_CLICK] = {"click", " [X Y] [BUTTON], where a button is left, right, middle, back or forward"},
    [TR_SCRIPT_MOUSE] = {"mouse", " BUTTON [1 or 0], where a button is left, right, middle, back or forward"},
    [TR_SCRIPT_WHEEL] = {"wheel", " X Y"},
    [TR_SCRIPT_KEY] = {"key", " KEY [1 or 0], with a key such as A, Enter or LeftShift"},
    [TR_SCRIPT_TYPE] = {"type", " TEXT"},
    [TR_SCRIPT_WINDOW] = {"window", " WIDTH HEIGHT, each a whole number from 1 to 16384"},
    [TR_SCRIPT_FOCUS] = {"focus", " 1 or 0"},
    [TR_SCRIPT_CLOSE] = {"close", ""},
};

// The keys that a schema does not call by what they print.
static const struct {
    const char *name;
    TrKey key;
} SPELT_KEYS[] = {
    {"Apostrophe", TR_KEY_APOSTROPHE},
    {"Comma", TR_KEY_COMMA},
    {"Minus", TR_KEY_MINUS},
    {"Period", TR_KEY_PERIOD},
    {"Slash", TR_KEY_SLASH},
    {"Semicolon", TR_KEY_SEMICOLON},
    {"Equal", TR_KEY_EQUAL},
    {"LeftBracket", TR_KEY_LEFT_BRACKET},
    {"Backslash", TR_KEY_BACKSLASH},
    {"RightBracket", TR_KEY_RIGHT_BRACKET},
    {"GraveAccent", TR_KEY_GRAVE_ACCENT},
};

static const char *const BUTTONS[] = {"left", "right", "middle", "back", "forward"};

TrScriptCommand tr_script_command(const TrGame *game, const char *word) {
    for (size_t i = TR_SCRIPT_POINTER; i < TR_COUNT_OF(COMMANDS); i++) {
        if (strcmp(word + (*word == '@'), COMMANDS[i].name) == 0 && !tr_game_find_action(game, word)) {
            return (TrScriptCommand)i;
        }
    }
    return TR_SCRIPT_ACTION;
}

// Capitals, spaces and underscores do not count.
static bool is_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " _");
        b += strspn(b, " _");
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return !*a && !*b;
        }
    }
}

// Each take_ function moves past the words that it reads, and only if they suit.
typedef struct Words {
    const TrScriptLine *line;
    int next;
} Words;

static const char *peek(const Words *words, int ahead) {
    return words->next + ahead < words->line->count ? words->line->words[words->next + ahead] : "";
}

static bool take_point(Words *words, vec2s *point) {
    double x = 0;
    double y = 0;
    if (!tr_parse_real(peek(words, 0), &x) || !tr_parse_real(peek(words, 1), &y) || fmax(fabs(x), fabs(y)) > FURTHEST) {
        return false;
    }
    *point = tr_vec2((float)x, (float)y);
    words->next += 2;
    return true;
}

static bool take_name(Words *words, const char *name, int code, TrScriptStep *step) {
    if (!*name || !is_same_name(peek(words, 0), name)) {
        return false;
    }
    step->code = code;
    words->next++;
    return true;
}

static bool take_button(Words *words, TrScriptStep *step) {
    for (size_t button = 0; button < TR_COUNT_OF(BUTTONS); button++) {
        if (take_name(words, BUTTONS[button], (int)button, step)) {
            return true;
        }
    }
    return false;
}

static bool take_key(Words *words, TrScriptStep *step) {
    for (int key = TR_KEY_SPACE; key <= TR_KEY_MENU; key++) {
        if (take_name(words, tr_key_usual_name((TrKey)key), key, step)) {
            return true;
        }
    }
    for (size_t i = 0; i < TR_COUNT_OF(SPELT_KEYS); i++) {
        if (take_name(words, SPELT_KEYS[i].name, (int)SPELT_KEYS[i].key, step)) {
            return true;
        }
    }
    return false;
}

static bool take_state(Words *words, TrScriptStep *step) {
    bool is_on = strcmp(peek(words, 0), "1") == 0;
    if (!is_on && strcmp(peek(words, 0), "0") != 0) {
        return false;
    }
    step->value = is_on ? 1 : 0;
    words->next++;
    return true;
}

static bool is_side(float length) {
    return length >= 1 && length <= TR_MAX_WINDOW_SIDE && length == floorf(length);
}

static bool take_arguments(Words *words, TrScriptStep *step) {
    switch (step->command) {
    case TR_SCRIPT_POINTER:
        step->has_point = true;
        return take_point(words, &step->point);
    case TR_SCRIPT_CLICK:
        step->has_point = take_point(words, &step->point);
        step->is_tap = true;
        take_button(words, step);
        return true;
    case TR_SCRIPT_MOUSE:
    case TR_SCRIPT_KEY:
        if (!(step->command == TR_SCRIPT_KEY ? take_key : take_button)(words, step)) {
            return false;
        }
        step->is_tap = !take_state(words, step);
        return true;
    case TR_SCRIPT_WHEEL:
        return take_point(words, &step->point);
    case TR_SCRIPT_WINDOW:
        return take_point(words, &step->point) && is_side(step->point.x) && is_side(step->point.y);
    case TR_SCRIPT_FOCUS:
        return take_state(words, step);
    default:
        return true;
    }
}

bool tr_script_parse_command(const TrScriptLine *line, TrScriptStep *step, TrScriptError *error) {
    Words words = {line, FIRST_ARGUMENT};
    if (take_arguments(&words, step) && words.next == line->count) {
        return true;
    }
    (void)snprintf(error->message, sizeof error->message, "expected FRAME %s%s", COMMANDS[step->command].name,
                   COMMANDS[step->command].form);
    return false;
}
