#include "live/merge/written.h"

#include "object/value.h"

// Turns each reference from a row of the level into a handle. That of a dead actor is as a load makes it.
static void link_rows(const TrType *type, void *value, void *user) {
    if (type->kind != TR_KIND_REF) {
        tr_value_visit_parts(type, value, TR_TYPE_HAS_REFS, link_rows, user);
        return;
    }
    TrWritten *baseline = user;
    uint64_t handle;
    memcpy(&handle, value, sizeof handle);
    if (!handle) {
        return;
    }
    uint32_t row = (uint32_t)handle - 1, order = (uint32_t)(handle >> 32);
    TrActor *actor =
        baseline->unborn && baseline->unborn[row] ? baseline->unborn[row] : tr_placed_actor(baseline->engine, row);
    const TrObject *object =
        actor && order ? tr_as(TrObject, tr_schema_component(actor, order - 1)) : (TrObject *)actor;
    uint64_t serial = object ? tr_handle_serial(object->tr_handle) - order
                             : tr_placements_of(baseline->engine)->rows.items[row].serial;
    handle = object && object->alive ? tr_ref_handle_(object) : serial ? tr_handle(serial + order, 0) : 0;
    baseline->lacks_actor |= !handle;
    memcpy(value, &handle, sizeof handle);
}

static void free_linked(TrWritten *baseline) {
    for (size_t i = 0; i < baseline->linked.count; i++) {
        tr_value_free(baseline->linked.items[i].type, baseline->linked.items[i].value);
        free(baseline->linked.items[i].value);
    }
    baseline->linked.count = 0;
}

static void start_from(TrWritten *baseline, const void *defaults, size_t size) {
    free_linked(baseline);
    baseline->lacks_actor = false;
    TR_RESERVE(baseline->bytes, size);
    memcpy(baseline->bytes.items, defaults, size);
}

static const char *write_values(TrWritten *baseline, TrLevelSpan span) {
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        TrLevelValue value = tr_open_level(baseline->engine)->values[i];
        if (value.type->kind == TR_KIND_REF || value.type->flags & TR_TYPE_HAS_REFS) {
            void *copy = memcpy(tr_alloc(value.type->size), value.value, value.type->size);
            tr_value_unshare_lists(value.type, copy);
            link_rows(value.type, copy, baseline);
            TR_PUSH(baseline->linked, (TrLinkedValue){value.type, copy});
            value.value = copy;
        }
        memcpy(baseline->bytes.items + value.offset, value.value, value.type->size);
    }
    return baseline->bytes.items;
}

const char *tr_written_row(TrWritten *baseline, uint32_t row, const void *start) {
    const TrLevelInfo *level = tr_open_level(baseline->engine);
    start_from(baseline, start, level->actors[row].type->size);
    return write_values(baseline, tr_row_values(level, row));
}

const char *tr_written_mode(TrWritten *baseline, const void *start) {
    const TrLevelInfo *level = tr_open_level(baseline->engine);
    start_from(baseline, start, level->mode->size);
    if (level->options) {
        memcpy(baseline->bytes.items + level->mode->options_offset, level->options, level->mode->options->size);
    }
    return write_values(baseline, level->mode_values);
}

const char *tr_written_camera(TrWritten *baseline) {
    start_from(baseline, tr_type_TrCamera.defaults, sizeof(TrCamera));
    return write_values(baseline, tr_open_level(baseline->engine)->camera_values);
}

void tr_written_free(TrWritten *baseline) {
    free_linked(baseline);
    free(baseline->linked.items);
    free(baseline->bytes.items);
}

bool tr_written_has_tag(TrWrittenTags tags, TrTag tag) {
    const TrLevelActor *placed = tags.row ? &tags.level->actors[tags.row - 1] : NULL;
    bool has = tags.constructed && tags.constructed[tag];
    for (uint32_t i = 0; !tags.constructed && i < tags.type->tag_count; i++) {
        has |= tags.type->tags[i] == tag;
    }
    for (uint32_t i = 0; placed && i < placed->tag_count; i++) {
        has |= tags.level->tags[placed->first_tag + i] == tag;
    }
    return has;
}
