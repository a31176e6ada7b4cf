#include "state/instance.h"

#include "object/value.h"
#include "state/hash.h"

void tr_swap_field(const TrField *field, void *a, void *b) {
    tr_swap_bytes((char *)a + field->offset, (char *)b + field->offset, field->type->size);
}

const TrField *tr_instance_next_field(const TrClass *type, const TrField *field) {
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count && !(owner->flags & TR_CLASS_BUILTIN); i++) {
            if (!field && !(owner->fields[i].flags & TR_FIELD_TRANSIENT)) {
                return &owner->fields[i];
            }
            field = field == &owner->fields[i] ? NULL : field;
        }
    }
    return NULL;
}

#define EACH_FIELD(field, type)                                              \
    for (const TrField *(field) = tr_instance_next_field(type, NULL); field; \
         (field) = tr_instance_next_field(type, field))

bool tr_instance_has_locals(const TrClass *type) {
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        for (uint32_t i = 0; i < type->ancestors[depth]->field_count; i++) {
            if (type->ancestors[depth]->fields[i].flags & TR_FIELD_LOCAL) {
                return true;
            }
        }
    }
    return false;
}

bool tr_instance_file_keeps(const TrClass *type, const TrField *field) {
    return field->flags & TR_FIELD_LOCAL || !tr_instance_has_locals(type);
}

typedef TR_ARRAY(char) Text;

static void add_text(const TrType *type, void *value, void *all) {
    if (type->kind != TR_KIND_STRING) {
        tr_value_visit_parts(type, value, TR_EVERY_PART, add_text, all);
        return;
    }
    for (const char *at = tr_str(*(TrString *)value); *at; at++) {
        TR_PUSH(*(Text *)all, *at);
        if (!at[1]) {
            TR_PUSH(*(Text *)all, '\n');
        }
    }
}

char *tr_instance_text(TrGameInstance *instance) {
    Text all = {0};
    for (uint32_t depth = 0; depth <= instance->tr_class->depth; depth++) {
        const TrClass *owner = instance->tr_class->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            if (owner->fields[i].type) {
                add_text(owner->fields[i].type, (char *)instance + owner->fields[i].offset, &all);
            }
        }
    }
    TR_PUSH(all, '\0');
    return all.items;
}

bool tr_type_needs_world(const TrType *type) {
    return type->kind == TR_KIND_REF || type->kind == TR_KIND_TIMER || type == &tr_type_TrVoice;
}

static bool is_only_of_the_world(const TrType *type) {
    return type->element ? is_only_of_the_world(type->element) : tr_type_needs_world(type);
}

static void part_from_world(const TrType *type, void *value, void *unused) {
    if (tr_type_needs_world(type)) {
        memset(value, 0, type->size);
    } else {
        tr_value_visit_parts(type, value, TR_EVERY_PART, part_from_world, unused);
    }
}

// Whether the two are the same but for their references, timers and voices, which `present` has lost already.
static bool is_as_saved(const TrEngine *engine, const TrType *type, const void *present, const void *saved) {
    void *copy = tr_alloc_zeroed(1, type->size);
    tr_value_assign_(type, copy, saved);
    part_from_world(type, copy, NULL);
    bool same = tr_hash_value(engine, type, copy) == tr_hash_value(engine, type, present);
    tr_value_free(type, copy);
    free(copy);
    return same;
}

void tr_instance_merge(const TrEngine *engine, TrObject *of_game, TrObject *of_player, bool has_file) {
    const TrClass *type = of_game->tr_class;
    EACH_FIELD(field, type) {
        bool stays = field->flags & TR_FIELD_LOCAL || (has_file && tr_instance_file_keeps(type, field));
        if (!stays || is_only_of_the_world(field->type)) {
            continue;
        }
        void *present = (char *)of_player + field->offset;
        part_from_world(field->type, present, NULL);
        if (!is_as_saved(engine, field->type, present, (char *)of_game + field->offset)) {
            tr_swap_field(field, of_player, of_game);
        }
    }
}

void tr_instance_set_aside(TrObject *instance, uint32_t flags, void *aside) {
    EACH_FIELD(field, instance->tr_class) {
        if ((field->flags & flags) == flags) {
            memcpy((char *)aside + field->offset, (char *)instance + field->offset, field->type->size);
            memset((char *)instance + field->offset, 0, field->type->size);
        }
    }
}

void tr_instance_take_back(TrObject *instance, uint32_t flags, const void *aside) {
    EACH_FIELD(field, instance->tr_class) {
        if ((field->flags & flags) == flags) {
            tr_value_free(field->type, (char *)instance + field->offset);
            memcpy((char *)instance + field->offset, (const char *)aside + field->offset, field->type->size);
        }
    }
}
