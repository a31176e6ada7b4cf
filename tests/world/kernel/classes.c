// The methods of the classes in schema/. Each logs that it ran.
#include "probe.h"

#define PROBE(object) ((Probe *)tr_engine_user((object)->engine))

static void began(Probe *p, void *self, const char *name) {
    p->playing++;
    record(p, self, "%s.begin_play", name);
}

static void ended(Probe *p, void *self, const char *name, TrEndPlayReason reason) {
    p->playing--;
    record(p, self, "%s.end_play(%s)", name, reason == TR_END_DESTROYED ? "destroyed" : "closed");
}

void thing_construct_impl(Thing *self) {
    tr_string_format(&self->lineage, "Thing(%d,%s)", self->number, self->world ? "world" : "no-world");
    record(PROBE(self), self, "construct");
}

void thing_begin_play_impl(Thing *self) {
    began(PROBE(self), self, label_of(self));
}

void thing_tick_impl(Thing *self, float dt) {
    self->dt = dt;
    record(PROBE(self), self, "%s.tick", label_of(self));
}

void thing_end_play_impl(Thing *self, TrEndPlayReason reason) {
    ended(PROBE(self), self, label_of(self), reason);
}

int32_t thing_worth_impl(Thing *self, int32_t bonus) {
    return self->number + bonus;
}

void thing_ring_impl(Thing *self, const char *word) {
    record(PROBE(self), self, "%s.ring(%s)", label_of(self), word);
}

void thing_greet_impl(Thing *self, Thing *who) {
    record(PROBE(self), self, "%s.greet(%s)", label_of(self), label_of(who));
}

void thing_deliver_impl(Thing *self, Cargo cargo) {
    const char *mark = cargo.marks.count ? tr_str(cargo.marks.items[0]) : "";
    record(PROBE(self), self, "%s.deliver(%s,%d,%s)", label_of(self), tr_str(cargo.title), cargo.amount, mark);
}

void listener_on_ping(Listener *self, const Ping *event) {
    record(PROBE(self), self, "%s.ping", label_of(self));
}

void listener_on_pong(Listener *self, const Pong *event) {
    record(PROBE(self), self, "%s.pong", label_of(self));
}

void echo_on_ping(Echo *self, const Ping *event) {
    record(PROBE(self), self, "%s.echo", label_of(self));
    echo_on_ping_super(self, event);
}

void cart_construct_impl(Cart *self) {
    tr_string_format(&self->lineage, "%s Cart", tr_str(self->lineage));
}

int32_t cart_worth_impl(Cart *self, int32_t bonus) {
    return cart_worth_super(self, bonus) + 10;
}

void wagon_construct_impl(Wagon *self) {
    tr_string_format(&self->lineage, "%s Wagon", tr_str(self->lineage));
}

int32_t wagon_worth_impl(Wagon *self, int32_t bonus) {
    return wagon_worth_super(self, bonus) + 100;
}

void wagon_ring_impl(Wagon *self, const char *word) {
    record(PROBE(self), self, "%s.ring_loudly(%s)", label_of(self), word);
}

typedef struct Path {
    char text[64];
} Path;

static Path path_of(const Part *part) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", label_of(part->actor), label_of(part));
    return path;
}

void part_construct_impl(Part *self) {
    self->constructs++;
}

void part_begin_play_impl(Part *self) {
    began(PROBE(self->actor), self, path_of(self).text);
}

void part_tick_impl(Part *self, float dt) {
    self->dt = dt;
    record(PROBE(self->actor), self, "%s.tick", path_of(self).text);
}

void part_end_play_impl(Part *self, TrEndPlayReason reason) {
    ended(PROBE(self->actor), self, path_of(self).text, reason);
}

void part_ring_impl(Part *self) {
    record(PROBE(self->actor), self, "%s.ring", path_of(self).text);
}

