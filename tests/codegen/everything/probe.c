// Reads the generated data and calls the generated functions, with no engine behind them.
#include "everything.gen.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static char calls[64];

static void note(const char *call) {
    strncat(calls, call, sizeof calls - strlen(calls) - 1);
}

void session_initialize_impl(Session *self) {
    session_tick(self);
}

void session_tick_impl(Session *self) {
    (void)self;
}

void level_title_load(TrEngine *engine) {
    (void)engine;
}

void motor_tick_impl(Motor *self, float dt) {
    self->power += dt;
}

void ship_construct_impl(Ship *self) {
    (void)self;
    note("ship ");
}

void scout_construct_impl(Scout *self) {
    (void)self;
    note("scout ");
}

int32_t scout_fire_impl(Scout *self, float power) {
    return scout_fire_super(self, power) + self->engine;
}

const char *ship_describe_impl(Ship *self, Ship *other, vec3s at, int32_t number) {
    (void)self, (void)at, (void)number;
    return other ? "another" : "nobody";
}

TrTransform ship_aim_impl(Ship *self, vec3s at, vec3s from) {
    self->transform.position = glms_vec3_sub(at, from);
    return self->transform;
}

TrTransform scout_aim_impl(Scout *self, vec3s at, vec3s from) {
    return scout_aim_super(self, from, at);
}

void ship_rest_impl(Ship *self) {
    ship_rest_after(self, 1);
}

bool ship_reload_impl(Ship *self, int32_t seconds, TrController *who, const char *why, Effect owner,
                      TrList_TrString names, const TrClass *kind) {
    ship_reload_every(self, 0.5, seconds, who, why, owner, names, kind);
    return true;
}

bool scout_reload_impl(Scout *self, int32_t seconds, TrController *who, const char *why, Effect owner,
                       TrList_TrString names, const TrClass *kind) {
    tr_list_push(&self->bag.names, why);
    tr_list_push(&self->bag.tree.children, self->bag.tree);
    tr_list_pop(&self->bag.rows);
    return scout_reload_super(self, seconds, who, why, owner, names, kind);
}

void ship_on_ship_sunk(Ship *self, const ShipSunk *event) {
    tr_emit(self->world, Quiet);
    tr_emit(self->world, ShipSunk, .at = event->at, .bag.grid[1] = 2, .effect.kind = EFFECT_HEAL, .cause = "reef");
}

void scout_on_ship_sunk(Scout *self, const ShipSunk *event) {
    scout_on_ship_sunk_super(self, event);
}

void ship_on_match_phase(Ship *self, const TrMatchPhaseEvent *event) {
    (void)event;
    level_title_open(self->world);
    level_title_open(self->world, .round = 0, .name = "x", .level = LEVEL_2, .world.y = 1);
    level_big_hall_open(self->world, .round = 2);
    level_2_open(self->world);
}

static void check_values(const Bag *bag) {
    assert(bag->ten == 10 && bag->tiny == -128 && bag->least == INT64_MIN && bag->most == UINT64_MAX);
    assert(bag->third == 1.0F / 3 && bag->dust == 0 && bag->precise == 1e300);
    assert(glms_vec3_distance(glms_quat_rotatev(bag->turn, TR_FORWARD), TR_RIGHT) < 1e-6F);
    assert(bag->tint.a == 0 && bag->tag == TAG_ON && bag->channel == CHANNEL_WALL && bag->skin == ASSET_HULL);
    assert(bag->spawn == tr_class(Scout) && bag->class_list.count == 2 && !bag->class_list.items[1]);
    assert(!strcmp(tr_str(bag->names.items[0]), "no") && !strcmp(tr_str(bag->names.items[2]), "a?\?!b"));
    assert(bag->rows.items[2].items[0] == 3 && bag->grid[2] == 3 && bag->poses[1].scale.z == 1);
    assert(!strcmp(tr_str(bag->tree.children.items[0].label), "leaf"));
    assert(bag->lamp.lumens == 800 && bag->rank == RANK_1);
    assert(tr_type_Tree.flags == (TR_TYPE_OWNS | TR_TYPE_HAS_REFS) && tr_type_Light.flags == 0);
}

