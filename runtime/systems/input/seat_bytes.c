// One seat's input as bytes: a mask of the parts that differ from the prediction, and then those parts.
#include "systems/input/seat.h"
#include "systems/input/system.h"

#include <troupe/view.h>
#include <troupe/window.h>

#include <string.h>

// The first seven are the common ones, and so cost one byte of mask.
enum {
    ACTIONS = 1 << 0,
    POINTER = 1 << 1,
    MOTION = 1 << 2,
    BUTTONS = 1 << 3,
    MENU = 1 << 4,
    TEXT = 1 << 5,
    KEY = 1 << 6,
    GAMEPAD = 1 << 7,
    WHEEL = 1 << 8,
    SETTINGS = 1 << 9,
    PLACED = 1 << 10, // the pointer's part is there though it has not moved
    ALL_PARTS = (1 << 11) - 1,
};

// An action that has changed is a number that holds its edges and these, with the count of those passed over on top.
enum { VALUE_ZERO = 0, VALUE_ONE = 4, VALUE_STEPS = 8, VALUE_FLOAT = 12, ANOTHER = 16, GAP_SHIFT = 5 };

// Likewise one of the controls that menus read, below the number of its bit.
enum { MENU_DOWN = 1, MENU_PRESSED = 2, MENU_ANOTHER = 4, MENU_SHIFT = 3 };

enum { MOST_NUMBER_BYTES = 5, BUTTON_BITS = TR_MOUSE_FORWARD + 1 };

static const uint8_t HIGHEST_SETTING[TR_SEAT_SETTINGS] = {
    [TR_SEAT_MUTED] = 1,
    [TR_SEAT_QUIETNESS] = TR_VALUE_STEPS,
    [TR_SEAT_FULL_SCREEN] = 1,
    [TR_SEAT_NO_VSYNC] = 1,
    [TR_SEAT_FILLS] = 1,
    [TR_SEAT_CURSOR] = TR_CURSOR_HIDDEN,
    [TR_SEAT_TOUCH_SCREEN] = 1,
    [TR_SEAT_OVERLAY] = 1,
    [TR_SEAT_COLLIDERS] = 1,
    [TR_SEAT_ALIASED] = 1,
    [TR_SEAT_VIEW_MODE] = TR_VIEW_NORMALS,
};

static uint8_t *put_number(uint8_t *at, uint32_t number) {
    for (; number >= 128; number >>= 7) {
        *at++ = (uint8_t)(number | 128);
    }
    *at++ = (uint8_t)number;
    return at;
}

static uint32_t unsigned_of(int32_t number) {
    return number < 0 ? 2 * (uint32_t)-number - 1 : 2 * (uint32_t)number;
}

static uint8_t *put_float(uint8_t *at, float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return put_number(at, bits);
}

static bool is_rounded(float place) {
    return tr_from_steps(tr_to_steps(place, TR_POINTER_STEPS), TR_POINTER_STEPS) == place;
}

// A move by whole units, as a mouse makes, is counted in those. So two zeros are free to say that floats follow.
static uint8_t *put_move(uint8_t *at, vec2s from, vec2s to) {
    if (!is_rounded(to.x) || !is_rounded(to.y)) {
        return put_float(put_float(put_number(put_number(at, 0), 0), to.x), to.y);
    }
    int32_t x = tr_to_steps(to.x, TR_POINTER_STEPS) - tr_to_steps(from.x, TR_POINTER_STEPS);
    int32_t y = tr_to_steps(to.y, TR_POINTER_STEPS) - tr_to_steps(from.y, TR_POINTER_STEPS);
    int32_t unit = x % TR_POINTER_STEPS == 0 && y % TR_POINTER_STEPS == 0 ? TR_POINTER_STEPS : 1;
    return put_number(put_number(at, unsigned_of(x / unit) << 1 | (unit > 1)), unsigned_of(y / unit));
}

static uint32_t button_bits(const TrSeatDevices *devices) {
    return devices->buttons_down | devices->buttons_pressed << BUTTON_BITS |
           devices->buttons_released << 2 * BUTTON_BITS;
}

static uint32_t menu_changes(const TrSeatDevices *last, const TrSeatDevices *now) {
    return (last->menu_down ^ now->menu_down) | now->menu_pressed;
}

static uint32_t parts_of(const TrSeatDevices *last, const TrSeatDevices *now) {
    bool placed = !now->pointer_moved && !glms_vec2_eqv(last->pointer, now->pointer);
    return (now->pointer_moved || placed ? POINTER : 0) | (placed ? PLACED : 0) |
           (glms_vec2_eq(now->motion, 0) ? 0 : MOTION) | (glms_vec2_eq(now->wheel, 0) ? 0 : WHEEL) |
           (button_bits(now) != last->buttons_down ? BUTTONS : 0) | (menu_changes(last, now) ? MENU : 0) |
           (now->text[0] ? TEXT : 0) | (now->key ? KEY : 0) | (now->gamepad ? GAMEPAD : 0) |
           (memcmp(last->settings, now->settings, sizeof now->settings) != 0 ? SETTINGS : 0);
}

