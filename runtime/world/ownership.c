#include "world/ownership.h"

#include "object/value.h"
#include "world/census.h"

#define ADVICE "copy with tr_string_set, tr_list_copy or tr_copy, never with ="

// The name of whatever lies at an address, such as Ship.cargo.label.
typedef struct Naming {
    uintptr_t address;
    const TrObject *object; // NULL if it is no object's field
    TrString name;
} Naming;

static bool lies_in(const Naming *naming, const void *start, size_t size) {
    return naming->address - (uintptr_t)start < size;
}

static void name_field(Naming *naming, const char *name, const TrType *type, const char *value) {
    if (!type || !lies_in(naming, value, type->size)) {
        return;
    }
    tr_string_format(&naming->name, "%s%s%s", tr_str(naming->name), *name ? "." : "", name);
    if (type->kind == TR_KIND_ARRAY) {
        size_t index = (naming->address - (uintptr_t)value) / type->element->size;
        tr_string_format(&naming->name, "%s[%zu]", tr_str(naming->name), index);
        name_field(naming, "", type->element, value + index * type->element->size);
    }
    for (uint32_t i = 0; (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) && i < type->count; i++) {
        name_field(naming, type->fields[i].name.text, type->fields[i].type, value + type->fields[i].offset);
    }
}

static void name_members(Naming *naming, const TrClass *type, const char *object) {
    for (uint32_t i = 0; i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i];
        if (lies_in(naming, object + slot->offset, slot->type->size)) {
            tr_string_format(&naming->name, "%s.%s", tr_str(naming->name), slot->name.text);
            name_members(naming, slot->type, object + slot->offset);
            return;
        }
    }
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        for (uint32_t i = 0; i < type->ancestors[depth]->field_count; i++) {
            const TrField *field = &type->ancestors[depth]->fields[i];
            name_field(naming, field->name.text, field->type, object + field->offset);
        }
    }
    name_field(naming, "options", type->options, object + type->options_offset);
}

static void name_object(void *context, TrObject *object) {
    Naming *naming = context;
    if (lies_in(naming, object, object->tr_class->size)) {
        naming->object = object;
        tr_string_set(&naming->name, object->tr_class->name.text);
        name_members(naming, object->tr_class, (const char *)object);
    }
}

// `other` is NULL if the original's place is not known.
static void report(TrEngine *engine, const void *field, const void *other) {
    if (engine->call.failed) {
        return; // only the first error is kept, and naming is slow
    }
    Naming first = {.address = (uintptr_t)field};
    Naming second = {.address = (uintptr_t)other};
    tr_census(engine, TR_TRAIT_ANY_OWNS, name_object, &first);
    tr_census(engine, TR_TRAIT_ANY_OWNS, name_object, &second);
    const Naming *known = first.object ? &first : &second;
    if (!known->object) {
        tr_fail(engine, "two strings or lists shared their memory: " ADVICE);
    } else if (first.object && second.object && field != other) {
        tr_fail(first.object, "%s shares its memory with %s: " ADVICE, tr_str(first.name), tr_str(second.name));
    } else {
        tr_fail(known->object, "%s shares memory with another string or list: " ADVICE, tr_str(known->name));
    }
    tr_string_free(&first.name);
    tr_string_free(&second.name);
}

// The walk's place: directly in an object or a timer, or among the items of a list.
typedef struct Walk {
    TrEngine *engine;
    const struct Walk *outer;
    const void *field; // the outermost list
    const void *items; // of the innermost, as they were found
} Walk;

static bool is_inside(const Walk *walk, const void *items) {
    return walk && (walk->items == items || is_inside(walk->outer, items));
}

typedef enum Claim { CLAIM_SOUND, CLAIM_SEEN, CLAIM_SHARED, CLAIM_LOST } Claim;

static Claim claim(const Walk *walk, void *holder, void *memory, void *mark) {
    TrKeeper *keeper = walk->engine->store.keeper;
    const void *field = walk->field ? walk->field : holder;
    // Items move with their list, so their addresses prove nothing.
    bool foreign = mark && mark != keeper && (tr_keeper_in(mark) || (!walk->field && mark != (char *)holder + 1));
    if (foreign || is_inside(walk, memory)) {
        report(walk->engine, field, NULL);
        return CLAIM_LOST;
    }
    const TrHolding *earlier = tr_keeper_enter(keeper, (TrHolding){memory, holder, field});
    if (!earlier) {
        return CLAIM_SOUND;
    }
    if (earlier->holder == holder) {
        return CLAIM_SEEN; // an object that is leaving the world is met twice
    }
    report(walk->engine, field, earlier->field);
    return CLAIM_SHARED;
}

static void check_string(const Walk *walk, TrString *string) {
    Claim found = string->tr_capacity ? claim(walk, string, (char *)string->tr_text, string->tr_keeper) : CLAIM_SOUND;
    if (found == CLAIM_SHARED) {
        tr_value_unshare(&tr_type_TrString, string);
    } else if (found == CLAIM_LOST) {
        *string = (TrString){0};
    }
    string->tr_keeper = walk->engine->store.keeper;
}

static void check_value(const TrType *type, void *value, void *context);

static void check_list(const Walk *walk, const TrType *type, void *value) {
    TrAnyList list = tr_list_read(value);
    Walk inner = {walk->engine, walk, walk->field ? walk->field : value, list.items};
    Claim found = list.capacity ? claim(walk, value, list.items, list.keeper) : CLAIM_SOUND;
    if (found == CLAIM_SHARED) {
        size_t size = type->element->size;
        list.items = memcpy(tr_realloc(NULL, list.capacity, size), list.items, list.count * size);
    } else if (found == CLAIM_LOST) {
        list = (TrAnyList){0};
    }
    list.keeper = walk->engine->store.keeper;
    tr_list_write(value, list);
    if (list.capacity && found != CLAIM_SEEN) {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, check_value, &inner);
    }
}

static void check_value(const TrType *type, void *value, void *context) {
    if (type->kind == TR_KIND_STRING) {
        check_string(context, value);
    } else if (type->kind == TR_KIND_LIST) {
        check_list(context, type, value);
    } else {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, check_value, context);
    }
}

static void check_object(void *context, TrObject *object) {
    const Walk *walk = context;
    const TrLayout *layout = &walk->engine->store.layouts[object->tr_class->index];
    for (size_t i = 0; i < layout->owned.count; i++) {
        check_value(layout->owned.items[i].type, (char *)object + layout->owned.items[i].offset, context);
    }
}

void tr_ownership_check(TrEngine *engine) {
    TrKeeper *keeper = engine->store.keeper;
    if (!keeper) {
        return;
    }
    for (size_t i = 0; i < keeper->retired.count; i++) {
        TrHolding *retired = &keeper->retired.items[i];
        const TrHolding *earlier = tr_keeper_enter(keeper, *retired);
        if (earlier) {
            retired->memory = NULL;
            report(engine, retired->field, earlier->field);
        }
    }
    Walk walk = {.engine = engine};
    for (size_t i = 0; i < engine->world.timers.entries.count; i++) {
        const TrTimerEntry *timer = &engine->world.timers.entries.items[i];
        if (timer->arguments) {
            check_value(timer->method->arguments, timer->arguments, &walk);
        }
    }
    tr_census(engine, TR_TRAIT_ANY_OWNS, check_object, &walk);
    tr_keeper_sweep(keeper);
}
