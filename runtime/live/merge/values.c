#include "live/merge/values.h"

#include "base/bits.h"
#include "live/merge/colliders.h"
#include "object/store.h"
#include "object/value.h"
#include "state/names.h"
#include "state/save/identical.h"

// A dead object's handle has lost its slot in a baseline, so references are compared by their serial numbers.
static bool are_alike(const TrType *type, const char *a, const char *b) {
    if (type->kind == TR_KIND_REF) {
        uint64_t handles[2];
        memcpy(&handles[0], a, sizeof *handles);
        memcpy(&handles[1], b, sizeof *handles);
        return tr_handle_serial(handles[0]) == tr_handle_serial(handles[1]);
    }
    if (type->kind != TR_KIND_LIST || !(type->flags & TR_TYPE_HAS_REFS)) {
        return tr_values_are_identical(type, a, b);
    }
    TrAnyList first = tr_list_read(a), second = tr_list_read(b);
    bool alike = first.count == second.count;
    for (size_t i = 0; alike && i < first.count; i++) {
        alike = are_alike(type->element, first.items + i * type->element->size, second.items + i * type->element->size);
    }
    return alike;
}

static void take(TrValueMerge *merge, TrNewValue new) {
    if (!are_alike(new.type, new.value, new.baseline)) {
        tr_value_assign_(new.type, new.value, new.baseline);
        merge->changed = true;
    }
}

bool tr_merge_was_played(const TrValueMerge *merge, size_t offset, uint32_t item) {
    return !merge->by_hand && tr_played_has(merge->old_played, (TrPlayedValue){merge->serial, offset, item});
}

void tr_merge_note_played(TrValueMerge *merge, size_t offset, uint32_t item) {
    if (!merge->by_hand) {
        TR_PUSH(*merge->played, (TrPlayedValue){merge->serial, offset, item});
    }
}

static bool is_played(const TrValueMerge *merge, TrOldValue old) {
    size_t offset = (size_t)(old.value - merge->starts[TR_OLD]);
    return !are_alike(old.type, old.value, old.baseline) ||
           (merge->unsettled && memchr(merge->unsettled + offset, true, old.type->size)) ||
           (!merge->by_hand && tr_played_has_any(merge->old_played, merge->serial, offset, old.type->size));
}

static void keep(TrValueMerge *merge, TrNewValue new) {
    if (are_alike(new.type, new.value, new.baseline)) {
        tr_merge_note_played(merge, (size_t)(new.value - merge->starts[TR_NEW]), 0);
    }
}

static void merge_whole(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    (is_played(merge, old) ? keep : take)(merge, new);
}

static TrOldValue old_part(TrOldValue whole, const TrType *type, size_t offset) {
    return (TrOldValue){type, whole.value + offset, whole.baseline + offset};
}

static TrNewValue new_part(TrNewValue whole, const TrType *type, size_t offset) {
    return (TrNewValue){type, whole.value + offset, whole.baseline + offset};
}

static void merge_field(TrValueMerge *merge, TrOldValue old, const TrField *was, TrNewValue new, const TrField *field) {
    tr_merge_value(merge, was ? old_part(old, was->type, was->offset) : (TrOldValue){0},
                   new_part(new, field->type, field->offset));
}

// The names under which a load looks for a thing, best first; NULL past the last.
static const char *name_at(const TrName *name, size_t n) {
    return n == 0 ? name->text : name->was ? name->was[n - 1] : NULL;
}

static const TrField *old_member(const TrType *old, const TrType *type, const TrField *field) {
    for (size_t n = 0; old != type && name_at(&field->name, n); n++) {
        const TrField *was = tr_name_find_field(old, name_at(&field->name, n));
        if (was && tr_name_find_field(type, was->name.text) == field) {
            return was;
        }
    }
    return old == type ? field : NULL;
}

static void merge_struct(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    for (uint32_t i = 0; i < new.type->count; i++) {
        const TrField *field = &new.type->fields[i];
        if (!(field->flags & TR_FIELD_TRANSIENT)) {
            merge_field(merge, old, old_member(old.type, new.type, field), new, field);
        }
    }
}

// Only a variant that both play and the edit have kept is merged.
static void merge_union(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    int32_t kind = *(const int32_t *)(const void *)new.value;
    if (is_played(merge, old_part(old, &tr_type_int32_t, 0))) {
        keep(merge, new_part(new, &tr_type_int32_t, 0));
    } else if (memcmp(new.value, new.baseline, sizeof kind) == 0 && new.type->fields[kind].type) {
        const TrField *variant = &new.type->fields[kind];
        merge_field(merge, old, old_member(old.type, new.type, variant), new, variant);
    }
}

static void merge_items(TrValueMerge *merge, TrOldValue old, const TrType *was, TrNewValue new, const TrType *item) {
    for (size_t i = 0; i < new.type->count; i++) {
        tr_merge_value(merge, i < old.type->count ? old_part(old, was, i * was->size) : (TrOldValue){0},
                       new_part(new, item, i * item->size));
    }
}