static uint8_t *put_bytes(uint8_t *at, const void *bytes, size_t size) {
    memcpy(at, bytes, size);
    return at + size;
}

static uint8_t *put_devices(uint8_t *at, const TrSeatDevices *last, const TrSeatDevices *now, uint32_t parts) {
    parts |= parts_of(last, now);
    at = put_number(at, parts);
    at = parts & POINTER ? put_move(at, last->pointer, now->pointer) : at;
    at = parts & MOTION ? put_move(at, tr_vec2(0, 0), now->motion) : at;
    at = parts & WHEEL ? put_move(at, tr_vec2(0, 0), now->wheel) : at;
    at = parts & BUTTONS ? put_number(at, button_bits(now)) : at;
    for (uint32_t left = menu_changes(last, now); left; left &= left - 1) {
        uint32_t bit = tr_lowest_bit(left);
        *at++ = (uint8_t)(bit << MENU_SHIFT | (left & (left - 1) ? MENU_ANOTHER : 0) |
                          (now->menu_pressed >> bit & 1) * MENU_PRESSED | (now->menu_down >> bit & 1) * MENU_DOWN);
    }
    at = parts & TEXT ? put_bytes(put_number(at, (uint32_t)strlen(now->text)), now->text, strlen(now->text)) : at;
    at = parts & KEY ? put_number(at, now->key) : at;
    at = parts & GAMEPAD ? put_number(at, now->gamepad) : at;
    return parts & SETTINGS ? put_bytes(at, now->settings, sizeof now->settings) : at;
}

size_t tr_seat_devices_encode(const TrSeatDevices *last, const TrSeatDevices *devices, uint8_t *bytes) {
    return (size_t)(put_devices(bytes, last, devices, 0) - bytes);
}

// The first from there on, or the count of actions.
static uint32_t next_change(const TrGame *game, const TrSeatInput *last, const TrSeatInput *now, uint32_t from) {
    while (from < game->action_count && !now->actions[from].edges &&
           now->actions[from].value == last->actions[from].value) {
        from++;
    }
    return from;
}

static uint8_t *put_action(uint8_t *at, TrActionState state, uint32_t head) {
    if (state.value == 0 || state.value == 1) {
        return put_number(at, head | state.edges | (state.value == 0 ? VALUE_ZERO : VALUE_ONE));
    }
    uint8_t steps = (uint8_t)tr_to_steps(state.value, TR_VALUE_STEPS);
    if (tr_from_steps(steps, TR_VALUE_STEPS) == state.value) {
        return put_bytes(put_number(at, head | state.edges | VALUE_STEPS), &steps, 1);
    }
    return put_float(put_number(at, head | state.edges | VALUE_FLOAT), state.value);
}

size_t tr_seat_input_encode(const TrGame *game, const TrSeatInput *last, const TrSeatInput *input, uint8_t *bytes) {
    uint32_t changed = next_change(game, last, input, 0);
    uint8_t *at = put_devices(bytes, &last->devices, &input->devices, changed < game->action_count ? ACTIONS : 0);
    for (uint32_t from = 0; changed < game->action_count;) {
        uint32_t next = next_change(game, last, input, changed + 1);
        uint32_t head = (changed - from) << GAP_SHIFT | (next < game->action_count ? ANOTHER : 0);
        at = put_action(at, input->actions[changed], head);
        from = changed + 1;
        changed = next;
    }
    return (size_t)(at - bytes);
}

size_t tr_seat_input_most_bytes(const TrGame *game) {
    return TR_SEAT_DEVICES_MOST_BYTES + (size_t)game->action_count * 2 * MOST_NUMBER_BYTES;
}

// Once it is refused, every read gives zeros.
typedef struct Reader {
    const uint8_t *at, *end;
    bool refused;
} Reader;

static uint8_t take_byte(Reader *reader) {
    reader->refused |= reader->at == reader->end;
    return reader->refused ? 0 : *reader->at++;
}

static uint32_t take_number(Reader *reader, uint32_t highest) {
    uint64_t number = 0;
    unsigned byte = 128;
    for (int i = 0; i < MOST_NUMBER_BYTES && byte >= 128; i++) {
        byte = take_byte(reader);
        number |= (uint64_t)(byte & 127) << 7 * i;
    }
    reader->refused |= byte >= 128 || number > highest;
    return reader->refused ? 0 : (uint32_t)number;
}

static float take_float(Reader *reader, float low, float high) {
    uint32_t bits = take_number(reader, UINT32_MAX);
    float number;
    memcpy(&number, &bits, sizeof number);
    reader->refused |= !(number >= low && number <= high);
    return reader->refused ? 0 : number + 0.0F; // not -0
}

static float moved(Reader *reader, float from, uint32_t by, int64_t unit) {
    int64_t steps = tr_to_steps(from, TR_POINTER_STEPS) + (by & 1 ? -(int64_t)(by / 2) - 1 : by / 2) * unit;
    int64_t farthest = (int64_t)TR_FARTHEST_POINTER * TR_POINTER_STEPS;
    reader->refused |= steps < -farthest || steps > farthest;
    return reader->refused ? 0 : tr_from_steps((int32_t)steps, TR_POINTER_STEPS);
}

