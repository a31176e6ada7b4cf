#include "state/save/records.h"

#include "systems/input/input.h"
#include "systems/sound/sound.h"
#include "world/timer.h"

#define FIELD(Record, member, T) \
    { {#member, NULL}, &tr_type_##T, offsetof(Record, member), 0 }

#define RECORD(record, Record, ...)                                           \
    static const TrField record##_fields[] = {__VA_ARGS__};                   \
    const TrType tr_record_##record = {.kind = TR_KIND_STRUCT,                \
                                       .size = sizeof(Record),                \
                                       .count = TR_COUNT_OF(record##_fields), \
                                       .fields = record##_fields}

RECORD(engine, TrEngineRecord, FIELD(TrEngineRecord, seed, uint64_t), FIELD(TrEngineRecord, frame, uint64_t),
       FIELD(TrEngineRecord, time, double), FIELD(TrEngineRecord, levels_opened, uint64_t),
       FIELD(TrEngineRecord, next_serial, uint64_t), FIELD(TrEngineRecord, last_timer, uint64_t),
       FIELD(TrEngineRecord, last_voice, uint64_t));

RECORD(world, TrWorldRecord, FIELD(TrWorldRecord, level, TrLevel), FIELD(TrWorldRecord, time, double),
       FIELD(TrWorldRecord, paused, bool), FIELD(TrWorldRecord, random, uint64_t),
       FIELD(TrWorldRecord, last_id, uint64_t));

RECORD(timer, TrTimerEntry, FIELD(TrTimerEntry, deadline, double), FIELD(TrTimerEntry, period, double),
       FIELD(TrTimerEntry, repeats, bool));

RECORD(voice, TrVoiceSlot, FIELD(TrVoiceSlot, cue, TrCue), FIELD(TrVoiceSlot, id, uint64_t),
       FIELD(TrVoiceSlot, frame, uint64_t), FIELD(TrVoiceSlot, played, double), FIELD(TrVoiceSlot, gain, float),
       FIELD(TrVoiceSlot, pitch, float), FIELD(TrVoiceSlot, position, vec3s), FIELD(TrVoiceSlot, placed, bool),
       FIELD(TrVoiceSlot, looping, bool));

RECORD(mouse, TrHeldInput, FIELD(TrHeldInput, pointer, vec2s), FIELD(TrHeldInput, buttons, uint32_t),
       FIELD(TrHeldInput, buttons_seen, uint32_t), FIELD(TrHeldInput, cursor_captured, bool));

RECORD(gamepad, TrGamepadState, FIELD(TrGamepadState, buttons, uint32_t), FIELD(TrGamepadState, left_stick, vec2s),
       FIELD(TrGamepadState, right_stick, vec2s), FIELD(TrGamepadState, left_trigger, float),
       FIELD(TrGamepadState, right_trigger, float));

RECORD(action, TrHeldAction, FIELD(TrHeldAction, value, float), FIELD(TrHeldAction, injected, float));

const TrType tr_record_serial = {.kind = TR_KIND_REF, .size = sizeof(uint64_t)};

const char *tr_record_handle_key(const TrType *type) {
    return type->kind == TR_KIND_TIMER ? "@timer" : "@object";
}

static const TrName ASSET_KINDS[] = {{"texture", NULL}, {"model", NULL}, {"font", NULL}};

const TrType tr_record_asset_kind = {
    .kind = TR_KIND_ENUM, .size = sizeof(int32_t), .count = TR_COUNT_OF(ASSET_KINDS), .names = ASSET_KINDS};
