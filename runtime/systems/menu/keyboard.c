#include "systems/menu/keyboard.h"

#include "systems/menu/layout.h"
#include "world/engine.h"

#include <troupe/window.h>

#define LAST_ROW "\1\1    \2\2\3\3"
static const char KEYS[2][TR_KEYBOARD_CELLS + 1] = {"1234567890qwertyuiopasdfghjkl'zxcvbnm,.-" LAST_ROW,
                                                    "!@#$%&*+()QWERTYUIOPASDFGHJKL:ZXCVBNM/?_" LAST_ROW};

// A save may hold any number.
static int valid(int cell) {
    return cell >= 0 && cell < TR_KEYBOARD_CELLS ? cell : 0;
}

char tr_keyboard_character(int cell, bool shifted) {
    return KEYS[shifted][valid(cell)];
}

int tr_keyboard_first_cell(int cell) {
    cell = valid(cell);
    while (cell > 0 && KEYS[0][cell - 1] == KEYS[0][cell]) {
        cell--;
    }
    return cell;
}

int tr_keyboard_step(int cell, int axis, int sign) {
    cell = valid(cell);
    if (axis == TR_DOWN) {
        return (cell + TR_KEYBOARD_CELLS + sign * TR_KEYBOARD_COLUMNS) % TR_KEYBOARD_CELLS;
    }
    int start = cell - cell % TR_KEYBOARD_COLUMNS;
    int next = cell;
    while (KEYS[0][next] == KEYS[0][cell]) {
        next = start + (next + TR_KEYBOARD_COLUMNS + sign) % TR_KEYBOARD_COLUMNS;
    }
    return next;
}

static vec2s cell_size(const TrEngine *engine) {
    float em = tr_menu_theme_of(engine)->text_size;
    vec2s screen = tr_engine_screen_size(engine);
    return tr_vec2(fminf(3.2F * em, screen.x / (TR_KEYBOARD_COLUMNS + 1)),
                   fminf(2.5F * em, screen.y / (2 * TR_KEYBOARD_ROWS + 2)));
}

// It has a border of a quarter of a cell's height, and as much again below it.
TrRect tr_keyboard_area(const TrEngine *engine) {
    vec2s cell = cell_size(engine);
    vec2s screen = tr_engine_screen_size(engine);
    vec2s size = tr_vec2(cell.x * TR_KEYBOARD_COLUMNS + cell.y / 2, cell.y * TR_KEYBOARD_ROWS + cell.y / 2);
    return tr_rect((screen.x - size.x) / 2, screen.y - size.y - cell.y / 4, size.x, size.y);
}

TrRect tr_keyboard_key_area(const TrEngine *engine, int cell) {
    int first = tr_keyboard_first_cell(cell);
    int cells = 1;
    while (KEYS[0][first + cells] == KEYS[0][first]) {
        cells++;
    }
    vec2s size = cell_size(engine);
    TrRect whole = tr_keyboard_area(engine);
    int row = first / TR_KEYBOARD_COLUMNS;
    return tr_rect(whole.x + size.y / 4 + size.x * (float)(first % TR_KEYBOARD_COLUMNS),
                   whole.y + size.y / 4 + size.y * (float)row, size.x * (float)cells, size.y);
}

int tr_keyboard_key_at(const TrEngine *engine, vec2s point) {
    for (int cell = 0; cell < TR_KEYBOARD_CELLS; cell++) {
        if (tr_rect_contains(tr_keyboard_key_area(engine, cell), point)) {
            return cell;
        }
    }
    return -1;
}
