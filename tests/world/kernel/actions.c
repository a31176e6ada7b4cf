// What tests do to the world, directly or from a hook.
#include "probe.h"

TrWorld *world_of(const Probe *p) {
    return tr_engine_world(p->engine);
}

Rules *mode_of(const Probe *p) {
    return tr_cast(Rules, tr_world_mode(world_of(p)));
}

static TrString *label_field(const TrObject *object) {
    Thing *thing = tr_cast(Thing, object);
    Body *body = tr_cast(Body, object);
    Part *part = tr_cast(Part, object);
    TrController *controller = tr_cast(TrController, object);
    TrPlayerState *player = controller ? controller->player_state : tr_cast(TrPlayerState, object);
    return thing ? &thing->label : body ? &body->label : part ? &part->label : player ? &player->name : NULL;
}

const char *label_of(const void *object) {
    if (!object) {
        return "none";
    }
    const TrString *label = label_field(object);
    return label ? tr_str(*label) : tr_class_name(tr_class_of((const TrObject *)object));
}

void *spawn_labelled(Probe *p, const TrClass *type, const char *label) {
    TrActor *actor = tr_world_create_class(world_of(p), type);
    tr_string_set(label_field(tr_as(TrObject, actor)), label);
    tr_actor_spawn(actor);
    return actor;
}

Part *attach_part(void *actor, const char *label) {
    Part *part = tr_component_create(actor, Part);
    tr_string_set(&part->label, label);
    tr_actor_attach(actor, part);
    return part;
}

Human *add_human(Probe *p, const char *name) {
    return tr_cast(Human, tr_game_mode_add_player(mode_of(p), .name = name, .no_pawn = true));
}

Bot *add_bot(Probe *p, const char *name) {
    return tr_game_mode_add_bot(mode_of(p), Bot, .name = name, .no_pawn = true);
}

void do_destroy(Probe *p, void *actor) {
    tr_actor_destroy(actor);
}

void do_detach(Probe *p, void *component) {
    tr_actor_detach(((TrComponent *)component)->actor, component);
}

void do_attach_extra(Probe *p, void *actor) {
    p->kept = attach_part(actor, "extra");
}

void do_spawn(Probe *p, void *label) {
    p->kept = spawn(p, Thing, label);
}

void do_fail(Probe *p, void *object) {
    p->failure_wanted = true;
    tr_fail((TrObject *)object, "%s gave up", label_of(object));
}

void do_mark(Probe *p, void *word) {
    record(p, NULL, "%s", (const char *)word);
}

void do_ping(Probe *p, void *unused) {
    tr_emit(world_of(p), Ping);
}

void do_open_other(Probe *p, void *unused) {
    level_other_open(world_of(p));
}

void do_pause(Probe *p, void *unused) {
    tr_world_set_paused(world_of(p), true);
}

void do_quit(Probe *p, void *unused) {
    tr_engine_quit(p->engine);
}
