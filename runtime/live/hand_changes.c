#include "live/hand_changes.h"

#include "live/paths.h"
#include "live/serials.h"
#include "live/spelling.h"
#include "state/names.h"
#include "systems/parents/parents.h"

#include <troupe/actor.h>

// An actor's tags are no field.
static const TrType TAGS = {.kind = TR_KIND_LIST};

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

static char *spell(TrEngine *engine, TrPathTarget target) {
    return target.type == &TAGS ? tr_spell_tags(target.value) : tr_spell(engine, target.type, target.value);
}

static bool are_same(const char *text, const char *other) {
    return text && other && strcmp(text, other) == 0;
}

static TrHandChange pull(TrHandChanges *changes, size_t at) {
    TrHandChange *items = changes->items.items, change = items[at];
    memmove(items + at, items + at + 1, (--changes->items.count - at) * sizeof change);
    return change;
}

static void drop(TrHandChanges *changes, size_t at) {
    TrHandChange change = pull(changes, at);
    free(change.value);
    free(change.original);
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
    char *text = can_be_kept(target.type) ? spell(engine, target) : NULL;
    if (text && !(newest && are_same(text, changes->items.items[newest - 1].value))) {
        uint64_t number = ++changes->last_number;
        TR_PUSH(changes->items,
                (TrHandChange){number, tr_serial_of(object), tr_class_of(object), tr_duplicate_text(path),
                               target.type->kind, tr_duplicate_text(text), tr_duplicate_text(text), number});
    }
    free(text);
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
    char *text = spell(engine, target);
    // A return to where some change began takes back those since.
    while (first + 1 < newest && !(is_of(&changes->items.items[first], object, path) &&
                                   are_same(text, changes->items.items[first].original))) {
        first++;
    }
    while ((newest = newest_of(changes, object, path)) > first + 1) {
        drop(changes, newest - 1);
    }
    TrHandChange change = pull(changes, first);
    free(change.value);
    change.value = text;
    change.number = ++changes->last_number;
    TR_PUSH(changes->items, change);
}

static bool is_taken_back(const TrHandChange *change) {
    return are_same(change->value, change->original);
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
        if (!can_be_kept(target.type) || target.type->kind != change->kind) {
            continue;
        }
        if (target.type == &TAGS) {
            tr_unspell_tags(change->value, target.value);
        } else {
            tr_unspell(engine, change->value, target.type, target.value);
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
    if (!old.type || !new.type) {
        return !old.type; // no object has it now, and its text will do for the one that comes
    }
    char *before = spell(earlier, old), *after = spell(engine, new);
    bool is_held = are_same(before, change->value), is_carried = is_held || are_same(before, after);
    if (is_held) {
        free(change->value);
        change->value = tr_duplicate_text(after);
        change->kind = new.type->kind;
    }
    free(before);
    free(after);
    return is_carried;
}

void tr_hand_changes_change_game(TrHandChanges *changes, TrEngine *earlier, TrEngine *engine) {
    for (size_t i = changes->items.count; i-- > 0;) {
        TrHandChange *change = &changes->items.items[i];
        bool was_taken_back = is_taken_back(change);
        free(change->original);
        change->original = NULL;
        if (!carry(change, earlier, engine)) {
            drop(changes, i);
        } else if (was_taken_back) {
            change->original = tr_duplicate_text(change->value);
        }
    }
}

void tr_hand_changes_free(TrHandChanges *changes) {
    tr_hand_changes_forget(changes, UINT64_MAX, UINT64_MAX);
    free(changes->items.items);
    free(changes->touched.items);
}
