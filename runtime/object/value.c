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
        TrAnyList items =
            type->kind == TR_KIND_LIST ? tr_list_read(value) : (TrAnyList){.items = value, .count = type->count};
        for (size_t i = 0; i < items.count; i++) {
            visit(type->element, items.items + i * type->element->size, context);
        }
    }
}

static void unshare(const TrType *type, void *value, void *text_too) {
    if (type->kind == TR_KIND_STRING && *(bool *)text_too) {
        TrString copy = {0};
        tr_string_set(&copy, ((TrString *)value)->tr_text);
        copy.tr_keeper = NULL;
        *(TrString *)value = copy;
    } else if (type->kind == TR_KIND_LIST) {
        TrAnyList list = tr_list_read(value);
        TrAnyList copy = {.count = list.count, .capacity = list.count};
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

static void entrust(const TrType *type, void *value, void *keeper) {
    if (type->kind == TR_KIND_STRING) {
        ((TrString *)value)->tr_keeper = tr_keeper_mark(keeper, value);
        return;
    }
    if (type->kind == TR_KIND_LIST) {
        TrAnyList list = tr_list_read(value);
        list.keeper = tr_keeper_mark(keeper, value);
        tr_list_write(value, list);
        if (!list.capacity || !keeper) {
            return;
        }
    }
    tr_value_visit_parts(type, value, TR_TYPE_OWNS, entrust, keeper);
}

void tr_value_entrust(const TrType *type, void *value, TrKeeper *keeper) {
    entrust(type, value, keeper);
}

static void find_keeper(const TrType *type, void *value, void *found) {
    if (*(TrKeeper **)found) {
        return;
    }
    if (type->kind == TR_KIND_STRING) {
        *(TrKeeper **)found = tr_keeper_in(((TrString *)value)->tr_keeper);
    } else if (type->kind == TR_KIND_LIST) {
        *(TrKeeper **)found = tr_keeper_in(tr_list_read(value).keeper);
    } else {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, find_keeper, found);
    }
}

// `list` is the outermost that the value lies in, or NULL.
static void retire(void *memory, void *mark, const void *value, const void *list) {
    TrKeeper *keeper = tr_keeper_in(mark);
    if (!keeper && list) {
        keeper = tr_keeper_in(tr_list_read(list).keeper);
    }
    tr_keeper_retire(keeper, memory, list ? list : value);
}

static void release(const TrType *type, void *value, void *outermost) {
    if (type->kind == TR_KIND_STRING) {
        TrString *string = value;
        if (string->tr_capacity) {
            retire((char *)string->tr_text, string->tr_keeper, value, outermost);
        }
        *string = (TrString){.tr_keeper = tr_keeper_in(string->tr_keeper)};
    } else if (type->kind != TR_KIND_LIST) {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, release, outermost);
    } else if (tr_list_read(value).capacity) {
        TrAnyList list = tr_list_read(value);
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, release, outermost ? outermost : value);
        retire(list.items, list.keeper, value, outermost);
        tr_list_write(value, (TrAnyList){.keeper = tr_keeper_in(list.keeper)});
    }
}

void tr_value_free(const TrType *type, void *value) {
    release(type, value, NULL);
}

void tr_value_free_item(const TrType *type, void *item, const void *list) {
    release(type, item, (void *)list);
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
    TrKeeper *keeper = NULL;
    find_keeper(type, target, (void *)&keeper);
    tr_value_free(type, target);
    memcpy(target, copy, type->size);
    entrust(type, target, keeper);
    if (copy != small) {
        free(copy);
    }
}
