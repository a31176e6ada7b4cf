#include "live/hand_changes.h"

#include "live/paths.h"
#include "live/serials.h"
#include "object/value.h"
#include "state/names.h"
#include "state/save/identical.h"
#include "systems/parents/parents.h"

#include <troupe/actor.h>

// An actor's tags, which are no field, are kept as a list of their numbers.
static const TrType TAGS = {
    .kind = TR_KIND_LIST, .flags = TR_TYPE_OWNS, .size = sizeof(TrAnyList), .element = &tr_type_TrTag};

// With no type, there is no such value.
static TrPathTarget locate(TrEngine *engine, TrObject *object, const char *path) {
    bool is_tags = tr_cast(TrActor, object) && strcmp(path, TR_TAGS_PATH) == 0;
    return is_tags ? (TrPathTarget){.type = &TAGS, .value = object} : tr_value_at(engine, object, path);
}

// `object` is the last that was found, which saves a search for each of its changes.
static TrPathTarget locate_again(TrEngine *engine, const TrHandChange *change, TrObject **object) {
    if (tr_serial_of(*object) != change->serial) {
        *object = change->serial ? tr_find_by_serial(engine, change->serial) : NULL;
    }
    return tr_class_of(*object) == change->owner ? locate(engine, *object, change->path) : (TrPathTarget){0};
}

static void *duplicate(const TrType *type, const void *value) {
    void *copy = memcpy(tr_alloc(type->size), value, type->size);
    tr_value_unshare(type, copy);
    tr_value_entrust(type, copy, NULL);
    return copy;
}

static void *copy_of(TrPathTarget target) {
    if (target.type != &TAGS) {
        return duplicate(target.type, target.value);
    }
    void *copy = tr_alloc_zeroed(1, target.type->size);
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
    if (copy) {
        tr_value_free(type, copy);
        free(copy);
    }
}

static bool holds(TrPathTarget target, const void *copy) {
    void *present = copy_of(target);
    bool is_identical = copy && tr_values_are_identical(target.type, present, copy);
    free_copy(target.type, present);
    return is_identical;
}

static TrHandChange pull(TrHandChanges *changes, size_t at) {
    TrHandChange *items = changes->items.items, change = items[at];
    memmove(items + at, items + at + 1, (--changes->items.count - at) * sizeof change);
    return change;
}

static void drop(TrHandChanges *changes, size_t at) {
    TrHandChange change = pull(changes, at);
    free_copy(change.type, change.value);
    free_copy(change.type, change.original);
    free(change.path);
}

bool tr_hand_changes_have_touched(const TrHandChanges *changes, uint64_t serial) {
    bool found = false;
    for (size_t i = 0; !found && i < changes->touched.count; i++) {
        found = changes->touched.items[i] == serial;
    }
    return found;
}

static void touch(TrHandChanges *changes, const TrObject *object) {
    if (!tr_hand_changes_have_touched(changes, tr_serial_of(object))) {
        TR_PUSH(changes->touched, tr_serial_of(object));
    }
}

static bool is_of(const TrHandChange *change, const TrObject *object, const char *path) {
    return change->serial == tr_serial_of(object) && strcmp(change->path, path) == 0;
}

// Counts from 1; 0 if there is none.
static size_t newest_of(const TrHandChanges *changes, const TrObject *object, const char *path) {
    size_t number = changes->items.count;
    while (number && !is_of(&changes->items.items[number - 1], object, path)) {
        number--;
    }
    return number;
}

// A handle means nothing in another moment.
static bool can_be_kept(const TrType *type) {
    return type && type->kind != TR_KIND_REF && type->kind != TR_KIND_TIMER && !(type->flags & TR_TYPE_HAS_REFS);
}

void tr_hand_changes_expect(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path) {
    TrPathTarget target = locate(engine, object, path);
    size_t newest = newest_of(changes, object, path);
    if (can_be_kept(target.type) && !(newest && holds(target, changes->items.items[newest - 1].value))) {
        uint64_t number = ++changes->last_number;
        TR_PUSH(changes->items,
                (TrHandChange){number, tr_serial_of(object), tr_class_of(object), tr_duplicate_text(path), target.type,
                               copy_of(target), copy_of(target), number});
    }
}

void tr_hand_changes_note(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path) {
    tr_actor_refresh_(tr_actor_behind(object));
    touch(changes, object);
    touch(changes, tr_actor_behind(object) ? tr_as(TrObject, tr_actor_behind(object)) : object);
    TrPathTarget target = locate(engine, object, path);
    size_t newest = newest_of(changes, object, path), first = 0;
    if (!newest || !target.type) {
        return;
    }
    // A return to where some change began takes back those since.
    while (first + 1 < newest && !(is_of(&changes->items.items[first], object, path) &&
                                   holds(target, changes->items.items[first].original))) {
        first++;
    }
    while ((newest = newest_of(changes, object, path)) > first + 1) {
        drop(changes, newest - 1);
    }
    TrHandChange change = pull(changes, first);
    free_copy(change.type, change.value);
    change.value = copy_of(target);
    change.number = ++changes->last_number;
    TR_PUSH(changes->items, change);
}

