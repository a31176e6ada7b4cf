// Input has two layers. Devices and bindings belong to the host, and resolve into a TrInputFrame as they change.
// The simulation reads only that frame, so recording it is enough to run the frame again.
#ifndef TR_SIM_INPUT_H
#define TR_SIM_INPUT_H

#include <troupe/input.h>

typedef struct TrInputSystem TrInputSystem;

enum { TR_EDGE_PRESSED = 1, TR_EDGE_RELEASED = 2 };

typedef struct TrActionState {
    float value;
    uint32_t edges;
} TrActionState;

// One frame's input: plain bytes with no pointer and no padding.
typedef struct TrInputFrame {
    vec2s pointer, motion, wheel;
    uint32_t buttons_down, buttons_pressed, buttons_released; // bit n is the TrMouseButton n
    TrActionState actions[];                                  // for each of TR_MAX_PLAYERS seats, each action
} TrInputFrame;

TrInputSystem *tr_input_system_create(const TrGame *game);
void tr_input_system_destroy(TrInputSystem *system);

// Step 3: what the devices did since the last call becomes the frame's input.
void tr_input_take_frame(TrInputSystem *system);

// Step 11: edges, motion and the wheel expire.
void tr_input_close_frame(TrInputSystem *system);

// A controller's TrInput is this many zeroed, 8-aligned bytes. It owns no other memory.
size_t tr_input_size(const TrGame *game);

// Starts it with no seat.
void tr_input_init(TrInput *input, TrInputSystem *system);

// A seat that is negative, or TR_MAX_PLAYERS or more, is none: everything reads as at rest.
void tr_input_set_seat(TrInput *input, int seat);

#endif