static void check_defaults(const Scout *scout) {
    assert(!strcmp(tr_str(scout->motto), "say \"hi\" ?\?/ 100%s \\ 船\n\x01"));
    assert(tr_string_length(scout->motto) == strlen(tr_str(scout->motto)));
    assert(scout->transform.scale.x == 2 && scout->transform.rotation.w == 1 && scout->engine == 4);
    assert(scout->body.geometry.box.size.z == 2 && scout->body.material.roughness == 0.25F);
    assert(scout->body.material.color.b == 1 && scout->motor.power == 2 && scout->spare.tr_order == 3);
    assert(scout->effect.kind == EFFECT_BURN && scout->effect.burn.seconds == 3 && scout->effect.heal.amount == 5);
    assert(tr_actor_component(scout, Motor) == (const Motor *)&scout->motor);
    assert(!tr_actor_component(scout, TrLightComponent));

    const FinalMode *mode = tr_class(FinalMode)->defaults;
    assert(mode->options.round == 9 && mode->options.lanes[1] == 6);
    assert(tr_as(ArenaMode, mode)->options.round == 9 && mode->pawn_class == tr_class(Scout));
    FinalMode copy = *mode;
    memset(&tr_as(ArenaMode, &copy)->options, 0, sizeof(ArenaModeOptions));
    assert(copy.options.round == 0 && copy.options.crowd == 3);
}

static void check_calls(Scout *scout) {
    scout->tr_class->vtable->construct(tr_as(TrObject, scout));
    assert(!strcmp(calls, "ship scout "));
    assert(ship_fire(scout, 1) == 4 && scout_fire(scout, 1) == 4 && ship_fire(NULL, 1) == 0);
    assert(!strcmp(ship_describe(scout, NULL, (vec3s){{1, 2, 3}}, 0), "nobody"));
    assert(ship_aim(scout, (vec3s){{1, 2, 3}}, (vec3s){{5, 5, 5}}).position.x == 4);

    TrCall call = {0};
    scout->spare.enabled = false;
    scout->tr_class->tick_tree(tr_as(TrActor, scout), 1, &call);
    assert(scout->motor.power == 3 && scout->spare.power == 1);
}

static Scout placed(const TrLevelInfo *level, size_t row) {
    const TrLevelActor *actor = &level->actors[row];
    Scout scout = *(const Scout *)actor->type->defaults;
    for (uint32_t i = 0; i < actor->value_count; i++) {
        const TrLevelValue *value = &level->values[actor->first_value + i];
        memcpy((char *)&scout + value->offset, value->value, value->type->size);
    }
    return scout;
}

static void check_level(const TrLevelInfo *level) {
    Scout flagship = placed(level, 0);
    assert(flagship.transform.position.z == -4 && flagship.transform.rotation.y == 1);
    assert(flagship.transform.scale.x == 2 && flagship.fleet.items[1].tr_handle == TR_LEVEL_REF_(0, 0));
    assert(flagship.target.tr_handle == TR_LEVEL_REF_(1, 0) && flagship.part.tr_handle == TR_LEVEL_REF_(1, 2));

    Scout wingman = placed(level, 1);
    assert(wingman.speed == 0 && wingman.engine == 9 && !tr_string_length(wingman.motto));
    assert(wingman.body.geometry.box.size.x == 9 && wingman.body.material.roughness == 0.25F);
    assert(wingman.effect.kind == EFFECT_HEAL && wingman.effect.burn.seconds == 2);
    assert(wingman.bag.names.count == 2 && wingman.bag.grid[0] == 0 && !wingman.bag.spawn && wingman.bag.ten == 10);
    assert(level->actors[1].tag_count == 2 && level->tags[level->actors[1].first_tag] == TAG_ON);
}

int main(void) {
    Scout scout = *(const Scout *)tr_class(Scout)->defaults;
    check_values(&scout.bag);
    check_defaults(&scout);
    check_calls(&scout);
    check_level(&everything_game.levels[LEVEL_TITLE - 1]);
    assert(!strcmp(everything_game.title, "Every \"thing\" ?\?/ 100%s {{ x }} \\ – 船\n"));
    assert(!strcmp(everything_game.tags[TAG_ENEMY - 1].was[0], "foe"));
    assert(everything_game.actions[ACTION_FIRE - 1].key_count == 2);
    return 0;
}