static void set_tags(TrActor *actor, TrAnyList tags) {
    size_t next = 0;
    for (TrTag tag = 1; (uint32_t)tag <= actor->engine->game->tag_count; tag++) {
        bool present = next < tags.count && ((const TrTag *)(void *)tags.items)[next] == tag;
        tr_actor_set_tag_(actor, tag, present);
        next += present;
    }
}

static bool is_taken_back(const TrHandChange *change) {
    return change->original && tr_values_are_identical(change->type, change->value, change->original);
}

// Of the objects with serial numbers from `first` up to `end`.
static void apply(const TrHandChanges *changes, TrEngine *engine, uint64_t after, uint64_t first, uint64_t end) {
    TrObject *object = NULL;
    bool any = false;
    for (size_t i = 0; i < changes->items.count; i++) {
        const TrHandChange *change = &changes->items.items[i];
        if (change->number <= after || (change->since > after && is_taken_back(change)) || change->serial < first ||
            change->serial >= end) {
            continue;
        }
        TrPathTarget target = locate_again(engine, change, &object);
        if (target.type != change->type) {
            continue;
        }
        if (target.type == &TAGS) {
            set_tags(target.value, tr_list_read(change->value));
        } else {
            tr_value_assign_(target.type, target.value, change->value);
        }
        tr_actor_refresh_(tr_actor_behind(object));
        any = true;
    }
    if (any) {
        tr_parents_follow(&engine->world);
    }
}

void tr_hand_changes_apply(const TrHandChanges *changes, TrEngine *engine, uint64_t after) {
    apply(changes, engine, after, 0, UINT64_MAX);
}

void tr_hand_changes_apply_to_newborn(const TrHandChanges *changes, TrEngine *engine, uint64_t first_serial) {
    apply(changes, engine, 0, first_serial, engine->state.next_serial);
}

void tr_hand_changes_forget(TrHandChanges *changes, uint64_t last, uint64_t next_serial) {
    for (size_t i = changes->items.count; i-- > 0;) {
        if (changes->items.items[i].number <= last && changes->items.items[i].serial < next_serial) {
            drop(changes, i);
        }
    }
}

void tr_hand_changes_forget_unborn(TrHandChanges *changes, const TrEngine *engine) {
    for (size_t i = changes->items.count; i-- > 0;) {
        if (changes->items.items[i].serial >= engine->state.next_serial) {
            drop(changes, i);
        }
    }
}

// For a value that no object has now. A plain type outlasts its build, and a name is found again.
static bool carry_alone(TrHandChange *change, const TrGame *old_game, TrEngine *engine) {
    TrKind kind = change->type->kind;
    if (kind != TR_KIND_ENUM && (kind < TR_KIND_TAG || kind > TR_KIND_LEVEL)) {
        return kind <= TR_KIND_COLOR || change->type == &tr_type_TrTransform;
    }
    const TrType *type = tr_value_at(engine, change->owner ? change->owner->defaults : NULL, change->path).type;
    int32_t *number = change->value;
    if (type && type->kind == kind && (*number || kind == TR_KIND_ENUM)) {
        *number = tr_name_find(engine->game, type, tr_name_of(old_game, change->type, *number));
    }
    change->type = type && type->kind == kind ? type : change->type;
    return type == change->type && *number >= 0;
}

// False if it cannot be carried.
static bool carry(TrHandChange *change, TrEngine *earlier, TrEngine *engine) {
    TrObject *was = NULL, *object = NULL;
    TrPathTarget old = locate_again(earlier, change, &was);
    TrBuiltinName room;
    change->owner = change->owner ? tr_name_find_class(engine->game, tr_name_of_class(change->owner, &room)) : NULL;
    if (change->serial && !change->owner) {
        return false;
    }
    TrPathTarget new = locate_again(engine, change, &object);
    if (old.type != change->type || !new.type) {
        return !old.type && carry_alone(change, earlier->game, engine);
    }
    if (holds(old, change->value)) {
        free_copy(change->type, change->value);
        change->type = new.type;
        change->value = copy_of(new);
        return true;
    }
    return old.type == new.type &&carry_alone(change, earlier->game, engine) &&
           tr_values_are_identical(old.type, old.value, new.value);
}

void tr_hand_changes_change_game(TrHandChanges *changes, TrEngine *earlier, TrEngine *engine) {
    for (size_t i = changes->items.count; i-- > 0;) {
        TrHandChange *change = &changes->items.items[i];
        bool was_taken_back = is_taken_back(change);
        free_copy(change->type, change->original);
        change->original = NULL;
        if (!carry(change, earlier, engine)) {
            drop(changes, i);
        } else if (was_taken_back) {
            change->original = duplicate(change->type, change->value);
        }
    }
}

void tr_hand_changes_free(TrHandChanges *changes) {
    tr_hand_changes_forget(changes, UINT64_MAX, UINT64_MAX);
    free(changes->items.items);
    free(changes->touched.items);
}
