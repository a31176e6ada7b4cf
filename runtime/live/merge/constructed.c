#include "live/merge/constructed.h"

#include "object/value.h"
#include "state/names.h"
#include "state/save/identical.h"
#include "systems/assets/assets.h"
#include "world/component.h"
#include "world/object.h"

#include <time.h>
#include <unistd.h>

// Enough for a coin that is tossed to show both sides. A slow construct has fewer.
enum { FEWEST_SAMPLES = 2, MOST_SAMPLES = 12 };
static const clock_t SAMPLING_TIME = CLOCKS_PER_SEC / 25;

// Some objects of one class, and what they have in common.
typedef struct Samples {
    TrObject *items[MOST_SAMPLES];
    size_t count;
    TrCommons *commons;
    TrConstructed *result;
    TrHeldAsset **assets;
} Samples;

static void *take(TrCommons *commons, size_t size) {
    void *block = tr_commons_take(commons, size);
    if (!block) {
        _exit(1);
    }
    return block;
}

static char *export_text(const Samples *samples, const char *text, size_t length) {
    return memcpy(take(samples->commons, length + 1), text, length);
}

static void note_asset(const Samples *samples, TrAsset *value) {
    TrAssetState asset = tr_assets_state(tr_object_engine(samples->items[0]), *value);
    if (asset.loaded) {
        TrHeldAsset *held = take(samples->commons, sizeof *held);
        *held =
            (TrHeldAsset){value, asset.kind, export_text(samples, asset.path, strlen(asset.path)), *samples->assets};
        *samples->assets = held;
    }
}

// Leaves out transient fields, which may point into the copy's own memory.
static void export_value(const Samples *samples, const TrType *type, char *to, const char *from) {
    if (type->kind == TR_KIND_STRING) {
        TrString text = *(const TrString *)(const void *)from;
        *(TrString *)(void *)to =
            (TrString){.tr_text = export_text(samples, tr_str(text), text.tr_length), .tr_length = text.tr_length};
    } else if (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) {
        memcpy(to, type->kind == TR_KIND_STRUCT ? type->defaults : from, type->size);
        for (uint32_t i = 0; i < type->count; i++) {
            const TrField *field = &type->fields[i];
            if (field->type && !(field->flags & TR_FIELD_TRANSIENT)) {
                export_value(samples, field->type, to + field->offset, from + field->offset);
            }
        }
    } else if (type->kind == TR_KIND_LIST) {
        TrAnyList list = tr_list_read(from);
        char *items = take(samples->commons, list.count * type->element->size);
        for (size_t i = 0; i < list.count; i++) {
            export_value(samples, type->element, items + i * type->element->size, list.items + i * type->element->size);
        }
        tr_list_write(to, (TrAnyList){.items = items, .count = list.count});
    } else if (type->kind == TR_KIND_ARRAY) {
        for (size_t i = 0; i < type->count; i++) {
            export_value(samples, type->element, to + i * type->element->size, from + i * type->element->size);
        }
    } else {
        memcpy(to, from, type->size);
    }
    if (type->kind == TR_KIND_ASSET) {
        note_asset(samples, (TrAsset *)(void *)to);
    }
}

static void look_for_handle(const TrType *type, void *value, void *found) {
    if (type->kind == TR_KIND_REF || type->kind == TR_KIND_TIMER) {
        *(bool *)found |= memcmp(value, &(uint64_t){0}, sizeof(uint64_t)) != 0;
    } else {
        tr_value_visit_parts(type, value, TR_EVERY_PART, look_for_handle, found);
    }
}

static bool is_settled(const Samples *samples, const TrType *type, size_t offset) {
    char *first = (char *)samples->items[0] + offset;
    bool has_handle = false;
    look_for_handle(type, first, &has_handle);
    bool settled = !has_handle;
    for (size_t i = 1; settled && i < samples->count; i++) {
        settled = tr_values_are_identical(type, first, (const char *)samples->items[i] + offset);
    }
    return settled;
}

static void settle_value(const Samples *samples, const TrType *type, size_t offset) {
    TrConstructed *result = samples->result;
    if (is_settled(samples, type, offset)) {
        export_value(samples, type, result->bytes + offset, (const char *)samples->items[0] + offset);
    } else if (type->kind == TR_KIND_STRUCT) {
        for (uint32_t i = 0; i < type->count; i++) {
            const TrField *field = &type->fields[i];
            if (!(field->flags & TR_FIELD_TRANSIENT)) {
                settle_value(samples, field->type, offset + field->offset);
            }
        }
    } else if (type->kind == TR_KIND_ARRAY || (type->kind == TR_KIND_VECTOR && type != &tr_type_versors)) {
        const TrType *item = type->element ? type->element : &tr_type_float;
        for (size_t i = 0; i < type->count; i++) {
            settle_value(samples, item, offset + i * item->size);
        }
    } else {
        result->unsettled = result->unsettled ? result->unsettled : take(samples->commons, result->type->size);
        memset(result->unsettled + offset, true, type->size);
    }
}

