#include "world/actor_plan.h"

#include "base/bits.h"
#include "base/memory.h"

// An actor that ticks starts on a cache line, and these offsets rely on the first one ending here.
_Static_assert(sizeof(void *) != 8 || offsetof(TrActor, transform) == TR_CACHE_LINE, "an actor's head fills one line");

typedef struct HotLines {
    uint32_t *offsets;
    uint32_t count;
} HotLines;

static void add_lines(HotLines *lines, uint32_t start, uint32_t end) {
    for (uint32_t at = start - start % TR_CACHE_LINE; at < end && lines->count < TR_HOT_LINES; at += TR_CACHE_LINE) {
        bool known = false;
        for (uint32_t i = 0; i < lines->count; i++) {
            known = known || lines->offsets[i] == at;
        }
        if (!known) {
            lines->offsets[lines->count++] = at;
        }
    }
}

// Every plan starts with the transform's line, so the tick loop fetches that without asking.
static HotLines start_lines(TrActorPlan *plan) {
    HotLines lines = {plan->hot, 0};
    add_lines(&lines, offsetof(TrActor, transform), offsetof(TrActor, tr_irregular) + 1);
    return lines;
}

// The fields that the class and its ancestors add to `root`, which are what its own tick is there to change.
static void add_fields(HotLines *lines, const TrClass *type, const TrClass *root, uint32_t base) {
    for (uint32_t depth = type->depth; depth > root->depth; depth--) {
        const TrClass *ancestor = type->ancestors[depth];
        for (uint32_t i = 0; i < ancestor->field_count; i++) {
            const TrField *field = &ancestor->fields[i];
            add_lines(lines, base + field->offset, base + field->offset + (field->type->size ? field->type->size : 1));
        }
    }
}

// In a crowd too large for the caches, each line fetched in vain costs as much as a whole tick.
static void find_hot_lines(TrActorPlan *plan, const TrClass *type) {
    HotLines lines = start_lines(plan);
    for (uint32_t i = 0; i < type->component_count; i++) {
        uint32_t enabled = type->components[i].offset + offsetof(TrComponent, enabled);
        if (type->components[i].type->vtable->tick) {
            add_lines(&lines, enabled, enabled + 1);
        }
    }
    if (type->vtable->tick) {
        add_fields(&lines, type, tr_class(TrActor), 0);
    }
    for (uint32_t i = 0; i < type->component_count; i++) {
        if (type->components[i].type->vtable->tick) {
            add_fields(&lines, type->components[i].type, tr_class(TrComponent), type->components[i].offset);
        }
    }
    plan->wide = lines.count > 2;
    while (lines.count < TR_HOT_LINES) {
        plan->hot[lines.count++] = plan->hot[0];
    }
}

static void survey(TrActorPlan *plan, const TrSystems *systems, const TrClass *type) {
    plan->late |= type->vtable->late_tick != NULL;
    plan->begins |= type->vtable->begin_play || type->listener_count;
    plan->ends |= type->vtable->end_play || type->vtable->release_transients || type->vtable->restored;
    plan->systems |= tr_systems_caring_for(systems, type);
    for (uint32_t i = 0; i < type->component_count; i++) {
        survey(plan, systems, type->components[i].type);
    }
}

static void plan_module(TrActorPlan *plans, const TrSystems *systems, const TrModule *module) {
    for (uint32_t i = 0; i < module->class_count; i++) {
        const TrClass *type = module->classes[i];
        if (type->root == TR_ROOT_ACTOR) {
            TrActorPlan *plan = &plans[type->index];
            plan->tick = type->tick_tree;
            find_hot_lines(plan, type);
            survey(plan, systems, type);
            plan->tied = plan->systems || type->flags & TR_CLASS_FIXED || tr_class_is(type, tr_class(TrPawn));
        } else if (type->root == TR_ROOT_COMPONENT) {
            plans[type->index].systems = tr_systems_caring_for(systems, type);
        }
    }
}

TrActorPlan *tr_actor_plans_create(const TrGame *game, const TrSystems *systems, size_t class_count) {
    TrActorPlan *plans = tr_alloc_zeroed(class_count, sizeof *plans);
    plan_module(plans, systems, &tr_framework_);
    plan_module(plans, systems, &game->module);
    TrActorPlan *composed = &plans[TR_COMPOSED_PLAN];
    HotLines lines = start_lines(composed);
    add_lines(&lines, 0, TR_HOT_LINES * TR_CACHE_LINE);
    composed->wide = composed->ends = true;
    return plans;
}
