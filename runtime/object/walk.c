#include "object/walk.h"

#include <string.h>

// How every TrList_ begins.
typedef struct ListView {
    const char *items;
    size_t count;
} ListView;

void tr_walk_field(const TrVisitor *visitor, const TrField *field, const void *record) {
    if (!(field->flags & (visitor->skipped | TR_FIELD_TRANSIENT))) {
        tr_walk_value(visitor, field, field->type, (const char *)record + field->offset);
    }
}

void tr_walk_struct_fields(const TrVisitor *visitor, const TrType *type, const void *value) {
    for (uint32_t i = 0; i < type->count; i++) {
        tr_walk_field(visitor, &type->fields[i], value);
    }
}

static void walk_variants(const TrVisitor *visitor, const TrType *type, const void *value, int32_t kind) {
    visitor->leaf(visitor->user, &(const TrField){.name.text = "kind", .type = type}, type, value);
    for (uint32_t i = 0; i < type->count; i++) {
        const TrField *variant = &type->fields[i];
        if (variant->type && (i == (uint32_t)kind || visitor->keeps_variant(visitor->user, variant->type,
                                                                            (const char *)value + variant->offset))) {
            tr_walk_field(visitor, variant, value);
        }
    }
}

static void walk_union_fields(const TrVisitor *visitor, const TrType *type, const void *value) {
    int32_t kind;
    memcpy(&kind, value, sizeof kind);
    if (visitor->keeps_variant) {
        walk_variants(visitor, type, value, kind);
        return;
    }
    const TrField *variant = kind >= 0 && (uint32_t)kind < type->count ? &type->fields[kind] : NULL;

    // An enum of the one name in use; or, for a kind that the union lacks, of none, so that the number shows.
    TrType kinds = {.kind = TR_KIND_ENUM, .size = sizeof kind, .name = type->name};
    if (variant) {
        kinds.count = 1;
        kinds.names = &variant->name;
        kind = 0;
    }
    visitor->leaf(visitor->user, &(const TrField){.name.text = "kind", .type = &kinds}, &kinds, &kind);

    if (variant && variant->type) {
        tr_walk_struct_fields(visitor, variant->type, (const char *)value + variant->offset);
    }
}

static void walk_items(const TrVisitor *visitor, const TrField *member, const TrType *element, ListView list) {
    visitor->begin_items(visitor->user, member, element, list.count);
    for (size_t i = 0; i < list.count; i++) {
        tr_walk_value(visitor, NULL, element, list.items + i * element->size);
    }
    visitor->end_items(visitor->user);
}

void tr_walk_value(const TrVisitor *visitor, const TrField *member, const TrType *type, const void *value) {
    switch (type->kind) {
    case TR_KIND_STRUCT:
    case TR_KIND_UNION:
        visitor->begin_record(visitor->user, member);
        (type->kind == TR_KIND_STRUCT ? tr_walk_struct_fields : walk_union_fields)(visitor, type, value);
        visitor->end_record(visitor->user);
        break;
    case TR_KIND_LIST: {
        ListView list;
        memcpy(&list, value, sizeof list);
        walk_items(visitor, member, type->element, list);
        break;
    }
    case TR_KIND_ARRAY:
        walk_items(
            visitor, member, type->element,
            (ListView){value, visitor->array_length ? visitor->array_length(visitor->user, type, value) : type->count});
        break;
    default:
        visitor->leaf(visitor->user, member, type, value);
    }
}

bool tr_walk_game_declares(const TrClass *type, const char *name) {
    for (uint32_t i = 0; i < type->component_count; i++) {
        if (strcmp(type->components[i].name.text, name) == 0) {
            return true;
        }
    }
    for (; !(type->flags & TR_CLASS_BUILTIN); type = type->ancestors[type->depth - 1]) {
        for (uint32_t i = 0; i < type->field_count; i++) {
            if (strcmp(type->fields[i].name.text, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

void tr_walk_fields(const TrVisitor *visitor, const TrObject *object) {
    const TrClass *type = object->tr_class;
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            TrField field = owner->fields[i];
            if ((owner->flags & TR_CLASS_BUILTIN) && !(field.flags & TR_FIELD_TRANSIENT) &&
                tr_walk_game_declares(type, field.name.text)) {
                field.flags |= TR_FIELD_SHADOWED;
            }
            tr_walk_field(visitor, &field, object);
        }
    }
    if (type->options) {
        TrField options = {.name.text = "options", .type = type->options, .offset = type->options_offset};
        tr_walk_field(visitor, &options, object);
    }
}

uint64_t tr_walk_unsigned(const TrType *type, const void *value) {
    switch (type->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)value;
    case sizeof(uint16_t):
        return *(const uint16_t *)value;
    case sizeof(uint32_t):
        return *(const uint32_t *)value;
    default:
        return *(const uint64_t *)value;
    }
}

void tr_walk_set_whole(const TrType *type, void *value, uint64_t bits) {
    switch (type->size) {
    case sizeof(uint8_t):
        *(uint8_t *)value = (uint8_t)bits;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)value = (uint16_t)bits;
        break;
    case sizeof(uint32_t):
        *(uint32_t *)value = (uint32_t)bits;
        break;
    default:
        *(uint64_t *)value = bits;
    }
}

int64_t tr_walk_signed(const TrType *type, const void *value) {
    switch (type->size) {
    case sizeof(int8_t):
        return *(const int8_t *)value;
    case sizeof(int16_t):
        return *(const int16_t *)value;
    case sizeof(int32_t):
        return *(const int32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

// Only memcpy may read a pointer to one class as a pointer to another.
const void *tr_walk_pointer(const void *value) {
    const void *pointer;
    memcpy(&pointer, value, sizeof pointer);
    return pointer;
}