void aerial_on_ping(Aerial *self, const Ping *event) {
    record(PROBE(self->actor), self, "%s.ping", path_of(tr_as(Part, self)).text);
}

void body_begin_play_impl(Body *self) {
    began(PROBE(self), self, label_of(self));
}

void body_tick_impl(Body *self, float dt) {
    record(PROBE(self), self, "%s.tick", label_of(self));
}

void body_end_play_impl(Body *self, TrEndPlayReason reason) {
    ended(PROBE(self), self, label_of(self), reason);
}

void body_possessed_by_impl(Body *self, TrController *controller) {
    record(PROBE(self), self, "%s.possessed_by(%s)", label_of(self), label_of(controller));
}

void body_unpossessed_impl(Body *self) {
    record(PROBE(self), self, "%s.unpossessed", label_of(self));
}

void human_begin_play_impl(Human *self) {
    began(PROBE(self), self, label_of(self));
}

void human_tick_impl(Human *self, float dt) {
    self->dt = dt;
    record(PROBE(self), self, "%s.tick", label_of(self));
}

void human_end_play_impl(Human *self, TrEndPlayReason reason) {
    ended(PROBE(self), self, label_of(self), reason);
}

void human_ring_impl(Human *self) {
    record(PROBE(self), self, "%s.ring", label_of(self));
}

void bot_begin_play_impl(Bot *self) {
    began(PROBE(self), self, label_of(self));
}

void bot_tick_impl(Bot *self, float dt) {
    record(PROBE(self), self, "%s.tick", label_of(self));
}

void bot_end_play_impl(Bot *self, TrEndPlayReason reason) {
    ended(PROBE(self), self, label_of(self), reason);
}

void herald_construct_impl(Herald *self) {
    record(PROBE(self), self, "herald.construct");
}

void board_construct_impl(Board *self) {
    record(PROBE(self), self, "state.construct");
}

void rules_construct_impl(Rules *self) {
    record(PROBE(self), self, "mode.construct");
}

void rules_begin_play_impl(Rules *self) {
    began(PROBE(self), self, "mode");
}

void rules_tick_impl(Rules *self, float dt) {
    record(PROBE(self), self, "mode.tick");
}

void rules_end_play_impl(Rules *self, TrEndPlayReason reason) {
    ended(PROBE(self), self, "mode", reason);
}

TrTransform rules_spawn_point_impl(Rules *self, TrController *controller) {
    record(PROBE(self), controller, "mode.spawn_point(%s)", label_of(controller));
    TrTransform at = rules_spawn_point_super(self, controller);
    at.position.x = 10 + (float)controller->player_state->index;
    return at;
}

void rules_pawn_died_impl(Rules *self, TrController *controller, TrPawn *pawn) {
    record(PROBE(self), controller, "mode.pawn_died(%s,%s)", label_of(controller), label_of(pawn));
}

void rules_on_ping(Rules *self, const Ping *event) {
    record(PROBE(self), self, "mode.ping");
}

void session_construct_impl(Session *self) {
    record(PROBE(self), self, "instance.construct");
}

void session_initialize_impl(Session *self) {
    record(PROBE(self), self, "instance.initialize");
}

void session_world_opened_impl(Session *self, TrWorld *world) {
    record(PROBE(self), self, "instance.world_opened(%s)", tr_game_level_name(&probe_game, tr_world_level(world)));
}

void session_world_closing_impl(Session *self, TrWorld *world) {
    record(PROBE(self), self, "instance.world_closing(%s)", tr_game_level_name(&probe_game, tr_world_level(world)));
}

void session_shutdown_impl(Session *self) {
    record(PROBE(self), self, "instance.shutdown");
}

void session_on_ping(Session *self, const Ping *event) {
    record(PROBE(self), self, "instance.ping");
}

void session_on_world_opening(Session *self, const TrWorldOpeningEvent *event) {
    self->openings++;
}

void level_pair_load(TrEngine *engine) {
    record(tr_engine_user(engine), NULL, "load");
}
