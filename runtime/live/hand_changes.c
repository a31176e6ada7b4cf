#include "live/hand_changes.h"

#include "live/serials.h"
#include "object/path.h"
#include "object/value.h"
#include "state/names.h"
#include "state/save/identical.h"
#include "systems/view/view.h"

#include <troupe/actor.h>

// An actor's tags, which are no field, are kept as a list of their numbers.
static const TrType TAGS = {
    .kind = TR_KIND_LIST, .flags = TR_TYPE_OWNS, .size = sizeof(TrAnyList), .element = &tr_type_TrTag};

// With no type, there is no such value.
static TrPathTarget locate(TrEngine *engine, TrObject *object, uint64_t serial, const char *path) {
    TrPathTarget target = {0};
    TrString text = {0};
    if (!serial) {
        tr_string_format(&text, "%.*s", (int)strcspn(path, ".["), path);
        const TrField *field = tr_name_find_field(&tr_type_TrCamera, tr_str(text));
        target.type = field ? field->type : NULL;
        target.value = (char *)&tr_view_of(engine)->state.camera + (field ? field->offset : 0);
    } else if (tr_cast(TrActor, object) && strcmp(path, "tags") == 0) {
        target = (TrPathTarget){.type = &TAGS, .value = object};
    } else if (!object || !tr_path_find(object, path, &target, &text)) {
        target.type = NULL;
    }
    tr_string_free(&text);
    return target;
}

static TrPathTarget locate_again(TrEngine *engine, const TrHandChange *change) {
    return locate(engine, change->serial ? tr_find_by_serial(engine, change->serial) : NULL, change->serial,
                  change->path);
}

static void *copy_of(TrPathTarget target) {
    void *copy = tr_alloc_zeroed(1, target.type->size);
    if (target.type != &TAGS) {
        tr_value_unshare(target.type, memcpy(copy, target.value, target.type->size));
        tr_value_entrust(target.type, copy, NULL);
        return copy;
    }
    const TrActor *actor = target.value;
    TR_ARRAY(TrTag) tags = {0};
    for (TrTag tag = 1; (uint32_t)tag <= actor->engine->game->tag_count; tag++) {
        if (tr_actor_has_tag(actor, tag)) {
            TR_PUSH(tags, tag);
        }
    }
    tr_list_write(copy, (TrAnyList){(char *)tags.items, tags.count, tags.capacity, NULL});
    return copy;
}

static void free_copy(const TrType *type, void *copy) {
    tr_value_free(type, copy);
    free(copy);
}

static void drop(TrHandChanges *changes, size_t at) {
    TrHandChange *change = &changes->items.items[at];
    free_copy(change->type, change->value);
    free(change->path);
    memmove(change, change + 1, (--changes->items.count - at) * sizeof *change);
}

static void refresh(TrObject *object) {
    TrComponent *component = tr_cast(TrComponent, object);
    tr_actor_refresh_(component ? component->actor : tr_cast(TrActor, object));
}

void tr_hand_changes_note(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path) {
    refresh(object);
    uint64_t serial = object ? tr_handle_serial(object->tr_handle) : 0;
    for (size_t i = changes->items.count; i-- > 0;) {
        if (changes->items.items[i].serial == serial && strcmp(changes->items.items[i].path, path) == 0) {
            drop(changes, i);
        }
    }
    // A handle means nothing in another moment.
    TrPathTarget target = locate(engine, object, serial, path);
    if (target.type && target.type->kind != TR_KIND_REF && target.type->kind != TR_KIND_TIMER &&
        !(target.type->flags & TR_TYPE_HAS_REFS)) {
        TR_PUSH(changes->items,
                (TrHandChange){++changes->last_number, serial, tr_duplicate_text(path), target.type, copy_of(target)});
    }
}

static void set_tags(TrActor *actor, TrAnyList tags) {
    size_t next = 0;
    for (TrTag tag = 1; (uint32_t)tag <= actor->engine->game->tag_count; tag++) {
        bool present = next < tags.count && ((const TrTag *)(void *)tags.items)[next] == tag;
        tr_actor_set_tag_(actor, tag, present);
        next += present;
    }
}

void tr_hand_changes_apply(const TrHandChanges *changes, TrEngine *engine, uint64_t after) {
    for (size_t i = 0; i < changes->items.count; i++) {
        const TrHandChange *change = &changes->items.items[i];
        TrObject *object = change->number > after && change->serial ? tr_find_by_serial(engine, change->serial) : NULL;
        TrPathTarget target = locate(engine, object, change->serial, change->path);
        if (change->number <= after || target.type != change->type) {
            continue;
        }
        if (target.type == &TAGS) {
            set_tags(target.value, tr_list_read(change->value));
        } else {
            tr_value_assign_(target.type, target.value, change->value);
        }
        refresh(object);
    }
}

void tr_hand_changes_forget(TrHandChanges *changes, uint64_t last) {
    while (changes->items.count && changes->items.items[0].number <= last) {
        drop(changes, 0);
    }
}

// False if it cannot be carried.
static bool carry(TrHandChange *change, TrPathTarget old, TrPathTarget new) {
    if (old.type != change->type || !new.type) {
        return false;
    }
    void *present = copy_of(old);
    bool still_stands = tr_values_are_identical(old.type, present, change->value);
    free_copy(old.type, present);
    if (still_stands) {
        free_copy(change->type, change->value);
        change->type = new.type;
        change->value = copy_of(new);
        return true;
    }
    bool is_plain = new.type->kind <= TR_KIND_COLOR || new.type == &tr_type_TrTransform;
    return is_plain && old.type == new.type &&tr_values_are_identical(old.type, old.value, new.value);
}

void tr_hand_changes_change_game(TrHandChanges *changes, TrEngine *earlier, TrEngine *engine) {
    for (size_t i = changes->items.count; i-- > 0;) {
        TrHandChange *change = &changes->items.items[i];
        if (!carry(change, locate_again(earlier, change), locate_again(engine, change))) {
            drop(changes, i);
        }
    }
}

void tr_hand_changes_free(TrHandChanges *changes) {
    tr_hand_changes_forget(changes, UINT64_MAX);
    free(changes->items.items);
}