static void take_move(Reader *reader, vec2s *point) {
    uint32_t x = take_number(reader, UINT32_MAX);
    uint32_t y = take_number(reader, UINT32_MAX);
    if (!x && !y) {
        point->x = take_float(reader, -TR_FARTHEST_POINTER, TR_FARTHEST_POINTER);
        point->y = take_float(reader, -TR_FARTHEST_POINTER, TR_FARTHEST_POINTER);
        return;
    }
    point->x = moved(reader, point->x, x >> 1, x & 1 ? TR_POINTER_STEPS : 1);
    point->y = moved(reader, point->y, y, x & 1 ? TR_POINTER_STEPS : 1);
}

// In rising order, which bounds how many there are.
static void take_menu_controls(Reader *reader, TrSeatDevices *devices) {
    for (unsigned byte = MENU_ANOTHER, lowest = 0; byte & MENU_ANOTHER; lowest = (byte >> MENU_SHIFT) + 1) {
        byte = take_byte(reader);
        uint32_t bit = 1U << (byte >> MENU_SHIFT);
        reader->refused |= byte >> MENU_SHIFT < lowest;
        devices->menu_down = byte & MENU_DOWN ? devices->menu_down | bit : devices->menu_down & ~bit;
        devices->menu_pressed |= byte & MENU_PRESSED ? bit : 0;
    }
}

static void take_text(Reader *reader, char *text) {
    size_t length = take_number(reader, TR_MAX_SEAT_TEXT);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)take_byte(reader);
    }
    reader->refused |= strlen(text) != length || !tr_input_is_printable(text);
}

// Gives the mask.
static uint32_t take_devices(Reader *reader, TrSeatDevices *devices) {
    uint32_t parts = take_number(reader, ALL_PARTS);
    tr_seat_devices_expire(devices);
    devices->pointer_moved = (parts & (POINTER | PLACED)) == POINTER;
    vec2s *const moves[] = {parts & POINTER ? &devices->pointer : NULL, parts & MOTION ? &devices->motion : NULL,
                            parts & WHEEL ? &devices->wheel : NULL};
    for (size_t i = 0; i < TR_COUNT_OF(moves); i++) {
        if (moves[i]) {
            take_move(reader, moves[i]);
        }
    }
    if (parts & BUTTONS) {
        uint32_t bits = take_number(reader, (1U << 3 * BUTTON_BITS) - 1);
        devices->buttons_down = bits & TR_ALL_MOUSE_BUTTONS;
        devices->buttons_pressed = bits >> BUTTON_BITS & TR_ALL_MOUSE_BUTTONS;
        devices->buttons_released = (uint8_t)(bits >> 2 * BUTTON_BITS);
    }
    if (parts & MENU) {
        take_menu_controls(reader, devices);
    }
    if (parts & TEXT) {
        take_text(reader, devices->text);
    }
    devices->key = (uint16_t)(parts & KEY ? take_number(reader, TR_KEY_MENU) : 0);
    devices->gamepad = (uint8_t)(parts & GAMEPAD ? take_number(reader, TR_GAMEPAD_CONTROLS) : 0);
    reader->refused |= devices->key && devices->key < TR_KEY_SPACE;
    for (int i = 0; parts & SETTINGS && i < TR_SEAT_SETTINGS; i++) {
        devices->settings[i] = take_byte(reader);
        reader->refused |= devices->settings[i] > HIGHEST_SETTING[i];
    }
    return parts;
}

size_t tr_seat_devices_decode(const uint8_t *bytes, size_t size, TrSeatDevices *devices) {
    Reader reader = {bytes, bytes + size, false};
    bool has_actions = take_devices(&reader, devices) & ACTIONS;
    return reader.refused || has_actions ? 0 : (size_t)(reader.at - bytes);
}

static float take_value(Reader *reader, uint32_t kind, bool analog) {
    float value = kind == VALUE_ONE ? 1 : 0;
    if (kind == VALUE_STEPS) {
        value = tr_from_steps(take_byte(reader), TR_VALUE_STEPS);
    } else if (kind == VALUE_FLOAT) {
        value = take_float(reader, 0, 1);
    }
    reader->refused |= kind >= VALUE_STEPS && !(analog && value <= 1);
    return value;
}

size_t tr_seat_input_decode(const TrGame *game, const TrSeatInput *last, const uint8_t *bytes, size_t size,
                            TrSeatInput *input) {
    Reader reader = {bytes, bytes + size, false};
    tr_seat_input_predict(game, last, input);
    uint32_t head = take_devices(&reader, &input->devices) & ACTIONS ? ANOTHER : 0;
    for (uint32_t action = 0; head & ANOTHER; action++) {
        head = take_number(&reader, UINT32_MAX);
        action += head >> GAP_SHIFT;
        if (action >= game->action_count) {
            return 0;
        }
        input->actions[action].edges = head & (TR_EDGE_PRESSED | TR_EDGE_RELEASED);
        input->actions[action].value = take_value(&reader, head & VALUE_FLOAT, game->actions[action].analog);
    }
    return reader.refused ? 0 : (size_t)(reader.at - bytes);
}
