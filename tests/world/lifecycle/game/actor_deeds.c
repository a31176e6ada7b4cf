// What the chaos game does to actors and components.
#include "turn.h"

enum { MAX_COMPONENTS = 5 };

static bool is_crowded(const Turn *turn) {
    const ChaosMode *mode = turn_mode(turn);
    return mode && tr_count(tr_world_actors(turn->world)) >= (size_t)mode->options.crowd;
}

static const TrClass *pick_actor_class(const Turn *turn) {
    const TrClass *classes[] = {tr_class(Prop), tr_class(Crate), tr_class(Walker)};
    return classes[roll(turn, COUNT_OF(classes))];
}

static void keep(const Turn *turn, TrActor *actor) {
    int32_t slot = roll(turn, COUNT_OF(turn->instance->keepsakes));
    turn->instance->keepsakes[slot] = tr_ref(TrActor, actor);
}

static void configure(TrActor *actor, void *engine) {
    actor->transform.position = pick_place(actor->world);
    take_turn(engine, (ChaosCall){.site = SITE_CONFIGURE, .self = OBJECT(actor)});
}

void do_spawn(const Turn *turn) {
    if (is_crowded(turn)) {
        return;
    }
    const TrClass *type = pick_actor_class(turn);
    ChaosDeed deed = {.op = OP_SPAWN, .tag = pick_tag(turn)};
    begin_deed(turn, &deed);
    TrActor *actor = tr_world_spawn_class(turn->world, type, .tags = tr_tags(deed.tag), .configure = configure,
                                          .user = turn->engine);
    deed.target = OBJECT(actor);
    end_deed(turn, &deed);
    keep(turn, actor);
}

// Spawns in two steps with other deeds between them, and sometimes abandons the actor after the first.
void do_create(const Turn *turn) {
    if (is_crowded(turn)) {
        return;
    }
    const TrClass *type = pick_actor_class(turn);
    ChaosDeed create = {.op = OP_CREATE};
    begin_deed(turn, &create);
    TrActor *actor = tr_world_create_class(turn->world, type);
    create.target = OBJECT(actor);
    configure(actor, turn->engine);
    end_deed(turn, &create);
    if (chance(turn, 10)) {
        return;
    }
    ChaosDeed spawn = {.op = OP_SPAWN_CREATED, .target = OBJECT(actor)};
    begin_deed(turn, &spawn);
    tr_actor_spawn(actor);
    end_deed(turn, &spawn);
    keep(turn, actor);
}

void do_destroy(const Turn *turn) {
    TrActor *actor = pick_actor(turn);
    if (!actor) {
        return;
    }
    ChaosDeed deed = {.op = OP_DESTROY, .target = OBJECT(actor)};
    begin_deed(turn, &deed);
    tr_actor_destroy(actor);
    end_deed(turn, &deed);
}

void do_attach(const Turn *turn) {
    TrActor *actor = pick_actor(turn);
    if (!actor || tr_count(tr_actor_components_of(actor, Part)) >= MAX_COMPONENTS) {
        return;
    }
    const TrClass *type = chance(turn, 50) ? tr_class(Part) : tr_class(Gear);
    TrComponent *component = tr_component_create_class(actor, type);
    if (chance(turn, 5)) {
        return; // left for the runtime to release
    }
    ChaosDeed deed = {.op = OP_ATTACH, .target = OBJECT(actor), .other = OBJECT(component)};
    begin_deed(turn, &deed);
    tr_actor_attach(actor, component);
    end_deed(turn, &deed);
}

void do_detach(const Turn *turn) {
    TrComponent *component = pick_component(turn);
    if (!component) {
        return;
    }
    TrActor *actor = component->actor && chance(turn, 90) ? component->actor : pick_actor(turn);
    if (!actor) {
        return;
    }
    ChaosDeed deed = {.op = OP_DETACH, .target = OBJECT(actor), .other = OBJECT(component)};
    begin_deed(turn, &deed);
    tr_actor_detach(actor, component);
    end_deed(turn, &deed);
}

void do_tag(const Turn *turn) {
    TrActor *actor = pick_actor(turn);
    if (!actor) {
        return;
    }
    ChaosDeed deed = {.op = OP_TAG, .target = OBJECT(actor), .tag = pick_tag(turn)};
    deed.flag = chance(turn, 50);
    begin_deed(turn, &deed);
    if (deed.flag) {
        tr_actor_add_tag(actor, deed.tag);
    } else {
        tr_actor_remove_tag(actor, deed.tag);
    }
    end_deed(turn, &deed);
}

void do_move(const Turn *turn) {
    TrActor *actor = pick_actor(turn);
    if (!actor) {
        return;
    }
    ChaosDeed deed = {.op = OP_MOVE, .target = OBJECT(actor)};
    begin_deed(turn, &deed);
    actor->transform.position = pick_place(turn->world);
    end_deed(turn, &deed);
}

void do_answer(const Turn *turn) {
    Part *part = tr_cast(Part, pick_component(turn));
    if (!part) {
        return;
    }
    ChaosDeed deed = {.op = OP_ANSWER, .target = OBJECT(part)};
    TrChannel channel = chance(turn, 50) ? CHANNEL_GEAR : CHANNEL_DEFAULT;
    begin_deed(turn, &deed);
    tr_collider_set_response(part, channel, (TrResponse)roll(turn, 3));
    end_deed(turn, &deed);
}

// Changes the fields that decide who ticks and collides.
void do_toggle(const Turn *turn) {
    ChaosDeed deed = {.op = OP_TOGGLE, .target = pick_ticker(turn)};
    TrActor *actor = tr_cast(TrActor, deed.target);
    TrComponent *component = tr_cast(TrComponent, deed.target);
    TrController *controller = tr_cast(TrController, deed.target);
    if (!actor && !component && !controller) {
        return;
    }
    begin_deed(turn, &deed);
    if (actor) {
        actor->tick_enabled = chance(turn, 75);
        actor->tick_when_paused = chance(turn, 50);
    } else if (component) {
        component->enabled = chance(turn, 60);
    } else {
        controller->tick_when_paused = chance(turn, 50);
    }
    end_deed(turn, &deed);
}
