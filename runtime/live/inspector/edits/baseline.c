#include "live/inspector/edits/baseline.h"

const char *tr_baseline_of(TrWritten *room, const TrObject *object) {
    int64_t row = tr_placed_row(room->engine, tr_cast(TrActor, object));
    if (!object) {
        return tr_written_camera(room);
    }
    const void *defaults = object->tr_class->defaults;
    if (row >= 0) {
        return tr_written_row(room, (uint32_t)row, defaults);
    }
    return object->tr_class == tr_open_level(room->engine)->mode ? tr_written_mode(room, defaults) : defaults;
}

bool tr_baseline_has_tag(const TrActor *actor, TrTag tag) {
    uint32_t row = (uint32_t)(tr_placed_row(actor->engine, actor) + 1);
    return tr_written_has_tag((TrWrittenTags){actor->tr_class, tr_open_level(actor->engine), row, NULL}, tag);
}
