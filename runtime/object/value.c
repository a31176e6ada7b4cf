#include "object/value.h"

#include "base/memory.h"

static bool is_chosen(const TrType *type, uint32_t flags) {
    return flags == TR_EVERY_PART || type->flags & flags;
}

void tr_value_visit_parts(const TrType *type, void *value, uint32_t flags, TrPartVisitor visit, void *context) {
    if (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) {
        for (uint32_t i = 0; i < type->count; i++) {
            const TrField *field = &type->fields[i];
            if (field->type && is_chosen(field->type, flags)) {
                visit(field->type, (char *)value + field->offset, context);
            }
        }
    } else if (type->element && is_chosen(type->element, flags)) {
        TrAnyList items = type->kind == TR_KIND_LIST ? tr_list_read(value) : (TrAnyList){value, type->count, 0};
        for (size_t i = 0; i < items.count; i++) {
            visit(type->element, items.items + i * type->element->size, context);
        }
    }
}

static void unshare(const TrType *type, void *value, void *text_too) {
    if (type->kind == TR_KIND_STRING && *(bool *)text_too) {
        TrString copy = {0};
        tr_string_set(&copy, ((TrString *)value)->tr_text);
        *(TrString *)value = copy;
    } else if (type->kind == TR_KIND_LIST) {
        TrAnyList list = tr_list_read(value);
        TrAnyList copy = {NULL, list.count, list.count};
        if (list.count) {
            copy.items = tr_realloc(NULL, list.count, type->element->size);
            memcpy(copy.items, list.items, list.count * type->element->size);
        }
        tr_list_write(value, copy);
    }
    tr_value_visit_parts(type, value, TR_TYPE_OWNS, unshare, text_too);
}

void tr_value_unshare(const TrType *type, void *value) {
    unshare(type, value, &(bool){true});
}

void tr_value_unshare_lists(const TrType *type, void *value) {
    unshare(type, value, &(bool){false});
}

static void release(const TrType *type, void *value, void *unused) {
    if (type->kind == TR_KIND_STRING) {
        tr_string_free(value);
    } else if (type->kind != TR_KIND_LIST) {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, release, unused);
    } else if (tr_list_read(value).capacity) {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, release, unused);
        free(tr_list_read(value).items);
        tr_list_write(value, (TrAnyList){0});
    }
}

void tr_value_free(const TrType *type, void *value) {
    release(type, value, NULL);
}

void tr_value_assign_(const TrType *type, void *target, const void *source) {
    if (!(type->flags & TR_TYPE_OWNS)) {
        memmove(target, source, type->size);
        return;
    }
    // Copied aside first, since the source may lie inside the target.
    _Alignas(max_align_t) char small[512];
    void *copy = memcpy(type->size <= sizeof small ? small : tr_alloc(type->size), source, type->size);
    tr_value_unshare(type, copy);
    tr_value_free(type, target);
    memcpy(target, copy, type->size);
    if (copy != small) {
        free(copy);
    }
}
