// A password is entered outside the frames: they learn only that it was edited, and when the keyboard on the screen
// closes. So neither their input nor the state can give it away.
#ifndef TR_SYSTEMS_MENU_PASSWORD_H
#define TR_SYSTEMS_MENU_PASSWORD_H

#include "systems/input/secret.h"

#include <troupe/menu.h>

typedef struct TrPasswordEntry {
    TrMenuGrip grip;     // in place of the menu's own, which is state
    bool hides_pointing; // the keyboard on the screen is up, or what closed it is still held
    bool has_held_text;  // the last input's was put off
} TrPasswordEntry;

void tr_password_guard(const TrGuardedInput *input);

// Whether the next input may hold some of it.
bool tr_password_is_being_entered(const TrEngine *engine);

static inline bool tr_menu_item_is_password(const TrMenuItem *item) {
    return item && item->kind == TR_MENU_TEXT_FIELD && item->setting == TR_SETTING_PASSWORD &&
           !tr_string_length(item->field);
}

#endif
