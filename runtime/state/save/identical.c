#include "state/save/identical.h"

#include "object/value.h"

static bool fields_are_identical(const TrType *type, const char *a, const char *b) {
    for (uint32_t i = 0; i < type->count; i++) {
        const TrField *field = &type->fields[i];
        if (field->type && !(field->flags & TR_FIELD_TRANSIENT) &&
            !tr_values_are_identical(field->type, a + field->offset, b + field->offset)) {
            return false;
        }
    }
    return true;
}

static bool items_are_identical(const TrType *element, const char *a, const char *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!tr_values_are_identical(element, a + i * element->size, b + i * element->size)) {
            return false;
        }
    }
    return true;
}

static bool strings_are_identical(TrString a, TrString b) {
    return tr_string_length(a) == tr_string_length(b) && memcmp(tr_str(a), tr_str(b), tr_string_length(a)) == 0;
}

bool tr_values_are_identical(const TrType *type, const void *a, const void *b) {
    if (memcmp(a, b, type->size) == 0) {
        return true;
    }
    switch (type->kind) {
    case TR_KIND_STRING:
        return strings_are_identical(*(const TrString *)a, *(const TrString *)b);
    case TR_KIND_STRUCT:
        return fields_are_identical(type, a, b);
    case TR_KIND_UNION:
        return *(const int32_t *)a == *(const int32_t *)b && fields_are_identical(type, a, b);
    case TR_KIND_ARRAY:
        return items_are_identical(type->element, a, b, type->count);
    case TR_KIND_LIST:
        return tr_list_read(a).count == tr_list_read(b).count &&
               items_are_identical(type->element, tr_list_read(a).items, tr_list_read(b).items, tr_list_read(a).count);
    default:
        return false;
    }
}
