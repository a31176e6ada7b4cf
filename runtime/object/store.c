#include "object/store.h"

#include "base/bits.h"
#include "base/check.h"
#include "object/value.h"

void tr_store_init(TrStore *store, size_t class_count, uint64_t *next_serial, bool debug) {
    store->layouts = tr_alloc_zeroed(class_count, sizeof *store->layouts);
    store->class_count = class_count;
    store->next_serial = next_serial;
    store->keeper = debug ? tr_alloc_zeroed(1, sizeof *store->keeper) : NULL;
    TR_PUSH(store->slots, NULL);
}

void tr_store_free(TrStore *store) {
    for (size_t i = 0; i < store->class_count; i++) {
        free(store->layouts[i].owned.items);
        free(store->layouts[i].transients.items);
    }
    free(store->layouts);
    free(store->slots.items);
    free(store->spare_slots.items);
    tr_pool_free(&store->pool);
    tr_pool_free(&store->fixed.pool);
    tr_keeper_destroy(store->keeper);
}

typedef struct Survey {
    TrLayout *layout;
    char *object;
    bool transient; // of the field being surveyed
} Survey;

static void survey_value(const TrType *type, void *value, void *context) {
    Survey *survey = context;
    if (type->kind == TR_KIND_STRING || type->kind == TR_KIND_LIST) {
        size_t offset = (size_t)((char *)value - survey->object);
        TR_PUSH(survey->layout->owned, (TrOwnedPart){type, offset, type->kind == TR_KIND_STRING, survey->transient});
        survey->layout->traits |= TR_TRAIT_OWNS;
    } else {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, survey_value, survey);
    }
}

static uint32_t nearer_end(uint32_t start, uint32_t end, uint32_t offset) {
    return offset > start && offset < end ? offset : end;
}

// A `c_type` has no size in its descriptor, so a field is taken to reach to whatever follows it.
static size_t room_at(const TrClass *type, uint32_t start) {
    uint32_t end = nearer_end(start, type->size, type->options ? type->options_offset : 0);
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        for (uint32_t i = 0; i < type->ancestors[depth]->field_count; i++) {
            end = nearer_end(start, end, type->ancestors[depth]->fields[i].offset);
        }
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        end = nearer_end(start, end, type->components[i].offset);
    }
    return end - start;
}

static void survey_object(Survey *survey, const TrClass *type, char *object) {
    TrLayout *layout = survey->layout;
    layout->traits |= TR_TRAIT_ANY | (type->vtable->release_transients ? TR_TRAIT_RELEASES : 0) |
                      (type->vtable->restored ? TR_TRAIT_RESTORES : 0);
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *ancestor = type->ancestors[depth];
        for (uint32_t i = 0; i < ancestor->field_count; i++) {
            const TrField *field = &ancestor->fields[i];
            // Only a game's transient fields are reset by a restore. The runtime sets the built-in ones itself.
            survey->transient = field->flags & TR_FIELD_TRANSIENT && !(ancestor->flags & TR_CLASS_BUILTIN);
            if (survey->transient) {
                size_t offset = (size_t)(object - survey->object) + field->offset;
                TR_PUSH(layout->transients, (TrTransientPart){field->type, offset, room_at(type, field->offset)});
                layout->traits |= TR_TRAIT_TRANSIENTS;
            }
            survey_value(field->type, object + field->offset, survey);
        }
    }
    survey->transient = false;
    if (type->options) {
        survey_value(type->options, object + type->options_offset, survey);
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        survey_object(survey, type->components[i].type, object + type->components[i].offset);
    }
}

static const TrLayout *layout_of(TrStore *store, const TrClass *type, size_t tail_size) {
    TrLayout *layout = &store->layouts[type->index];
    if (!layout->block_size) {
        Survey survey = {layout, (char *)type->defaults, false};
        survey_object(&survey, type, survey.object);
        layout->fixed = type->flags & TR_CLASS_FIXED && !(layout->traits & TR_TRAIT_TRANSIENTS);
        layout->traits ^= layout->fixed && layout->traits & TR_TRAIT_OWNS ? TR_TRAIT_ANY_OWNS : 0;
        // A transient field may be a matrix that AVX needs aligned to 32 bytes. A class that has one has a size that is
        // a multiple of 32, so such classes get that alignment.
        size_t alignment = layout->traits & TR_TRAIT_TRANSIENTS && type->size % 32 == 0 ? 32 : 16;
        alignment = type->tick_tree ? TR_CACHE_LINE : alignment; // so that a tick reads the fewest cache lines
        layout->block_size = (type->size + tail_size + alignment - 1) / alignment * alignment;
    }
    return layout;
}

// The pool that an object of this layout is about to enter, by 1, or to leave, by -1.
static TrPool *change_pool(TrStore *store, const TrLayout *layout, int by) {
    if (!layout->fixed) {
        return &store->pool;
    }
    store->fixed.loose += (size_t)by;
    store->fixed.edition = 0;
    return &store->fixed.pool;
}

