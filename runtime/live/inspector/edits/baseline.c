#include "live/inspector/edits/baseline.h"

#include "object/value.h"
#include "world/engine.h"

const TrLevelInfo *tr_open_level(const TrLive *live) {
    const TrEngine *engine = tr_live_engine(live);
    return &engine->game->levels[tr_world_level(&engine->world) - 1];
}

static void link_references(const TrType *type, void *value, void *live) {
    uint64_t *handle = value;
    if (type->kind != TR_KIND_REF) {
        tr_value_visit_parts(type, value, TR_TYPE_HAS_REFS, link_references, live);
    } else if (*handle) {
        const TrActor *actor = tr_live_placed_actor(live, (uint32_t)*handle - 1);
        uint32_t order = (uint32_t)(*handle >> 32);
        *handle = !actor ? 0 : order ? tr_schema_component(actor, order - 1)->tr_handle : actor->tr_handle;
    }
}

static bool holds_references(const TrType *type) {
    return type->kind == TR_KIND_REF || type->flags & TR_TYPE_HAS_REFS;
}

static const TrLevelActor *placement_of(const TrLive *live, const TrActor *actor) {
    int64_t index = actor ? tr_live_placement_of(live, actor) : -1;
    return index < 0 ? NULL : &tr_open_level(live)->actors[index];
}

TrBaseline tr_baseline_of(const TrLive *live, const TrObject *object) {
    const TrLevelInfo *level = tr_open_level(live);
    const TrClass *type = tr_class_of(object);
    const TrLevelActor *placed = placement_of(live, tr_cast(TrActor, object));
    size_t size = type ? type->size : tr_type_TrCamera.size;
    TrBaseline baseline = {memcpy(tr_alloc(size), type ? type->defaults : tr_type_TrCamera.defaults, size), level, {0}};
    if (!object) {
        baseline.span = level->camera_values;
    } else if (placed && placed->type == type) {
        baseline.span = (TrLevelSpan){placed->first_value, placed->value_count};
    } else if (type == level->mode) {
        baseline.span = level->mode_values;
        if (level->options) {
            memcpy(baseline.bytes + type->options_offset, level->options, type->options->size);
        }
    }
    for (uint32_t i = 0; i < baseline.span.count; i++) {
        const TrLevelValue *value = &level->values[baseline.span.first + i];
        void *target = memcpy(baseline.bytes + value->offset, value->value, value->type->size);
        if (holds_references(value->type)) {
            tr_value_unshare_lists(value->type, target);
            link_references(value->type, target, (void *)live);
        }
    }
    return baseline;
}

void tr_baseline_free(TrBaseline *baseline) {
    for (uint32_t i = 0; i < baseline->span.count; i++) {
        const TrLevelValue *value = &baseline->level->values[baseline->span.first + i];
        if (holds_references(value->type)) {
            tr_value_free(value->type, baseline->bytes + value->offset);
        }
    }
    free(baseline->bytes);
}

bool tr_baseline_has_tag(const TrLive *live, const TrActor *actor, TrTag tag) {
    const TrLevelActor *placed = placement_of(live, actor);
    bool has = false;
    for (uint32_t i = 0; i < actor->tr_class->tag_count; i++) {
        has |= actor->tr_class->tags[i] == tag;
    }
    for (uint32_t i = 0; placed && i < placed->tag_count; i++) {
        has |= tr_open_level(live)->tags[placed->first_tag + i] == tag;
    }
    return has;
}
