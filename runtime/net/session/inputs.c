#include "net/session/inputs.h"

#include <string.h>

void tr_inputs_create(TrInputs *inputs, const TrGame *game) {
    size_t size = tr_seat_input_size(game);
    *inputs = (TrInputs){.game = game, .size = size};
    inputs->frames = tr_alloc_zeroed((size_t)TR_MAX_PEERS * TR_INPUTS_KEPT, size);
    inputs->rest = tr_alloc_zeroed(1, size);
    inputs->guess = tr_alloc_zeroed(1, size);
    inputs->whole = tr_frame_input_create(game);
}

void tr_inputs_destroy(TrInputs *inputs) {
    free(inputs->frames);
    free(inputs->rest);
    free(inputs->guess);
    tr_frame_input_destroy(inputs->whole);
}

void tr_inputs_clear(TrInputs *inputs) {
    memset(inputs->seats, 0, sizeof inputs->seats);
}

bool tr_inputs_is_vacant(const TrInputs *inputs, int seat, uint64_t confirmed) {
    return !inputs->seats[seat].is_open && inputs->seats[seat].last <= confirmed;
}

void tr_inputs_enter(TrInputs *inputs, int seat, uint64_t first) {
    inputs->seats[seat] = (TrSeatTrack){.first = first, .last = first - 1, .is_open = true};
}

static TrSeatInput *input_at(const TrInputs *inputs, int seat, uint64_t frame) {
    if (frame < inputs->seats[seat].first) {
        return inputs->rest;
    }
    return (void *)(inputs->frames + ((size_t)seat * TR_INPUTS_KEPT + frame % TR_INPUTS_KEPT) * inputs->size);
}

TrSeatInput *tr_inputs_add(TrInputs *inputs, int seat) {
    return input_at(inputs, seat, ++inputs->seats[seat].last);
}

void tr_inputs_write(const TrInputs *inputs, int seat, uint64_t first, bool from_rest, TrBytes *out) {
    if (first > inputs->seats[seat].last) {
        return;
    }
    size_t begun = tr_message_begin(out, TR_MESSAGE_INPUT, seat);
    const TrSeatInput *before = from_rest ? inputs->rest : input_at(inputs, seat, first - 1);
    for (uint64_t frame = first; frame <= inputs->seats[seat].last; frame++) {
        const TrSeatInput *input = input_at(inputs, seat, frame);
        TR_RESERVE(*out, out->count + tr_seat_input_most_bytes(inputs->game));
        out->count += tr_seat_input_encode(inputs->game, before, input, out->items + out->count);
        before = input;
    }
    tr_message_end(out, begun);
}

bool tr_inputs_read(TrInputs *inputs, TrMessage message, uint64_t furthest) {
    const TrSeatTrack *track = &inputs->seats[message.seat];
    do {
        if (!track->is_open || track->last >= furthest) {
            return false;
        }
        const TrSeatInput *before = input_at(inputs, message.seat, track->last);
        size_t size = tr_seat_input_decode(inputs->game, before, message.body.at, message.body.left, inputs->guess);
        if (size == 0) {
            return false;
        }
        memcpy(tr_inputs_add(inputs, message.seat), inputs->guess, inputs->size);
        tr_wire_take(&message.body, size);
    } while (message.body.left > 0);
    return true;
}

uint32_t tr_inputs_connected(const TrInputs *inputs, uint64_t frame) {
    uint32_t seats = 0;
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        const TrSeatTrack *track = &inputs->seats[seat];
        seats |= (uint32_t)(frame >= track->first && (track->is_open || frame <= track->last)) << seat;
    }
    return seats;
}

uint32_t tr_inputs_missing(const TrInputs *inputs, uint64_t frame) {
    uint32_t seats = 0;
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        seats |= (uint32_t)(inputs->seats[seat].is_open && frame > inputs->seats[seat].last) << seat;
    }
    return seats;
}

const TrFrameInput *tr_inputs_assemble(TrInputs *inputs, uint64_t frame, double step) {
    uint32_t connected = tr_inputs_connected(inputs, frame);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        uint64_t last = inputs->seats[seat].last;
        const TrSeatInput *input = connected >> seat & 1 ? input_at(inputs, seat, frame < last ? frame : last) : NULL;
        if (input && frame > last) {
            tr_seat_input_predict(inputs->game, input, inputs->guess);
            input = inputs->guess;
        }
        tr_frame_input_set_seat(inputs->whole, seat, input);
    }
    tr_frame_input_set_delta(inputs->whole, step);
    return inputs->whole;
}
