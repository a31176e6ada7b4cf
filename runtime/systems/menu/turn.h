// One piece of input, given to one menu. No game code runs during a turn: it notes what came of it, and
// tr_menu_end_turn tells the game, which may then change the menu as it likes.
#ifndef TR_SYSTEMS_MENU_TURN_H
#define TR_SYSTEMS_MENU_TURN_H

#include "systems/menu/controls.h"
#include "systems/menu/layout.h"
#include "systems/menu/ties.h"

typedef struct TrMenuTurn {
    TrMenu *menu;
    TrMenuGrip *grip;
    TrMenuLayout *layout;
    bool is_secret; // it is no frame's, and edits the password

    const TrMenuItem *changed; // or pressed
    bool submitted;            // it is a text field
    bool dismissed;
    TrCue cue;
} TrMenuTurn;

TrMenuTurn tr_menu_begin_turn(TrMenu *menu);
void tr_menu_end_turn(TrMenuTurn *turn);

// Writes the instance's file, if the menu has changed what it keeps.
void tr_menu_keep_settings(TrMenu *menu);

// What a button saves or loads.
const char *tr_menu_file_of(const TrMenuItem *button);

static inline const TrMenuBox *tr_turn_focus(const TrMenuTurn *turn) {
    return &turn->layout->boxes.items[turn->grip->focus];
}

// Ends typing and listening.
static inline void tr_menu_let_go(TrMenuGrip *grip) {
    grip->editing = grip->keyboard = grip->shifted = false;
    grip->after_caret = 0;
    grip->listening = 0;
}

// Working the focused item.
void tr_turn_move_focus(TrMenuTurn *turn, int box);
void tr_turn_activate(TrMenuTurn *turn, bool without_keys);
void tr_turn_step(TrMenuTurn *turn, int sign);
void tr_turn_slide_to(TrMenuTurn *turn, float share);
void tr_turn_dismiss(TrMenuTurn *turn);

void tr_turn_point(TrMenuTurn *turn, const TrMenuControls *controls);
void tr_turn_strike(TrMenuTurn *turn, TrMenuKey key, bool by_gamepad);

// With a text field focused. The second gives false if the key means nothing there.
void tr_turn_type(TrMenuTurn *turn, const char *typed);
bool tr_turn_edit(TrMenuTurn *turn, TrMenuKey key, bool by_gamepad);
void tr_turn_press_screen_key(TrMenuTurn *turn);

// Where the caret is in a text, in bytes.
size_t tr_menu_caret(const TrMenuGrip *grip, TrString text);

#endif
