// From the bytes of a recording, which may be anything at all, to its records.
// Once the reader has refused, every read gives zeros, so that callers need check only before they act.
#include "base/text.h"
#include "state/replay/format.h"
#include "state/snapshot/history.h"
#include "systems/input/seat.h"
#include "systems/input/system.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_NAME_SHOWN = 100 };

TR_PRINTF_(2, 3) static void refuse(TrReplayReader *reader, const char *format, ...) {
    if (!reader->refused) {
        va_list arguments;
        va_start(arguments, format);
        tr_string_vformat(&reader->cause, format, arguments);
        va_end(arguments);
        reader->refused = true;
        reader->position = reader->end;
    }
}

static void require(TrReplayReader *reader, bool condition, const char *fault) {
    if (!condition) {
        refuse(reader, "it is damaged: %s, before byte %zu", fault, reader->position);
    }
}

static TrSpan take(TrReplayReader *reader, size_t size) {
    require(reader, size <= reader->end - reader->position, "a record runs past the end");
    if (reader->refused) {
        return (TrSpan){"", 0};
    }
    reader->position += size;
    return (TrSpan){(const char *)reader->bytes + reader->position - size, size};
}

static uint64_t take_fixed(TrReplayReader *reader, size_t size) {
    TrSpan span = take(reader, size);
    return tr_fixed_read(span.start, span.size);
}

static unsigned take_byte(TrReplayReader *reader) {
    return (unsigned)take_fixed(reader, 1);
}

static size_t take_count(TrReplayReader *reader) {
    uint64_t count = 0;
    unsigned byte = 128;
    for (unsigned shift = 0; shift < 35 && byte >= 128; shift += 7) {
        byte = take_byte(reader);
        count |= (uint64_t)(byte & 127) << shift;
    }
    require(reader, byte < 128 && count <= TR_REPLAY_MAX_BYTES, "a count is too large");
    return reader->refused ? 0 : (size_t)count;
}

