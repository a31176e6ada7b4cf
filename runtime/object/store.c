#include "object/store.h"

#include "object/value.h"

void tr_store_init(TrStore *store, size_t class_count) {
    store->layouts = tr_alloc_zeroed(class_count, sizeof *store->layouts);
    store->class_count = class_count;
    store->next_serial = 1;
    TR_PUSH(store->slots, NULL);
}

void tr_store_free(TrStore *store) {
    for (size_t i = 0; i < store->class_count; i++) {
        free(store->layouts[i].owned.items);
    }
    free(store->layouts);
    free(store->slots.items);
    free(store->spare_slots.items);
    tr_pool_free(&store->pool);
}

typedef struct Survey {
    TrLayout *layout;
    char *object;
} Survey;

static void survey_value(const TrType *type, void *value, void *context) {
    Survey *survey = context;
    if (type->kind == TR_KIND_STRING || type->kind == TR_KIND_LIST) {
        TR_PUSH(survey->layout->owned, (TrOwnedPart){type, (size_t)((char *)value - survey->object)});
    } else {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, survey_value, survey);
    }
}

static void survey_object(Survey *survey, const TrClass *type, char *object) {
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *ancestor = type->ancestors[depth];
        for (uint32_t i = 0; i < ancestor->field_count; i++) {
            survey_value(ancestor->fields[i].type, object + ancestor->fields[i].offset, survey);
        }
    }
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
        // A transient field may be a matrix that AVX needs on 32 bytes, and then the size is a multiple of that.
        size_t alignment = type->size % 32 ? 16 : 32;
        layout->block_size = (type->size + tail_size + alignment - 1) / alignment * alignment;
        Survey survey = {layout, (char *)type->defaults};
        survey_object(&survey, type, survey.object);
    }
    return layout;
}

TrObject *tr_store_new(TrStore *store, const TrClass *type, size_t tail_size) {
    const TrLayout *layout = layout_of(store, type, tail_size);
    char *block = tr_pool_take(&store->pool, layout->block_size);
    memcpy(block, type->defaults, type->size);
    memset(block + type->size, 0, tail_size);
    for (size_t i = 0; i < layout->owned.count; i++) {
        TrOwnedPart part = layout->owned.items[i];
        if (part.type->kind == TR_KIND_LIST && tr_list_read(block + part.offset).count) {
            tr_value_unshare_lists(part.type, block + part.offset);
        }
    }
    TrObject *object = (void *)block;
    object->tr_handle = tr_handle(store->next_serial++, 0);
    for (uint32_t i = 0; i < type->component_count; i++) {
        tr_schema_component((TrActor *)object, i)->tr_handle = tr_handle(store->next_serial++, 0);
    }
    return object;
}

static void free_slot(TrStore *store, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    if (slot) {
        store->slots.items[slot] = NULL;
        TR_PUSH(store->spare_slots, slot);
    }
}

void tr_store_delete(TrStore *store, TrObject *object) {
    const TrClass *type = object->tr_class;
    const TrLayout *layout = &store->layouts[type->index];
    free_slot(store, object->tr_handle);
    for (uint32_t i = 0; i < type->component_count; i++) {
        free_slot(store, tr_schema_component((TrActor *)object, i)->tr_handle);
    }
    for (size_t i = 0; i < layout->owned.count; i++) {
        tr_value_free(layout->owned.items[i].type, (char *)object + layout->owned.items[i].offset);
    }
    tr_pool_give(&store->pool, object, layout->block_size);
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
    store->slots.items[slot] = object;
    object->tr_handle |= slot;
    return object->tr_handle;
}

bool tr_ref_equal_(uint64_t a, uint64_t b) {
    return tr_handle_serial(a) == tr_handle_serial(b);
}
