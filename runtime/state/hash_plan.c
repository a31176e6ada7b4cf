#include "state/hash_plan.h"

#include "base/check.h"
#include "state/names.h"

enum { SPAN = 2 * sizeof(uint64_t) };

_Static_assert(sizeof(TrObject) >= SPAN, "every object has room for a span");
_Static_assert(sizeof(TrResponses) <= SPAN && sizeof(vec4s) <= SPAN && sizeof(TrColor) <= SPAN,
               "the largest values fit in one");

static void add_value(TrHashPlan *plan, uint64_t key, const TrType *type, uint32_t offset) {
    if (type->kind == TR_KIND_ARRAY) {
        TR_PUSH(plan->arrays, (TrHashedValue){.key = key, .type = type, .offset = offset});
    } else if (type->kind != TR_KIND_STRUCT) {
        TR_PUSH(plan->values, (TrHashedValue){.key = key, .type = type, .offset = offset}); // of a union, its kind
    }
    for (uint32_t i = 0; (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) && i < type->count; i++) {
        const TrField *field = &type->fields[i];
        if (tr_field_is_hashed(field)) {
            add_value(plan, tr_hash_key(key, field->name.text), field->type, offset + field->offset);
        }
    }
}

// `defaults` is the planned class's. A field's own default is the one in the class that declares it.
static void add_object(TrHashPlan *plan, const TrEngine *engine, uint64_t key, const TrClass *type,
                       const char *defaults, uint32_t offset) {
    plan->of_defaults += tr_hash_term(key, tr_hash_class(type));
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            const TrField *field = &owner->fields[i];
            if (tr_class_field_is_saved(owner, field) && tr_field_is_hashed(field)) {
                bool builtin = owner->flags & TR_CLASS_BUILTIN;
                uint64_t field_key = tr_hash_key(key + builtin, field->name.text);
                add_value(plan, field_key, field->type, offset + field->offset);
                plan->of_defaults += tr_hash_terms(engine, field_key, field->type, defaults + offset + field->offset,
                                                   builtin ? (const char *)owner->defaults + field->offset : NULL);
            }
        }
    }
}

static int compare_offsets(const void *a, const void *b) {
    uint32_t first = ((const TrHashedValue *)a)->offset;
    uint32_t second = ((const TrHashedValue *)b)->offset;
    return (first > second) - (first < second);
}

// The bytes that must differ if the value does. A string or a list that has changed points somewhere new.
static uint32_t telling_size(const TrType *type) {
    if (type->kind == TR_KIND_STRING || type->kind == TR_KIND_LIST) {
        return sizeof(void *);
    }
    return type->kind == TR_KIND_UNION ? sizeof(int32_t) : type->size;
}

static void add_to_span(TrHashPlan *plan, const TrClass *type, uint32_t number) {
    TrHashedValue value = plan->values.items[number];
    uint32_t size = telling_size(value.type);
    TR_CHECK(size <= SPAN);
    if (!plan->spans.count || value.offset + size > plan->spans.items[plan->spans.count - 1].offset + SPAN) {
        uint32_t last = type->size - SPAN; // so that it does not read past the object
        TrHashedSpan span = {.offset = value.offset < last ? value.offset : last, .first = number};
        memcpy(span.usual, (const char *)type->defaults + span.offset, SPAN);
        TR_PUSH(plan->spans, span);
    }
    TrHashedSpan *span = &plan->spans.items[plan->spans.count - 1];
    memset((char *)span->mask + (value.offset - span->offset), UINT8_MAX, size);
    span->end = number + 1;
}

void tr_hash_plan_make(TrHashPlan *plan, const TrEngine *engine, const TrClass *type) {
    const char *defaults = type->defaults;
    *plan = (TrHashPlan){.component_keys = tr_alloc_zeroed(type->component_count, sizeof(uint64_t))};
    add_object(plan, engine, 0, type, defaults, 0);
    if (type->options) {
        uint64_t key = tr_hash_key(1, "options");
        add_value(plan, key, type->options, type->options_offset);
        plan->of_defaults += tr_hash_terms(engine, key, type->options, defaults + type->options_offset, NULL);
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i];
        plan->component_keys[i] = tr_hash_key(0, slot->name.text);
        add_object(plan, engine, plan->component_keys[i], slot->type, defaults, slot->offset);
    }
    if (plan->values.count) {
        qsort(plan->values.items, plan->values.count, sizeof *plan->values.items, compare_offsets);
    }
    for (uint32_t number = 0; number < plan->values.count; number++) {
        TrHashedValue *value = &plan->values.items[number];
        value->usual_term = tr_hash_term(value->key, tr_hash_word(engine, value->type, defaults + value->offset));
        add_to_span(plan, type, number);
    }
}

void tr_hash_plan_free(TrHashPlan *plan) {
    free(plan->component_keys);
    free(plan->values.items);
    free(plan->spans.items);
    free(plan->arrays.items);
}

uint64_t tr_hash_plan_terms(const TrHashPlan *plan, const TrEngine *engine, const TrObject *object) {
    const char *bytes = (const char *)object;
    const char *defaults = object->tr_class->defaults;
    uint64_t sum = plan->of_defaults;
    const TrHashedSpan *span = plan->spans.items; // NULL for a class with no fields
    for (size_t left = plan->spans.count; left; left--, span++) {
        uint64_t bits[2];
        memcpy(bits, bytes + span->offset, SPAN);
        if (!(((bits[0] ^ span->usual[0]) & span->mask[0]) | ((bits[1] ^ span->usual[1]) & span->mask[1]))) {
            continue;
        }
        for (uint32_t number = span->first; number < span->end; number++) {
            const TrHashedValue *value = &plan->values.items[number];
            sum +=
                tr_hash_term(value->key, tr_hash_word(engine, value->type, bytes + value->offset)) - value->usual_term;
        }
    }
    for (size_t i = 0; i < plan->arrays.count; i++) {
        const TrHashedValue *array = &plan->arrays.items[i];
        sum += tr_hash_terms(engine, array->key, array->type, bytes + array->offset, defaults + array->offset);
    }
    return sum;
}