static float take_float(TrReplayReader *reader) {
    uint32_t bits = (uint32_t)take_fixed(reader, 4);
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static vec2s take_vector(TrReplayReader *reader) {
    float x = take_float(reader);
    return tr_vec2(x, take_float(reader));
}

static TrSpan take_span(TrReplayReader *reader) {
    return take(reader, take_count(reader));
}

// Names are shown in messages, where a control character could pass for something else.
static TrSpan take_name(TrReplayReader *reader) {
    TrSpan name = take_span(reader);
    for (size_t i = 0; i < name.size && !reader->refused; i++) {
        require(reader, (unsigned char)name.start[i] >= ' ', "a name holds a control character");
    }
    return name;
}

static int shown(TrSpan name) {
    return name.size < MAX_NAME_SHOWN ? (int)name.size : MAX_NAME_SHOWN;
}

bool tr_span_is(TrSpan span, const char *text) {
    return strlen(text) == span.size && memcmp(span.start, text, span.size) == 0;
}

// The place, from 1, of the item that has or else once had this name; or 0. Each item starts with its TrName.
static int find_named(TrSpan name, const void *items, uint32_t count, size_t item_size) {
    int former = 0;
    for (uint32_t i = 0; i < count; i++) {
        const TrName *candidate = (const void *)((const char *)items + i * item_size);
        if (tr_span_is(name, candidate->text)) {
            return (int)i + 1;
        }
        for (const char *const *was = candidate->was; was && *was; was++) {
            former = tr_span_is(name, *was) ? (int)i + 1 : former;
        }
    }
    return former;
}

static void read_version(TrReplayReader *reader) {
    size_t size = reader->end;
    if (size == 0) {
        refuse(reader, "it is empty");
    } else if (memcmp(reader->bytes, TR_REPLAY_MAGIC, size < TR_REPLAY_MAGIC_SIZE ? size : TR_REPLAY_MAGIC_SIZE) != 0) {
        refuse(reader, "it is not a Troupe recording");
    } else if (size < TR_REPLAY_HEADER_SIZE) {
        refuse(reader, "it is cut short, within its header");
    }
    take(reader, TR_REPLAY_MAGIC_SIZE);
    reader->version = (uint32_t)take_fixed(reader, 4);
    require(reader, reader->version > 0, "its version is 0");
    if (reader->version > TR_REPLAY_VERSION) {
        refuse(reader, "it is of version %" PRIu32 ", newer than the %d that this build reads", reader->version,
               TR_REPLAY_VERSION);
    }
}

bool tr_replay_accepts_head(void *unused, const char *head, size_t size, TrString *cause) {
    (void)unused;
    TrReplayReader reader = {.bytes = (const unsigned char *)head, .end = size};
    read_version(&reader);
    *cause = reader.cause;
    return !reader.refused;
}

static void read_header(TrReplayReader *reader) {
    size_t size = reader->end;
    read_version(reader);
    bool closed = take_fixed(reader, 4) != 0;
    uint64_t length = take_fixed(reader, 8);
    take(reader, 8);
    if (size > TR_REPLAY_MAX_BYTES) {
        refuse(reader, "it is larger than the limit of %d bytes", TR_REPLAY_MAX_BYTES);
    } else if (length > size) {
        refuse(reader, "it is cut short: it has %zu of its %" PRIu64 " bytes", size, length);
    } else if (length < TR_REPLAY_HEADER_SIZE || (closed && length < size)) {
        refuse(reader, "it is damaged: it has %zu bytes, and its header says %" PRIu64, size, length);
    }
    if (reader->refused) {
        return;
    }
    // Past the length of a file that was never closed lies only what its writer was in the middle of.
    reader->end = (size_t)length;
    uint64_t sum = tr_checksum(TR_CHECKSUM_START, reader->bytes + reader->position, reader->end - reader->position);
    unsigned char expected[TR_REPLAY_HEADER_SIZE];
    tr_replay_header(expected, reader->version, closed, length, sum);
    if (memcmp(expected, reader->bytes, sizeof expected) != 0) {
        refuse(reader, "it is damaged: its checksum does not match");
    }
}

static void read_start(TrReplayReader *reader, const TrGame *game) {
    reader->simulation = reader->version == 1 ? 1 : (uint32_t)take_count(reader);
    TrSpan name = take_name(reader);
    if (!tr_span_is(name, game->name)) {
        refuse(reader, "it is a recording of the game '%.*s', not of '%s'", shown(name), name.start, game->name);
    }
    reader->seed = take_fixed(reader, 8);
    TrSpan level = take_name(reader);
    reader->level = find_named(level, game->levels, game->level_count, sizeof *game->levels);
    if (level.size > 0 && !reader->level) {
        refuse(reader, "it starts in the level '%.*s', which the game does not have", shown(level), level.start);
    }
    size_t count = take_count(reader);
    if (count > TR_REPLAY_MAX_ACTIONS) {
        refuse(reader, "it has %zu actions, and the limit is %d", count, TR_REPLAY_MAX_ACTIONS);
    }
    for (size_t i = 0; i < count && !reader->refused; i++) {
        TrRecordedAction entry = {take_name(reader), 0};
        entry.action = find_named(entry.name, game->actions, game->action_count, sizeof *game->actions);
        TR_PUSH(reader->actions, entry);
    }
    require(reader, reader->level || tr_replay_peek(reader) == TR_RECORD_SAVE, "it has no level or save to start from");
}

static void read_action(TrReplayReader *reader) {
    int player = (int)take_byte(reader);
    size_t index = take_count(reader);
    unsigned bits = take_byte(reader);
    TrActionInput state = {bits & TR_VALUE_IS_ONE ? 1.0f : 0.0f, bits & TR_EDGE_PRESSED, bits & TR_EDGE_RELEASED};
    if (bits & TR_VALUE_FOLLOWS) {
        state.value = take_float(reader);
    }
    require(reader, index < reader->actions.count && bits < (TR_VALUE_IS_ONE | TR_VALUE_FOLLOWS),
            "an action is not valid");
    if (reader->refused) {
        return;
    }
    TrRecordedAction entry = reader->actions.items[index];
    if (!entry.action) {
        refuse(reader, "frame %" PRIu64 " uses the action '%.*s', which the game does not have",
               reader->frame_count + 1, shown(entry.name), entry.name.start);
    }
    require(reader, tr_frame_input_set_action(reader->input, player, entry.action, state),
            "an action's player or value is out of range");
}

static void set_raw(TrRawControls *controls, size_t number, bool on) {
    if (number < TR_RAW_KEYS) {
        uint64_t *word = &controls->keys[number / 64];
        *word = (*word & ~((uint64_t)1 << number % 64)) | (uint64_t)on << number % 64;
    } else {
        uint32_t *word = &controls->gamepads[(number - TR_RAW_KEYS) / 32];
        *word = (*word & ~(1U << number % 32)) | (uint32_t)on << number % 32;
    }
}

static void read_control(TrReplayReader *reader) {
    size_t number = take_count(reader);
    unsigned state = take_byte(reader);
    require(reader, number < TR_RAW_CONTROLS && state <= (TR_RAW_DOWN | TR_RAW_PRESSED), "a control is not valid");
    if (!reader->refused) {
        set_raw(&reader->input->frame->down, number, state & TR_RAW_DOWN);
        set_raw(&reader->input->frame->pressed, number, state & TR_RAW_PRESSED);
    }
}

static void read_typed(TrReplayReader *reader) {
    TrSpan span = take_span(reader);
    char text[TR_MAX_FRAME_TEXT + 1] = "";
    memcpy(text, span.start, span.size < sizeof text ? span.size : 0);
    require(reader, strlen(text) == span.size && tr_frame_input_set_text(reader->input, text),
            "typed text is not valid");
}

static void read_seats(TrReplayReader *reader, uint32_t connected) {
    TrInputFrame *frame = reader->input->frame;
    for (int seat = 0; (frame->connected | connected) >> seat; seat++) {
        if (!tr_peers_has(connected, seat)) {
            frame->seats[seat] = (TrSeatDevices){0};
            continue;
        }
        size_t size = tr_seat_devices_decode(reader->bytes + reader->position, reader->end - reader->position,
                                             &frame->seats[seat]);
        require(reader, size > 0, "a seat's input is not valid");
        take(reader, size);
    }
    frame->connected = connected;
}

// Gives the connected seats, whose parts come next.
static uint32_t read_more(TrReplayReader *reader) {
    TrInputFrame *frame = reader->input->frame;
    unsigned more = take_byte(reader);
    require(reader, more <= TR_ALL_MORE, "a frame has an unknown part");
    if (more & TR_MORE_TEXT) {
        read_typed(reader);
    }
    for (size_t left = more & TR_MORE_CONTROLS ? take_count(reader) : 0; left > 0 && !reader->refused; left--) {
        read_control(reader);
    }
    frame->screen = more & TR_MORE_SCREEN ? take_vector(reader) : frame->screen;
    frame->notices = (uint16_t)(more & TR_MORE_NOTICES ? take_byte(reader) : 0);
    frame->touch_screen ^= (more & TR_MORE_TOUCH_SCREEN) != 0;
    require(reader, tr_input_screen_is_valid(frame->screen) && frame->notices <= TR_ALL_NOTICES,
            "the window is out of range");
    return more & TR_MORE_SEATS ? take_byte(reader) : 0;
}

static void read_frame(TrReplayReader *reader) {
    TrFrameInput *input = reader->input;
    tr_input_expire(input->game, input->frame);
    unsigned parts = take_byte(reader);
    require(reader, parts <= TR_ALL_PARTS, "a frame has an unknown part");
    if (parts & TR_PART_DELTA) {
        uint64_t bits = take_fixed(reader, 8);
        double delta;
        memcpy(&delta, &bits, sizeof delta);
        require(reader, tr_frame_input_set_delta(input, delta), "a delta is negative or not finite");
    }
    TrMouseInput mouse = tr_frame_input_mouse(input);
    mouse.pointer = parts & TR_PART_POINTER ? take_vector(reader) : mouse.pointer;
    mouse.motion = parts & TR_PART_MOTION ? take_vector(reader) : mouse.motion;
    mouse.wheel = parts & TR_PART_WHEEL ? take_vector(reader) : mouse.wheel;
    if (parts & TR_PART_BUTTONS) {
        mouse.down = take_byte(reader);
        mouse.pressed = take_byte(reader);
        mouse.released = take_byte(reader);
    }
    require(reader, tr_frame_input_set_mouse(input, mouse), "the mouse is out of range");
    for (size_t left = parts & TR_PART_ACTIONS ? take_count(reader) : 0; left > 0 && !reader->refused; left--) {
        read_action(reader);
    }
    read_seats(reader, parts & TR_PART_MORE ? read_more(reader) : 0);
}

static void read_access(TrReplayReader *reader, TrRecord *record) {
    unsigned access = take_byte(reader);
    record->path = take_span(reader);
    unsigned status = take_byte(reader);
    record->data = take_span(reader);
    require(reader, access <= TR_FILE_DELETE && status <= TR_FILE_FAILED, "a file access is not valid");
    record->access = (TrFileAccess)access;
    record->status = (TrFileStatus)status;
}

TrRecordKind tr_replay_peek(const TrReplayReader *reader) {
    return reader->position < reader->end ? (TrRecordKind)reader->bytes[reader->position] : TR_RECORD_END;
}

TrRecord tr_replay_next(TrReplayReader *reader) {
    TrRecord record = {.kind = (TrRecordKind)take_byte(reader)};
    switch (record.kind) {
    case TR_RECORD_FRAME:
        read_frame(reader);
        break;
    case TR_RECORD_ACCESS:
        read_access(reader, &record);
        break;
    case TR_RECORD_HASH:
        record.hash = take_fixed(reader, 8);
        break;
    case TR_RECORD_RESTORE:
        record.history_length = (uint32_t)take_count(reader);
        require(reader, record.history_length <= TR_MAX_HISTORY, "a history is too long");
        record.data = take_span(reader);
        break;
    case TR_RECORD_SAVE:
    case TR_RECORD_SETTINGS:
        record.data = take_span(reader);
        break;
    default:
        require(reader, false, "a record is of an unknown kind");
    }
    return record;
}

bool tr_replay_reader_open(TrReplayReader *reader, const TrGame *game, const void *bytes, size_t size) {
    *reader = (TrReplayReader){.bytes = bytes, .end = size, .input = tr_replay_first_input(game)};
    read_header(reader);
    read_start(reader, game);
    size_t first_record = reader->position;
    while (reader->position < reader->end) {
        bool is_frame = tr_replay_next(reader).kind == TR_RECORD_FRAME;
        reader->frame_count += is_frame;
    }
    tr_frame_input_destroy(reader->input);
    reader->input = tr_replay_first_input(game);
    reader->position = reader->refused ? reader->end : first_record;
    return !reader->refused;
}

void tr_replay_reader_close(TrReplayReader *reader) {
    tr_frame_input_destroy(reader->input);
    tr_string_free(&reader->cause);
    free(reader->actions.items);
    *reader = (TrReplayReader){0};
}
