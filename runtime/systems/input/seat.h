// One seat's input for one frame of a networked game: what a peer sends to the others.
#ifndef TR_SYSTEMS_INPUT_SEAT_H
#define TR_SYSTEMS_INPUT_SEAT_H

#include "systems/input/value.h"

#include <math.h>

// Plain bytes with no pointer and no padding, aligned as a float. All zeros is at rest.
typedef struct TrSeatInput {
    TrSeatDevices devices;
    TrActionState actions[]; // for each of the game's
} TrSeatInput;

size_t tr_seat_input_size(const TrGame *game);

// What is held stays, and nothing else happens. The two may be one.
void tr_seat_input_predict(const TrGame *game, const TrSeatInput *last, TrSeatInput *next);

bool tr_seat_input_equal(const TrGame *game, const TrSeatInput *a, const TrSeatInput *b);

// Connects a seat in a frame's input and gives it this; or with NULL disconnects it, and leaves it at rest. A frame in
// which any seat is connected is shared.
void tr_frame_input_set_seat(TrFrameInput *frame, int seat, const TrSeatInput *input);

// Turns one machine's input into what it would be in a networked game: its devices become seat 0's.
void tr_frame_input_share(TrFrameInput *input);

// Writes what differs from the prediction after `last`, and gives the size: 1 if nothing does. `input` must have been
// polled, predicted or decoded, and `bytes` must have room for tr_seat_input_most_bytes.
size_t tr_seat_input_encode(const TrGame *game, const TrSeatInput *last, const TrSeatInput *input, uint8_t *bytes);
size_t tr_seat_input_most_bytes(const TrGame *game);

// Takes any bytes at all. Gives how many it used, or 0 if they do not start with an input that a game can be given;
// `input` then holds nothing of use. It may be `last`.
size_t tr_seat_input_decode(const TrGame *game, const TrSeatInput *last, const uint8_t *bytes, size_t size,
                            TrSeatInput *input);

// The same for the devices alone, which a recording holds in this form.
enum { TR_SEAT_DEVICES_MOST_BYTES = 192 };
size_t tr_seat_devices_encode(const TrSeatDevices *last, const TrSeatDevices *devices, uint8_t *bytes);
size_t tr_seat_devices_decode(const uint8_t *bytes, size_t size, TrSeatDevices *devices);
void tr_seat_devices_expire(TrSeatDevices *devices);

// A poll rounds places and moves to this many steps to a unit, and a pad's values to the last.
enum { TR_POINTER_STEPS = 20, TR_FARTHEST_POINTER = 100000, TR_VALUE_STEPS = 200 };

static inline float tr_from_steps(int32_t steps, int to_a_unit) {
    return (float)((double)steps / to_a_unit);
}

static inline int32_t tr_to_steps(float value, int to_a_unit) {
    return (int32_t)round((double)value * to_a_unit);
}

// Takes what the devices have done, but for the settings, and gives the window's notices.
unsigned tr_input_poll_seat(TrInputSystem *system, TrSeatInput *input);

// From now on a poll rounds nothing, as a script needs. It costs more bytes.
void tr_input_send_exactly(TrInputSystem *system);

// Whether an action, a mouse button or a control that menus read has been pressed since the last poll.
bool tr_input_has_unpolled_press(const TrInputSystem *system);

// Has the devices drive this machine's one seat, or each their own again.
void tr_input_follow_local_seat(TrInputSystem *system);

// Which seats have come and gone since this was last asked in a frame.
typedef struct TrSeatChanges {
    uint32_t joined, left;
} TrSeatChanges;
TrSeatChanges tr_input_seat_changes(TrInputSystem *system);

#endif
