// What a player can do. An order gives the reason why it was refused, or "".
#include "siege.h"

#include <math.h>

static const float WISP_SPEED = 10;

static const char *build(Siege *siege, Plot *plot, const Plan *plan) {
    TrWorld *world = siege->world;
    vec3s at = plot->transform.position, hearth = tr_world_find(world, Hearth)->transform.position;
    bool afloat = tr_cast(Ferry, plot) != NULL;
    if (siege->gold < plan->cost) {
        return "Not enough gold";
    }
    TR_EACH(TrActor, walker, tr_world_by_tag(world, afloat ? 0 : TAG_NEEDS_WAY)) {
        if (glms_vec3_distance(walker->transform.position, at) < 1.5f) {
            return "An enemy is in the way";
        }
        if (!tr_nav_reaches(world, tr_walker(Enemy), walker->transform.position, hearth,
                            .obstacle = tr_box(tr_vec3(1.9f, 3, 1.9f)), .obstacle_at = at)) {
            return "That would wall them in";
        }
    }
    Tower *tower = tr_cast(Tower, tr_world_spawn_class(world, plan->tower, .transform.position = at));
    tower->price = plan->cost;
    if (afloat) {
        tower->solid.enabled = false;
        tr_actor_set_parent(tower, plot);
    }
    plot->tower = tr_ref(Tower, tower);
    siege->gold -= plan->cost;
    return "";
}

static const char *upgrade(Siege *siege, Tower *tower) {
    if (tower->rank == TOP_RANK || siege->gold < tower->price * tower->rank) {
        return tower->rank == TOP_RANK ? "It is at its best" : "Not enough gold";
    }
    siege->gold -= tower->price * tower->rank++;
    tower->damage *= 1.9f;
    tower->range += 0.6f;
    tower->shaft.offset.scale.y += 0.35f;
    tower->head.offset.position.y += 0.45f;
    return "";
}

static const char *sell(Siege *siege, Tower *tower) {
    if (!tower) {
        return "Nothing to sell";
    }
    siege->gold += tower->price * tower->rank * 3 / 4;
    tr_actor_destroy(tower);
    return "";
}

void builder_begin_play_impl(Builder *self) {
    self->pointer = tr_input_pointer(self->input);
}

// Two at one machine have one mouse.
static bool has_pointer(const Builder *self) {
    return self->player_state->index == 0 || tr_engine_networked(self->engine);
}

// Flies the wisp, by the controls or to the pointer, and gives the plot that it marks.
static Plot *steer(Builder *self, Wisp *wisp, float dt) {
    vec3s *at = &wisp->transform.position;
    vec2s move = tr_input_vector(self->input, ACTION_MOVE), pointer = tr_input_pointer(self->input);
    if (has_pointer(self) && !glms_vec2_eqv(pointer, self->pointer)) {
        TrRay ray = tr_camera_ray(tr_world_camera(self->world), pointer);
        *at = glms_vec3_muladds(ray.direction, ray.origin.y / fmaxf(-ray.direction.y, 0.1f), ray.origin);
        self->pointer = pointer;
    }
    *at = tr_vec3(glm_clamp(at->x + move.x * WISP_SPEED * dt, -14, 14), 0,
                  glm_clamp(at->z - move.y * WISP_SPEED * dt, -8, 8));
    Plot *nearest = tr_world_find(self->world, Plot);
    TR_EACH(Plot, plot, tr_world_of_type(self->world, Plot)) {
        if (glms_vec3_distance2(plot->transform.position, *at) <
            glms_vec3_distance2(nearest->transform.position, *at)) {
            nearest = plot;
        }
    }
    wisp->marker.offset.position = glms_vec3_sub(nearest->transform.position, *at);
    wisp->marker.material.color = color_of(self);
    wisp->glow.light.color = wisp->motes.color = wisp->marker.material.color;
    return nearest;
}

void builder_tick_impl(Builder *self, float dt) {
    Siege *siege = siege_of(self->world);
    Plot *plot = steer(self, tr_cast(Wisp, self->pawn), dt);
    Tower *tower = tr_get(Tower, self->world, plot->tower);
    // Only a plot that is already marked can be clicked, so a finger's first tap chooses and its second builds.
    bool marked = plot == tr_get(Plot, self->world, self->plot);
    bool clicked = marked && has_pointer(self) && tr_input_mouse_button_pressed(self->input, TR_MOUSE_LEFT);
    self->plot = tr_ref(Plot, plot);
    if (!marked) {
        tr_string_set(&self->refusal, "");
    }
    bool selling = tr_input_pressed(self->input, ACTION_SELL);
    if (selling || clicked || tr_input_pressed(self->input, ACTION_BUILD)) {
        const char *refusal = selling ? sell(siege, tower)
                              : tower ? upgrade(siege, tower)
                                      : build(siege, plot, &siege->plans.items[self->plan]);
        tr_string_set(&self->refusal, refusal);
        tr_cue_play(self->world, *refusal ? CUE_REFUSED : CUE_BUILT);
        throw_sparks(self->world, plot->transform.position, tr_rgb(*refusal ? 0x801010 : 0xffe2a8));
    }
    if (tr_input_pressed(self->input, ACTION_SWAP)) {
        self->plan = (self->plan + 1) % (int)siege->plans.count;
        tr_cue_play(self->world, CUE_TICK, .seat = tr_input_seat(self->input));
    }
    if (tr_input_pressed(self->input, ACTION_CALL) && tr_world_timer_active(self->world, siege->respite)) {
        siege->gold += (int)tr_world_timer_remaining(self->world, siege->respite) / 2;
        tr_world_clear_timer(self->world, siege->respite);
        siege_begin_wave(siege);
    }
}
