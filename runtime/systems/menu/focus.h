// Which box takes the focus next. Each gives 0 if none does.
#ifndef TR_SYSTEMS_MENU_FOCUS_H
#define TR_SYSTEMS_MENU_FOCUS_H

#include "systems/menu/layout.h"

// A control that is shown and enabled, or else something to read that can only be scrolled.
bool tr_menu_can_focus(const TrMenuLayout *layout, int box);

// The box that has it. In a modal menu, the nearest stands in for one that has gone or been disabled.
int tr_menu_focus_of(const TrMenuLayout *layout);

// In the order that they are written, going round at the ends.
int tr_menu_next_focus(const TrMenuLayout *layout, int box, int sign);

// The neighbour in a direction. With `round`, it starts again from the far end if there is none.
int tr_menu_neighbour(const TrMenuLayout *layout, int box, int axis, int sign, bool round);

#endif