// Red, green and blue mean something only together.
static void merge_color(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    merge_whole(merge, old_part(old, &tr_type_vec3s, 0), new_part(new, &tr_type_vec3s, 0));
    tr_merge_value(merge, old_part(old, &tr_type_float, sizeof(vec3s)), new_part(new, &tr_type_float, sizeof(vec3s)));
}

static uint64_t differences(const TrResponses *a, const TrResponses *b) {
    return (a->overlap ^ b->overlap) | (a->block ^ b->block);
}

static void merge_responses(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    const TrResponses *value = (const void *)new.value, *baseline = (const void *)new.baseline;
    uint64_t played = differences((const void *)old.value, (const void *)old.baseline), kept = 0;
    for (uint32_t channel = 0; channel < merge->games[TR_OLD]->channel_count; channel++) {
        const char *name = merge->games[TR_OLD]->channels[channel].text;
        bool is_kept = played & tr_bit(channel) ||
                       tr_merge_was_played(merge, (size_t)(old.value - merge->starts[TR_OLD]), channel);
        int32_t now = is_kept ? tr_name_find(merge->games[TR_NEW], &tr_type_TrChannel, name) : -1;
        kept |= now >= 0 ? tr_bit((uint32_t)now) : 0;
    }
    for (uint64_t alike = kept & ~differences(value, baseline); alike; alike &= alike - 1) {
        tr_merge_note_played(merge, (size_t)(new.value - merge->starts[TR_NEW]), tr_lowest_bit(alike));
    }
    TrResponses merged = {.overlap = (value->overlap & kept) | (baseline->overlap & ~kept),
                          .block = (value->block & kept) | (baseline->block & ~kept)};
    take(merge, (TrNewValue){new.type, new.value, (const char *)&merged});
}

void tr_merge_value(TrValueMerge *merge, TrOldValue old, TrNewValue new) {
    if (!old.type || !is_played(merge, old)) {
        take(merge, new);
        return;
    }
    if (old.type->kind != new.type->kind) {
        keep(merge, new);
        return;
    }
    if (new.type->kind == TR_KIND_STRUCT) {
        merge_struct(merge, old, new);
    } else if (new.type->kind == TR_KIND_UNION) {
        merge_union(merge, old, new);
    } else if (new.type->kind == TR_KIND_ARRAY) {
        merge_items(merge, old, old.type->element, new, new.type->element);
    } else if (new.type->kind == TR_KIND_VECTOR && old.type != &tr_type_versors &&new.type != &tr_type_versors) {
        merge_items(merge, old, &tr_type_float, new, &tr_type_float);
    } else if (new.type->kind == TR_KIND_COLOR) {
        merge_color(merge, old, new);
    } else if (new.type->kind == TR_KIND_RESPONSES) {
        merge_responses(merge, old, new);
    } else {
        keep(merge, new);
    }
}

static const TrField *old_field(const TrClass *old, const TrClass *type, const TrClass *owner, const TrField *field) {
    bool builtin = owner->flags & TR_CLASS_BUILTIN;
    if (old && tr_class_is(old, owner)) {
        return field;
    }
    for (size_t n = 0; old && name_at(&field->name, n); n++) {
        const TrField *was = tr_name_find_class_field(old, builtin, name_at(&field->name, n));
        if (was && tr_name_find_class_field(type, builtin, was->name.text) == field) {
            return was;
        }
    }
    return NULL;
}

static const TrComponentSlot *old_slot(const TrClass *old, const TrClass *type, const TrComponentSlot *slot) {
    for (size_t n = 0; old && name_at(&slot->name, n); n++) {
        const TrComponentSlot *was = tr_name_find_component(old, name_at(&slot->name, n));
        if (was && tr_name_find_component(type, was->name.text) == slot) {
            return was;
        }
    }
    return NULL;
}

void tr_merge_object(TrValueMerge *merge, const TrObject *old, const char *old_baseline, TrObject *object,
                     const char *baseline) {
    const TrClass *was = tr_class_of(old), *type = object->tr_class;
    TrOldValue before = {NULL, (const char *)old, old_baseline};
    TrNewValue after = {NULL, (char *)object, baseline};
    size_t noted = merge->played->count;
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            const TrField *field = &owner->fields[i];
            if (tr_class_field_is_saved(owner, field)) {
                merge_field(merge, before, old_field(was, type, owner, field), after, field);
            }
        }
    }
    if (tr_merge_collider(old, object, baseline)) {
        merge->changed = true;
        merge->played->count = noted;
    }
    if (type->options) {
        tr_merge_value(merge, was ? old_part(before, was->options, was->options_offset) : (TrOldValue){0},
                       new_part(after, type->options, type->options_offset));
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i], *earlier = old_slot(was, type, slot);
        TrOldValue part = earlier ? old_part(before, NULL, earlier->offset) : (TrOldValue){0};
        tr_merge_object(merge, (const void *)part.value, part.baseline, (void *)(after.value + slot->offset),
                        baseline + slot->offset);
    }
}