// The engine's own fields are left alone: what stands behind one, such as a detached component, is more than a value.
static void settle_fields(const Samples *samples, const TrClass *type, size_t offset) {
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            const TrField *field = &owner->fields[i];
            if (tr_class_field_is_saved(owner, field) && !(field->flags & (TR_FIELD_PRIVATE | TR_FIELD_READONLY))) {
                settle_value(samples, field->type, offset + field->offset);
            }
        }
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        settle_fields(samples, type->components[i].type, type->components[i].offset);
    }
}

static bool *settle_tags(const Samples *samples) {
    const TrActor *first = (const TrActor *)samples->items[0];
    bool *tags = take(samples->commons, first->engine->game->tag_count + 1);
    for (TrTag tag = 1; (uint32_t)tag <= first->engine->game->tag_count; tag++) {
        tags[tag] = tr_actor_has_tag(first, tag);
        for (size_t i = 1; i < samples->count; i++) {
            if (tr_actor_has_tag((const TrActor *)samples->items[i], tag) != tags[tag]) {
                return NULL;
            }
        }
    }
    return tags;
}

// False unless each sample has a component of one class in that place.
static bool find_attached(const Samples *actors, uint32_t place, Samples *components) {
    for (size_t i = 0; i < actors->count; i++) {
        const TrAttachedList *list = ((const TrActor *)actors->items[i])->tr_attached;
        components->items[i] = list && place < list->count ? tr_as(TrObject, list->items[place].component) : NULL;
        if (!components->items[i] || components->items[i]->tr_class != components->items[0]->tr_class) {
            return false;
        }
    }
    return true;
}

static void settle(const Samples *samples) {
    TrConstructed *result = samples->result;
    result->type = samples->items[0]->tr_class;
    result->bytes = memcpy(take(samples->commons, result->type->size), result->type->defaults, result->type->size);
    settle_fields(samples, result->type, 0);
    const TrActor *actor = tr_cast(TrActor, samples->items[0]);
    result->tags = actor ? settle_tags(samples) : NULL;
    if (actor && actor->tr_attached) {
        result->attached = take(samples->commons, actor->tr_attached->count * sizeof *result);
        for (Samples parts = *samples; find_attached(samples, result->attached_count, &parts);) {
            parts.result = &result->attached[result->attached_count++];
            settle(&parts);
        }
    }
}

// With what the engine gives each kind of object before its construct.
static TrObject *build_like(TrEngine *engine, const TrObject *model) {
    const TrClass *type = model->tr_class;
    TrObject *object = tr_object_new(engine, type);
    if (type->root == TR_ROOT_COMPONENT) {
        ((TrComponent *)object)->actor = ((const TrComponent *)model)->actor;
    } else if (type->root == TR_ROOT_PLAYER_STATE) {
        ((TrPlayerState *)object)->index = ((const TrPlayerState *)model)->index;
    } else if (type->root == TR_ROOT_CONTROLLER) {
        ((TrController *)object)->player_state = ((const TrController *)model)->player_state;
    } else if (type->options) {
        tr_value_assign_(type->options, (char *)object + type->options_offset,
                         (const char *)model + type->options_offset);
    }
    tr_object_construct(engine, object, model->world);
    return object;
}

void tr_seed_libc(size_t seed) {
    srand((unsigned)seed + 1);
    srand48((long)seed + 1);
}

// The builds go in step and have the same luck, or a few throws of a die could pass for an edit.
bool tr_construct_like(const TrObject *const models[TR_SIDES], TrCommons *commons,
                       const TrConstructed *results[TR_SIDES]) {
    TrEngine *engines[TR_SIDES] = {tr_object_engine(models[TR_OLD]), tr_object_engine(models[TR_NEW])};
    uint64_t failures = engines[TR_OLD]->failure.count + engines[TR_NEW]->failure.count;
    Samples samples[TR_SIDES] = {{.commons = commons}, {.commons = commons}};
    clock_t end = clock() + SAMPLING_TIME;
    for (size_t count = 0; count < FEWEST_SAMPLES || (count < MOST_SAMPLES && clock() < end); count++) {
        for (int side = 0; side < TR_SIDES; side++) {
            tr_apart_made_progress();
            tr_seed_libc(count);
            samples[side].items[samples[side].count++] = build_like(engines[side], models[side]);
        }
    }
    if (engines[TR_OLD]->failure.count + engines[TR_NEW]->failure.count != failures) {
        return false;
    }
    for (int side = 0; side < TR_SIDES; side++) {
        samples[side].result = take(commons, sizeof(TrConstructed));
        samples[side].assets = &samples[side].result->assets;
        settle(&samples[side]);
    }
    results[TR_OLD] = samples[TR_OLD].result;
    results[TR_NEW] = samples[TR_NEW].result;
    return true;
}