TrObject *tr_store_new(TrStore *store, const TrClass *type, size_t tail_size) {
    const TrLayout *layout = layout_of(store, type, tail_size);
    TR_CHECK(type->size + tail_size <= layout->block_size);
    char *block = tr_pool_take(change_pool(store, layout, 1), layout->block_size);
    memcpy(block, type->defaults, type->size);
    memset(block + type->size, 0, tail_size);
    for (size_t i = 0; i < layout->owned.count; i++) {
        TrOwnedPart part = layout->owned.items[i];
        if (part.type->kind == TR_KIND_LIST && tr_list_read(block + part.offset).count) {
            tr_value_unshare_lists(part.type, block + part.offset);
        }
        if (store->keeper) {
            tr_value_entrust(part.type, block + part.offset, store->keeper);
        }
    }
    TrObject *object = (void *)block;
    object->tr_handle = tr_handle_in_era(tr_handle((*store->next_serial)++, 0), store->era);
    for (uint32_t i = 0; i < type->component_count; i++) {
        tr_schema_component((TrActor *)object, i)->tr_handle =
            tr_handle_in_era(tr_handle((*store->next_serial)++, 0), store->era);
    }
    return object;
}

static void free_slot(TrStore *store, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    if (slot) {
        store->slots_edition = 0;
        store->slots.items[slot] = NULL;
        TR_PUSH(store->spare_slots, slot);
    }
}

void tr_store_delete(TrStore *store, TrObject *object) {
    const TrClass *type = object->tr_class;
    const TrLayout *layout = &store->layouts[type->index];
    free_slot(store, object->tr_handle);
    for (uint32_t i = 0; object->tr_flags & TR_FLAG_PART_HAS_SLOT && i < type->component_count; i++) {
        free_slot(store, tr_schema_component((TrActor *)object, i)->tr_handle);
    }
    for (size_t i = 0; i < layout->owned.count; i++) {
        tr_value_free(layout->owned.items[i].type, (char *)object + layout->owned.items[i].offset);
    }
    tr_pool_give(change_pool(store, layout, -1), object, layout->block_size);
}

void tr_store_free_transients(const TrStore *store, TrObject *object) {
    const TrLayout *layout = &store->layouts[object->tr_class->index];
    for (size_t i = 0; i < layout->transients.count; i++) {
        tr_value_free(layout->transients.items[i].type, (char *)object + layout->transients.items[i].offset);
    }
}

void tr_store_default_transients(const TrStore *store, TrObject *object) {
    const TrLayout *layout = &store->layouts[object->tr_class->index];
    for (size_t i = 0; i < layout->transients.count; i++) {
        TrTransientPart part = layout->transients.items[i];
        memcpy((char *)object + part.offset, (const char *)object->tr_class->defaults + part.offset, part.size);
        if (part.type->flags & TR_TYPE_OWNS) {
            tr_value_unshare_lists(part.type, (char *)object + part.offset);
        }
    }
}

// Drops the unused end of a table that a larger world left behind.
static void trim_slots(TrStore *store) {
    size_t count = store->slots.count;
    if (2 * store->spare_slots.count <= count || store->slots.items[count - 1]) {
        return;
    }
    while (count > 1 && !store->slots.items[count - 1]) {
        count--;
    }
    store->slots.count = count;
    store->spare_slots.count = 0;
    for (size_t slot = count - 1; slot > 0; slot--) {
        if (!store->slots.items[slot]) {
            TR_PUSH(store->spare_slots, (uint32_t)slot);
        }
    }
}

static void tape_slots(TrTape *tape, void *subject) {
    TrStore *store = subject;
    if (!tape->reading) {
        trim_slots(store);
    }
    TR_TAPE_ARRAY(tape, store->slots);
    TR_TAPE_ARRAY(tape, store->spare_slots);
}

void tr_store_tape(TrStore *store, TrTape *tape) {
    if (tape->reading) {
        tr_store_begin_era(store);
    }
    tr_tape_section(tape, &store->slots_edition, tape_slots, store);
    tr_pool_tape(&store->pool, tape);
}

uint64_t tr_store_handle(TrStore *store, TrObject *object) {
    if (tr_handle_slot(object->tr_handle)) {
        return object->tr_handle;
    }
    uint32_t slot = (uint32_t)store->slots.count;
    if (store->spare_slots.count) {
        slot = store->spare_slots.items[--store->spare_slots.count];
    } else if (slot == TR_SLOT_LIMIT) {
        return 0;
    } else {
        TR_PUSH(store->slots, NULL);
    }
    store->slots_edition = 0;
    store->slots.items[slot] = object;
    object->tr_handle |= slot;
    if (object->tr_class->root == TR_ROOT_COMPONENT && ((TrComponent *)object)->actor) {
        ((TrComponent *)object)->actor->tr_flags |= TR_FLAG_PART_HAS_SLOT;
    }
    return object->tr_handle;
}

bool tr_ref_equal_(uint64_t a, uint64_t b) {
    // A loaded reference to a dead object has neither a slot nor an era.
    bool same_era = tr_handle_era(a) == tr_handle_era(b) || !tr_handle_slot(a) || !tr_handle_slot(b);
    return same_era && tr_handle_serial(a) == tr_handle_serial(b);
}
