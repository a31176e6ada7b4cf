// From a run's inputs to the bytes of a recording.
#include "state/replay/format.h"
#include "state/replay/recording.h"
#include "systems/input/seat.h"
#include "systems/input/system.h"

#include <string.h>

void tr_replay_header(unsigned char header[TR_REPLAY_HEADER_SIZE], uint32_t version, bool closed, uint64_t length,
                      uint64_t body_sum) {
    for (size_t i = 0; i < TR_REPLAY_MAGIC_SIZE; i++) {
        header[i] = (unsigned char)TR_REPLAY_MAGIC[i];
    }
    tr_fixed_write(header + 8, version, 4);
    tr_fixed_write(header + 12, closed, 4);
    tr_fixed_write(header + 16, length, 8);
    tr_fixed_write(header + 24, tr_checksum(body_sum, header, 24), 8);
}

void tr_replay_seal(void *bytes, size_t size) {
    if (size >= TR_REPLAY_HEADER_SIZE) {
        const unsigned char *body = (unsigned char *)bytes + TR_REPLAY_HEADER_SIZE;
        bool is_first = ((unsigned char *)bytes)[TR_REPLAY_MAGIC_SIZE] == 1;
        tr_replay_header(bytes, is_first ? 1 : TR_REPLAY_VERSION, true, size,
                         tr_checksum(TR_CHECKSUM_START, body, size - TR_REPLAY_HEADER_SIZE));
    }
}

static void put_byte(TrBytes *out, unsigned byte) {
    tr_bytes_add_fixed(out, byte, 1);
}

static uint32_t bits_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static uint64_t double_bits(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static uint64_t vector_bits(vec2s v) {
    return bits_of(v.x) | (uint64_t)bits_of(v.y) << 32;
}

static uint64_t button_bits(const TrInputFrame *frame) {
    return frame->buttons_down | frame->buttons_pressed << 8 | frame->buttons_released << 16;
}

static void put_span(TrBytes *out, TrSpan span) {
    tr_bytes_add_count(out, span.size);
    tr_bytes_add(out, span.start, span.size);
}

static void put_text(TrBytes *out, const char *text) {
    put_span(out, (TrSpan){text, strlen(text)});
}

void tr_replay_put_start(TrBytes *out, const TrGame *game, uint64_t seed, TrLevel level) {
    tr_bytes_add_count(out, TR_SIMULATION_VERSION);
    put_text(out, game->name);
    tr_bytes_add_fixed(out, seed, 8);
    put_text(out, level ? game->levels[level - 1].name.text : "");
    tr_bytes_add_count(out, game->action_count);
    for (uint32_t i = 0; i < game->action_count; i++) {
        put_text(out, game->actions[i].name.text);
    }
}

static bool has_changed(TrActionState before, TrActionState now) {
    return now.edges || now.value != before.value;
}

static void put_action(TrBytes *out, const TrGame *game, size_t slot, TrActionState state) {
    unsigned value_kind = state.value == 1 ? TR_VALUE_IS_ONE : TR_VALUE_FOLLOWS;
    value_kind = state.value == 0 ? 0 : value_kind;
    put_byte(out, (unsigned)(slot / game->action_count));
    tr_bytes_add_count(out, slot % game->action_count);
    put_byte(out, state.edges | value_kind);
    if (value_kind == TR_VALUE_FOLLOWS) {
        tr_bytes_add_fixed(out, bits_of(state.value), 4);
    }
}

static unsigned raw_bit(const TrRawControls *controls, size_t number) {
    return number < TR_RAW_KEYS ? (unsigned)(controls->keys[number / 64] >> number % 64 & 1)
                                : controls->gamepads[(number - TR_RAW_KEYS) / 32] >> number % 32 & 1;
}

static bool raw_has_changed(const TrInputFrame *before, const TrInputFrame *frame, size_t number) {
    return raw_bit(&frame->pressed, number) || raw_bit(&frame->down, number) != raw_bit(&before->down, number);
}

static void put_controls(TrBytes *out, const TrInputFrame *before, const TrInputFrame *frame) {
    size_t changed = 0;
    for (size_t i = 0; i < TR_RAW_CONTROLS; i++) {
        changed += raw_has_changed(before, frame, i);
    }
    tr_bytes_add_count(out, changed);
    for (size_t i = 0; i < TR_RAW_CONTROLS; i++) {
        if (raw_has_changed(before, frame, i)) {
            tr_bytes_add_count(out, i);
            put_byte(out, raw_bit(&frame->down, i) * TR_RAW_DOWN | raw_bit(&frame->pressed, i) * TR_RAW_PRESSED);
        }
    }
}

static void put_seats(TrBytes *out, const TrInputFrame *before, const TrInputFrame *frame) {
    put_byte(out, frame->connected);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        if (tr_peers_has(frame->connected, seat)) {
            TR_RESERVE(*out, out->count + TR_SEAT_DEVICES_MOST_BYTES);
            out->count += tr_seat_devices_encode(&before->seats[seat], &frame->seats[seat], out->items + out->count);
        }
    }
}

