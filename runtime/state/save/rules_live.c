// Holds the running game to the rules, before it is saved.
#include "state/save/rules.h"

#include "world/component.h"

typedef struct Audit {
    const TrEngine *engine;
    TrSerials serials;
    size_t memory;
    TrString *cause;
    TrString fault; // room for a system's
    bool failed;
} Audit;

static void hold(Audit *audit, const char *subject, const char *fault) {
    if (fault && !audit->failed) {
        tr_string_format(audit->cause, "it could not be loaded again, because of %s: %s", subject, fault);
        audit->failed = true;
    }
}

static void audit_object(Audit *audit, const TrObject *object) {
    const TrStore *store = &audit->engine->store;
    TR_PUSH(audit->serials, tr_handle_serial(object->tr_handle));
    if (!tr_rules_hold_for(audit->engine, object, (TrSlots){store->slots.items, store->slots.count}, &audit->fault)) {
        hold(audit, object->tr_class->name.text, tr_str(audit->fault));
    }
}

static void audit_block(Audit *audit, const TrObject *object) {
    audit_object(audit, object);
    audit->memory += object->tr_class->size;
}

static void audit_actors(Audit *audit, const TrWorld *world) {
    uint64_t earlier = 0;
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        const TrActor *actor = world->actors.rows.items[row];
        if (!actor) {
            continue;
        }
        hold(audit, actor->tr_class->name.text, tr_rule_id(actor, earlier, world->state.last_id));
        earlier = actor->id;
        audit_block(audit, tr_as(TrObject, actor));
        for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
            audit_object(audit, tr_as(TrObject, tr_schema_component(actor, i)));
        }
        for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
            audit_block(audit, tr_as(TrObject, actor->tr_attached->items[i].component));
            audit->memory += sizeof(TrAttachment);
        }
    }
}

static void audit_match(Audit *audit, const TrWorld *world) {
    TrRuleRoom room;
    audit_block(audit, tr_as(TrObject, world->mode));
    audit_block(audit, tr_as(TrObject, world->game_state));
    hold(audit, "the game state", tr_rule_match(world->mode));
    hold(audit, "the controllers", tr_rule_players(&world->controllers, &room));
    for (size_t i = 0; i < world->controllers.count; i++) {
        const TrController *controller = world->controllers.items[i];
        audit_block(audit, tr_as(TrObject, controller));
        audit_block(audit, tr_as(TrObject, controller->player_state));
        if (controller->pawn) {
            hold(audit, controller->tr_class->name.text, tr_rule_possession(controller, controller->pawn));
        }
    }
}

static void audit_tables(Audit *audit, const TrWorld *world) {
    for (size_t i = 0; i < world->timers.entries.count; i++) {
        const TrTimerEntry *timer = &world->timers.entries.items[i];
        if (tr_timer_is_saved(world, timer)) {
            hold(audit, "a timer", tr_rule_timer(timer));
            audit->memory += timer->arguments ? timer->method->arguments->size : 0;
        }
    }
    for (uint32_t number = TR_KERNEL_PARTS; number < tr_state_part_count(world->engine); number++) {
        TrStatePart part = tr_state_part_gathered(world->engine, number);
        if (part.system->check && !part.system->check(part.value, &audit->fault)) {
            hold(audit, part.name, tr_str(audit->fault));
        }
    }
    if (world->request.options) {
        audit->memory += world->engine->game->levels[world->request.level - 1].mode->options->size;
    }
}

bool tr_rules_hold(const TrEngine *engine, size_t *memory, TrString *cause) {
    Audit audit = {.engine = engine, .cause = cause};
    TrRuleRoom room;
    hold(&audit, "the engine", tr_rule_counts(&engine->state));
    hold(&audit, "the world", tr_rule_world(&engine->world.state));
    audit_block(&audit, tr_as(TrObject, engine->instance));
    audit_match(&audit, &engine->world);
    audit_actors(&audit, &engine->world);
    audit_tables(&audit, &engine->world);
    hold(&audit, "the serial numbers", tr_rule_serials(&audit.serials, &room));
    free(audit.serials.items);
    tr_string_free(&audit.fault);
    *memory = audit.memory;
    return !audit.failed;
}
