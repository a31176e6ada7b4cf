#include "systems/particles/emitter.h"

#include "systems/particles/runs.h"
#include "world/actor.h"
#include "world/component.h"

void tr_emitters_advance(TrWorld *world, float dt) {
    const TrBitset *emitting = tr_system_actors(world, &tr_particles_system);
    for (uint32_t row = 0; emitting->count && tr_bitset_gather(emitting, row, &row, 1); row++) {
        TR_EACH_STORED_COMPONENT(component, world->actors.rows.items[row]) {
            if (component->alive && component->tr_class->builtin_component == tr_component_index_TrEmitterComponent) {
                tr_emitter_step((TrEmitterComponent *)component, dt);
            }
        }
    }
}

void tr_emitter_component_tick_impl(TrEmitterComponent *self, float dt) {
    (void)dt;
    if (!self->destroy_when_done) {
        return;
    }
    TR_EACH(TrEmitterComponent, emitter, tr_actor_components_of(self->actor, TrEmitterComponent)) {
        if (emitter->enabled && !tr_emitter_is_done(emitter)) {
            return;
        }
    }
    tr_actor_destroy(self->actor);
}

// All that the renderer reads.
static void copy_particles(TrEmitterComponent *to, const TrEmitterComponent *from) {
    to->layer = from->layer;
    to->opacity = from->opacity;
    to->carries = from->carries;
    to->life = from->life;
    to->life_variation = from->life_variation;
    to->shape = from->shape;
    to->direction = from->direction;
    to->spread = from->spread;
    to->speed = from->speed;
    to->speed_variation = from->speed_variation;
    to->gravity = from->gravity;
    to->drag = from->drag;
    to->spin = from->spin;
    to->size = from->size;
    to->size_variation = from->size_variation;
    to->color = from->color;
    to->texture = from->texture;
    to->additive = from->additive;
    to->receive_fog = from->receive_fog;
    tr_list_copy(&to->size_over_life, &from->size_over_life);
    tr_list_copy(&to->color_over_life, &from->color_over_life);
    tr_list_copy(&to->tr_runs, &from->tr_runs);
}

static void leave_particles(TrWorld *world, TrComponent *component) {
    TrEmitterComponent *self = tr_cast(TrEmitterComponent, component);
    if (!self || !self->lingers || !self->enabled || !self->visible || self->tr_flags & TR_FLAG_DETACHED ||
        !tr_world_admits(world, "spawning", tr_class(TrActor))) {
        return;
    }
    tr_emitter_step(self, 0); // the trail reaches to where it ended
    if (self->tr_runs.count) {
        TrActor *keeper = tr_world_create(world, TrActor);
        TrEmitterComponent *heir = tr_component_create(keeper, TrEmitterComponent);
        keeper->transform = tr_component_world_transform(self);
        copy_particles(heir, self);
        tr_emitter_clear(self);
        heir->emitting = false;
        heir->destroy_when_done = true;
        tr_actor_attach(keeper, heir);
        tr_actor_spawn(keeper);
    }
}

static void component_ending(TrWorld *world, TrActor *actor, TrComponent *component) {
    if (component) {
        leave_particles(world, component);
        return;
    }
    TrComponentWalk walk = {0};
    while ((component = tr_next_component(actor, &walk)) != NULL) {
        leave_particles(world, component);
    }
}

static bool check_component(const TrComponent *component, TrSlots slots, TrString *fault) {
    (void)slots;
    const TrEmitterComponent *self = (const TrEmitterComponent *)component;
    bool sound = self->tr_runs.count <= TR_MAX_PARTICLE_RUNS;
    for (size_t i = 0; sound && i < self->tr_runs.count; i++) {
        sound = self->tr_runs.items[i].count >= 1 && self->tr_runs.items[i].count <= TR_MAX_PARTICLES;
    }
    if (!sound) {
        tr_string_format(fault, "it may have %d runs, each of 1 to %d particles", TR_MAX_PARTICLE_RUNS,
                         TR_MAX_PARTICLES);
    }
    return sound;
}

const TrSystem tr_particles_system = {
    .name = "particles",
    .size = 1, // all that it knows is in its components
    .component = tr_class(TrEmitterComponent),
    .component_ending = component_ending,
    .check_component = check_component,
};
