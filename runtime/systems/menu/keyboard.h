// The keyboard on the screen, for typing with a gamepad or a finger. It is a grid of cells; a wide key takes several.
#ifndef TR_SYSTEMS_MENU_KEYBOARD_H
#define TR_SYSTEMS_MENU_KEYBOARD_H

#include <troupe/screen.h>

enum { TR_KEYBOARD_COLUMNS = 10, TR_KEYBOARD_ROWS = 5, TR_KEYBOARD_CELLS = TR_KEYBOARD_COLUMNS * TR_KEYBOARD_ROWS };

// What a key that types no character does.
enum { TR_KEYBOARD_SHIFT = 1, TR_KEYBOARD_ERASE, TR_KEYBOARD_DONE };

// A key is named by any of its cells.
char tr_keyboard_character(int cell, bool shifted);
int tr_keyboard_first_cell(int cell);

// The next key in a direction, going round at the edges.
int tr_keyboard_step(int cell, int axis, int sign);

TrRect tr_keyboard_area(const TrEngine *engine);
TrRect tr_keyboard_key_area(const TrEngine *engine, int cell);

// -1 if no key is there.
int tr_keyboard_key_at(const TrEngine *engine, vec2s point);

#endif
