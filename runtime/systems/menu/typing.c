// Editing the text field that has the focus.
#include "systems/menu/edits.h"
#include "systems/menu/focus.h"
#include "systems/menu/keyboard.h"
#include "systems/menu/turn.h"

#include <string.h>

// Whatever its field's max_length, since dots would not show that it was cut short. So many always fit a link.
enum { PASSWORD_LENGTH = 256 };

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// The caret is kept as a distance from the end, so it stays there when the game changes the text.
size_t tr_menu_caret(const TrMenuGrip *grip, TrString text) {
    size_t length = tr_string_length(text);
    size_t after = grip->after_caret > 0 ? (size_t)grip->after_caret : 0;
    size_t caret = after < length ? length - after : 0;
    while (caret > 0 && continues(tr_str(text)[caret])) {
        caret--;
    }
    return caret;
}

// The start of the next code point in a direction, or `at` if there is none.
static size_t step(const char *text, size_t at, int sign) {
    if (sign > 0 ? !text[at] : at == 0) {
        return at;
    }
    do {
        at = sign > 0 ? at + 1 : at - 1;
    } while (at > 0 && continues(text[at]));
    return at;
}

static TrTie focused_tie(const TrMenuTurn *turn) {
    const TrMenuItem *item = tr_turn_focus(turn)->item;
    return turn->is_secret ? tr_menu_tie(turn->menu->engine, item, NULL)
                           : tr_menu_tie_to_edit(turn->menu->engine, item);
}

static void place_caret(TrMenuGrip *grip, const TrTie *tie, size_t from_end) {
    grip->after_caret = tr_tie_is_private(tie) ? 0 : (int32_t)from_end;
}

static void replace(TrMenuTurn *turn, const TrTie *tie, size_t from, size_t to, const char *with, size_t length) {
    TrString *text = tr_tie_text(tie);
    turn->grip->editing = true;
    place_caret(turn->grip, tie, tr_string_length(*text) - to);
    tr_string_format(text, "%.*s%.*s%s", (int)from, tr_str(*text), (int)length, with, tr_str(*text) + to);
    if (from != to || length || tr_tie_is_of_player(tie)) {
        turn->changed = tie->item;
    }
}

void tr_turn_type(TrMenuTurn *turn, const char *typed) {
    TrTie tie = focused_tie(turn);
    const TrString *text = tr_tie_text(&tie);
    if (!text) {
        return;
    }
    int64_t room = turn->is_secret ? PASSWORD_LENGTH : tie.item->max_length;
    for (const char *at = tr_str(*text); *at; at++) {
        room -= !continues(*at);
    }
    TrString taken = {0};
    for (size_t at = 0; room > 0 && typed[at]; at = step(typed, at, 1)) {
        if ((unsigned char)typed[at] >= ' ' && typed[at] != 0x7F) {
            tr_string_format(&taken, "%s%.*s", tr_str(taken), (int)(step(typed, at, 1) - at), typed + at);
            room--;
        }
    }
    size_t caret = tr_menu_caret(turn->grip, *text);
    replace(turn, &tie, caret, caret, tr_str(taken), tr_string_length(taken));
    tr_string_free(&taken);
}

static void submit(TrMenuTurn *turn) {
    turn->changed = tr_turn_focus(turn)->item;
    turn->submitted = true;
    tr_menu_let_go(turn->grip);
    int next = turn->menu->modal && !turn->is_secret ? tr_menu_next_focus(turn->layout, turn->grip->focus, 1) : 0;
    if (next > turn->grip->focus) {
        turn->grip->focus = next;
        tr_menu_reveal(tr_menu_lay_out(turn->menu), next);
    }
    turn->cue = turn->layout->theme->press_cue;
}

void tr_turn_press_screen_key(TrMenuTurn *turn) {
    char character = tr_keyboard_character(turn->grip->key, turn->grip->shifted);
    turn->cue = turn->layout->theme->move_cue;
    if (character == TR_KEYBOARD_SHIFT) {
        turn->grip->shifted = !turn->grip->shifted;
    } else if (character == TR_KEYBOARD_ERASE) {
        tr_turn_edit(turn, TR_MENU_KEY_ERASE, false);
    } else if (character == TR_KEYBOARD_DONE) {
        submit(turn);
    } else {
        tr_turn_type(turn, (char[]){character, 0});
        turn->grip->shifted = false;
    }
}

static bool work_screen_keyboard(TrMenuTurn *turn, TrMenuKey key) {
    if (key >= TR_MENU_KEY_UP && key <= TR_MENU_KEY_RIGHT) {
        int sign = key == TR_MENU_KEY_UP || key == TR_MENU_KEY_LEFT ? -1 : 1;
        turn->grip->key = tr_keyboard_step(turn->grip->key, key <= TR_MENU_KEY_DOWN ? TR_DOWN : TR_ACROSS, sign);
    } else if (key == TR_MENU_KEY_ACCEPT) {
        tr_turn_press_screen_key(turn);
    } else if (key == TR_MENU_KEY_START) {
        submit(turn);
    } else {
        return false;
    }
    return true;
}

bool tr_turn_edit(TrMenuTurn *turn, TrMenuKey key, bool by_gamepad) {
    TrMenuGrip *grip = turn->grip;
    TrTie tie = focused_tie(turn);
    if (!tr_tie_text(&tie) || (by_gamepad && !grip->keyboard)) {
        return false;
    }
    if (by_gamepad && work_screen_keyboard(turn, key)) {
        return true;
    }
    const char *text = tr_str(*tr_tie_text(&tie));
    size_t length = tr_string_length(*tr_tie_text(&tie));
    size_t caret = tr_menu_caret(grip, *tr_tie_text(&tie));
    switch (key) {
    case TR_MENU_KEY_ERASE:
        replace(turn, &tie, step(text, caret, -1), caret, "", 0);
        return true;
    case TR_MENU_KEY_DELETE:
        replace(turn, &tie, caret, step(text, caret, 1), "", 0);
        return true;
    case TR_MENU_KEY_LEFT:
    case TR_MENU_KEY_RIGHT:
        place_caret(grip, &tie, length - step(text, caret, key == TR_MENU_KEY_LEFT ? -1 : 1));
        return true;
    case TR_MENU_KEY_HOME:
    case TR_MENU_KEY_END:
        place_caret(grip, &tie, key == TR_MENU_KEY_HOME ? length : 0);
        return true;
    case TR_MENU_KEY_ACCEPT:
        submit(turn);
        return true;
    case TR_MENU_KEY_CANCEL: {
        bool was_editing = grip->editing;
        tr_menu_let_go(grip);
        return was_editing;
    }
    default:
        return false;
    }
}