// False if there is nothing more to say.
static bool put_more(TrBytes *out, const TrInputFrame *before, const TrInputFrame *frame) {
    static const TrRawControls NONE;
    bool controls =
        memcmp(&before->down, &frame->down, sizeof NONE) != 0 || memcmp(&frame->pressed, &NONE, sizeof NONE) != 0;
    unsigned more = (frame->text[0] ? TR_MORE_TEXT : 0U) | (controls ? TR_MORE_CONTROLS : 0U) |
                    (vector_bits(before->screen) != vector_bits(frame->screen) ? TR_MORE_SCREEN : 0U) |
                    (frame->notices ? TR_MORE_NOTICES : 0U) |
                    (before->touch_screen != frame->touch_screen ? TR_MORE_TOUCH_SCREEN : 0U) |
                    (frame->connected ? TR_MORE_SEATS : 0U);
    if (more) {
        put_byte(out, more);
    }
    if (more & TR_MORE_TEXT) {
        put_text(out, frame->text);
    }
    if (more & TR_MORE_CONTROLS) {
        put_controls(out, before, frame);
    }
    if (more & TR_MORE_SCREEN) {
        tr_bytes_add_fixed(out, vector_bits(frame->screen), 8);
    }
    if (more & TR_MORE_NOTICES) {
        put_byte(out, frame->notices);
    }
    if (more & TR_MORE_SEATS) {
        put_seats(out, before, frame);
    }
    return more != 0;
}

void tr_replay_put_frame(TrBytes *out, TrFrameInput *previous, double delta, const TrInputFrame *frame) {
    const TrGame *game = previous->game;
    const TrInputFrame *before = previous->frame;
    const struct {
        uint64_t before, now;
        size_t size;
    } parts[] = {
        {double_bits(previous->delta), double_bits(delta), 8},
        {vector_bits(before->pointer), vector_bits(frame->pointer), 8},
        {0, vector_bits(frame->motion), 8},
        {0, vector_bits(frame->wheel), 8},
        {before->buttons_down, button_bits(frame), 3},
    };
    put_byte(out, TR_RECORD_FRAME);
    size_t mask = out->count;
    put_byte(out, 0);
    for (size_t i = 0; i < TR_COUNT_OF(parts); i++) {
        if (parts[i].now != parts[i].before) {
            out->items[mask] |= 1U << i;
            tr_bytes_add_fixed(out, parts[i].now, parts[i].size);
        }
    }

    size_t slots = tr_input_slot_count(game);
    size_t changed = 0;
    for (size_t i = 0; i < slots; i++) {
        changed += has_changed(before->actions[i], frame->actions[i]);
    }
    if (changed > 0) {
        out->items[mask] |= TR_PART_ACTIONS;
        tr_bytes_add_count(out, changed);
        for (size_t i = 0; i < slots; i++) {
            if (has_changed(before->actions[i], frame->actions[i])) {
                put_action(out, game, i, frame->actions[i]);
            }
        }
    }
    if (put_more(out, before, frame)) {
        out->items[mask] |= TR_PART_MORE;
    }
    previous->delta = delta;
    memcpy(previous->frame, frame, tr_input_frame_size(game));
}

void tr_replay_put_access(TrBytes *out, TrFileAccess access, const char *path, const TrFileOutcome *outcome) {
    put_byte(out, TR_RECORD_ACCESS);
    put_byte(out, access);
    put_text(out, path);
    put_byte(out, outcome->status);
    if (outcome->status == TR_FILE_OK) {
        put_span(out, (TrSpan){outcome->bytes, access == TR_FILE_WRITE ? 0 : outcome->size});
    } else {
        put_text(out, tr_str(outcome->cause));
    }
}

void tr_replay_put_hash(TrBytes *out, uint64_t hash) {
    put_byte(out, TR_RECORD_HASH);
    tr_bytes_add_fixed(out, hash, 8);
}

void tr_replay_put_restore(TrBytes *out, uint32_t history_length, TrSpan instance) {
    put_byte(out, TR_RECORD_RESTORE);
    tr_bytes_add_count(out, history_length);
    put_span(out, instance);
}

void tr_replay_put_save(TrBytes *out, TrSpan text) {
    put_byte(out, TR_RECORD_SAVE);
    put_span(out, text);
}

void tr_replay_put_settings(TrBytes *out, const char *text) {
    put_byte(out, TR_RECORD_SETTINGS);
    put_text(out, text);
}
