// The bytes of a recording, as docs/replays.md describes them. No file and no engine is touched here.
#ifndef TR_STATE_REPLAY_FORMAT_H
#define TR_STATE_REPLAY_FORMAT_H

#include "base/bytes.h"
#include "state/checksum.h"
#include "state/version.h"
#include "systems/input/value.h"
#include "systems/storage/storage.h"

#define TR_REPLAY_MAGIC "TRREPLAY"

enum {
    TR_REPLAY_VERSION = 2,
    TR_REPLAY_MAGIC_SIZE = 8,
    TR_REPLAY_HEADER_SIZE = 32,
    TR_REPLAY_MAX_BYTES = 1 << 30,
    TR_REPLAY_MAX_ACTIONS = 65535,
};

typedef enum TrRecordKind {
    TR_RECORD_END = 0, // not in the file
    TR_RECORD_ACCESS = 'A',
    TR_RECORD_FRAME = 'F',
    TR_RECORD_HASH = 'H',
    TR_RECORD_SETTINGS = 'P',
    TR_RECORD_RESTORE = 'R',
    TR_RECORD_SAVE = 'S',
} TrRecordKind;

// The parts that a frame's record holds.
enum {
    TR_PART_DELTA = 1,
    TR_PART_POINTER = 2,
    TR_PART_MOTION = 4,
    TR_PART_WHEEL = 8,
    TR_PART_BUTTONS = 16,
    TR_PART_ACTIONS = 32,
    TR_PART_MORE = 64,
    TR_ALL_PARTS = 127,
};

// With TR_PART_MORE, a byte of these follows the actions.
enum {
    TR_MORE_TEXT = 1,
    TR_MORE_CONTROLS = 2,
    TR_MORE_SCREEN = 4,
    TR_MORE_NOTICES = 8,
    TR_MORE_TOUCH_SCREEN = 16,
    TR_MORE_SEATS = 32,
    TR_ALL_MORE = 63,
};

// A key goes by its own number, and each pad's controls by 32 after the keys'.
enum { TR_RAW_KEYS = TR_KEY_WORDS * 64, TR_RAW_CONTROLS = TR_RAW_KEYS + TR_MAX_SEATS * 32 };
enum { TR_RAW_DOWN = 1, TR_RAW_PRESSED = 2 };

// An action's state byte holds its edges and one of these, or neither for a value of 0.
enum { TR_VALUE_IS_ONE = 4, TR_VALUE_FOLLOWS = 8 };

typedef struct TrSpan {
    const char *start;
    size_t size;
} TrSpan;

bool tr_span_is(TrSpan span, const char *text);

// `length` is of the whole file, and `body_sum` of what follows the header.
void tr_replay_header(unsigned char header[TR_REPLAY_HEADER_SIZE], uint32_t version, bool closed, uint64_t length,
                      uint64_t body_sum);

// A level of 0 says that the first record is a save.
void tr_replay_put_start(TrBytes *out, const TrGame *game, uint64_t seed, TrLevel level);

// What the first frame is compared with. Its delta is the format's own, since a game may change its step.
static inline TrFrameInput *tr_replay_first_input(const TrGame *game) {
    TrFrameInput *input = tr_frame_input_create(game);
    input->delta = 1.0 / 60;
    return input;
}

// Writes what differs from `previous`, and brings that up to date. It starts as tr_replay_first_input leaves it.
void tr_replay_put_frame(TrBytes *out, TrFrameInput *previous, double delta, const TrInputFrame *frame);
void tr_replay_put_access(TrBytes *out, TrFileAccess access, const char *path, const TrFileOutcome *outcome);
void tr_replay_put_hash(TrBytes *out, uint64_t hash);
void tr_replay_put_save(TrBytes *out, TrSpan text);
void tr_replay_put_settings(TrBytes *out, const char *text);

// What a restore leaves as it is. `instance` is the text of its own file, or empty if its local fields are as they
// were.
void tr_replay_put_restore(TrBytes *out, uint32_t history_length, TrSpan instance);

// Its spans point into the reader's bytes. A frame's input is left in the reader.
typedef struct TrRecord {
    TrRecordKind kind;
    uint64_t hash;
    uint32_t history_length;
    TrFileAccess access;
    TrFileStatus status;
    TrSpan path;
    TrSpan data; // a save, the settings, what was read, or why an access failed
} TrRecord;

typedef struct TrRecordedAction {
    TrSpan name;
    TrAction action; // 0 if the game has none of that name
} TrRecordedAction;

typedef struct TrReplayReader {
    const unsigned char *bytes;
    size_t position, end;
    uint32_t version, simulation;
    uint64_t seed, frame_count;
    TrLevel level;
    TR_ARRAY(TrRecordedAction) actions;
    TrFrameInput *input;
    bool refused;
    TrString cause; // it does not name the file
} TrReplayReader;

// A TrFileGate's judge.
bool tr_replay_accepts_head(void *unused, const char *head, size_t size, TrString *cause);

// Checks every byte, so that no later call can fail. The bytes must outlive the reader. Close it either way.
bool tr_replay_reader_open(TrReplayReader *reader, const TrGame *game, const void *bytes, size_t size);
void tr_replay_reader_close(TrReplayReader *reader);

TrRecordKind tr_replay_peek(const TrReplayReader *reader);
TrRecord tr_replay_next(TrReplayReader *reader);

#endif
