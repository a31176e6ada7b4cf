// Each seat's input for the recent frames, as far as it is known here.
#ifndef TR_NET_SESSION_INPUTS_H
#define TR_NET_SESSION_INPUTS_H

#include "net/session/messages.h"
#include "net/session/session.h"
#include "systems/input/seat.h"

// No input may be this far past the last confirmed frame.
enum { TR_INPUTS_KEPT = 64 };

// A seat is connected from `first` on: while it is open, and otherwise up to `last`.
typedef struct TrSeatTrack {
    uint64_t first; // 0 if nobody has sat there
    uint64_t last;  // whose input is known; first - 1 before any
    bool is_open;
} TrSeatTrack;

typedef struct TrInputs {
    TrSeatTrack seats[TR_MAX_PEERS];
    const TrGame *game;
    size_t size;           // of one input
    unsigned char *frames; // TR_INPUTS_KEPT for each seat
    TrSeatInput *rest, *guess;
    TrFrameInput *whole;
} TrInputs;

void tr_inputs_create(TrInputs *inputs, const TrGame *game);
void tr_inputs_destroy(TrInputs *inputs);

// Nobody has sat anywhere.
void tr_inputs_clear(TrInputs *inputs);

// Whether nobody sits there in any frame after `confirmed`.
bool tr_inputs_is_vacant(const TrInputs *inputs, int seat, uint64_t confirmed);

void tr_inputs_enter(TrInputs *inputs, int seat, uint64_t first);

// Makes room for the input of the seat's next frame, for the caller to fill.
TrSeatInput *tr_inputs_add(TrInputs *inputs, int seat);

// Writes the seat's frames from `first` to its last, if there are any. `first` is coded against the one before it, or
// else against rest.
void tr_inputs_write(const TrInputs *inputs, int seat, uint64_t first, bool from_rest, TrBytes *out);

// Adds the frames of a message. False if its seat is not open, or if one is malformed or comes after `furthest`.
bool tr_inputs_read(TrInputs *inputs, TrMessage message, uint64_t furthest);

// A bit for each seat that is connected in the frame, and for each whose input for it has yet to come.
uint32_t tr_inputs_connected(const TrInputs *inputs, uint64_t frame);
uint32_t tr_inputs_missing(const TrInputs *inputs, uint64_t frame);

// The frame's whole input, with a guess for whatever is missing. Good until the next call.
const TrFrameInput *tr_inputs_assemble(TrInputs *inputs, uint64_t frame, double step);

#endif
