// The order in which a level opens and closes.
#include "state.h"

enum { OPEN_ANNOUNCING, OPEN_ACTORS, OPEN_MODE, OPEN_EVENT };
enum { CLOSE_ANNOUNCED, CLOSE_ENDING };

bool before_travel(Model *model, Scope *scope) {
    if (is_closing(model)) {
        return false;
    }
    model->requested = (Travel){scope->deed->number, scope->deed->amount};
    return true;
}

static void adopt_level_actors(Model *model) {
    const uint32_t written_tags[] = {0, 1U << TAG_GREEN, 1U << TAG_BLUE, 0};
    REQUIRE(model, tr_count(tr_world_actors(model->world)) == (model->level == LEVEL_YARD ? 4 : 0));
    TR_EACH(TrActor, actor, tr_world_actors(model->world)) {
        Shadow *shadow = adopt_actor(model, actor);
        shadow->tags |= written_tags[model->ids];
        join_actor(model, shadow);
    }
    const Prop *first = tr_world_find(model->world, Prop);
    if (first) {
        const TrActor *neighbour = tr_get(TrActor, model->world, first->neighbour);
        REQUIRE(model, neighbour && neighbour->id == model->ids);
    }
}

static void open_world(Model *model) {
    model->world = tr_engine_world(model->engine);
    REQUIRE(model, model->world && model->destination.level);
    model->period = PERIOD_OPENING;
    model->milestone = OPEN_ANNOUNCING;
    model->level = model->destination.level;
    model->ids = 0;
    model->beats = 0;
    model->paused = false;
    model->phase = TR_PHASE_WAITING;
    model->tally->worlds++;

    ChaosMode *mode = tr_cast(ChaosMode, tr_world_mode(model->world));
    REQUIRE(model, tr_world_level(model->world) == model->level && mode->options.crowd == model->destination.crowd);
    model->destination = (Travel){0};
    model->mode = shadow_add(model, tr_as(TrObject, mode));
    model->state = shadow_add(model, tr_as(TrObject, mode->state));
    shadow_join(model, model->mode);
    shadow_join(model, model->state);
    roster_add(model, &model->listeners, model->mode);
    adopt_level_actors(model);
}

// Every actor spawned before `id` has come as far as the milestone asks.
static void require_ready_before(const Model *model, uint64_t id, bool born) {
    EACH(actor, model->actors) {
        if (actor->id < id && !model->opening_failed) {
            REQUIRE(model, actor->spawn_heard || !actor->alive);
            if (born) {
                require_born(model, actor);
            }
        }
    }
}

static void reach(Model *model, int milestone) {
    REQUIRE(model, model->milestone <= milestone);
    model->milestone = milestone;
}

static void expect_in_opening(Model *model, const ChaosCall *call) {
    switch (call->site) {
    case SITE_ACTOR_SPAWNED:
        reach(model, OPEN_ANNOUNCING);
        require_ready_before(model, shadow_of(model, call->other)->id, false);
        break;
    case SITE_ACTOR_BEGIN:
        reach(model, OPEN_ACTORS);
        require_ready_before(model, UINT64_MAX, false);
        require_ready_before(model, shadow_of(model, call->self)->id, true);
        break;
    case SITE_COMPONENT_BEGIN:
    case SITE_GAME_STATE_BEGIN:
        REQUIRE(model, model->milestone < OPEN_MODE);
        break;
    case SITE_MODE_BEGIN:
        reach(model, OPEN_MODE);
        require_ready_before(model, UINT64_MAX, true);
        break;
    case SITE_WORLD_OPENED:
        REQUIRE(model, model->milestone == OPEN_MODE && model->state->stage == STAGE_BEGUN);
        REQUIRE(model, call->number == model->level);
        reach(model, OPEN_EVENT);
        break;
    default:
        REQUIRE(model, call->site == SITE_INSTANCE_OPENED && model->milestone == OPEN_EVENT);
        model->milestone++;
    }
}

static const Shadow *next_to_close(const Model *model) {
    for (size_t i = model->controllers.count; i-- > 0;) {
        if (model->controllers.items[i]->stage == STAGE_BEGUN) {
            return model->controllers.items[i];
        }
    }
    for (size_t i = model->actors.count; i-- > 0;) {
        const Shadow *next = next_to_end(model->actors.items[i]);
        if (next) {
            return next;
        }
    }
    return model->mode->stage == STAGE_BEGUN ? model->mode : NULL;
}

void close_world(Model *model) {
    EACH(shadow, model->all) {
        if (shadow != model->instance) {
            REQUIRE(model, shadow->stage != STAGE_BEGUN);
            shadow->alive = false;
            shadow->left = true;
        }
    }
    model->period = PERIOD_NO_WORLD;
    model->world = NULL;
    model->mode = model->state = NULL;
    model->requested = (Travel){0};
    model->actors.count = model->controllers.count = 0;
}

static void expect_in_closing(Model *model, const ChaosCall *call) {
    switch (call->site) {
    case SITE_WORLD_CLOSING:
        REQUIRE(model, model->milestone == CLOSE_ANNOUNCED && call->number == model->level);
        model->milestone = CLOSE_ENDING;
        break;
    case SITE_END_EVENT:
        REQUIRE(model, model->milestone == CLOSE_ENDING);
        break;
    case SITE_PLAYER_STATE_END:
    case SITE_GAME_STATE_END:
        break; // at any point
    case SITE_WORLD_CLOSED:
        REQUIRE(model, call->number == model->level && !next_to_close(model));
        break;
    default:
        REQUIRE(model, model->milestone == CLOSE_ENDING || model->opening_failed);
        REQUIRE(model, call->site == SITE_CONTROLLER_END || call->site == SITE_ACTOR_END ||
                           call->site == SITE_COMPONENT_END || call->site == SITE_MODE_END);
        REQUIRE(model, shadow_of(model, call->self) == next_to_close(model) && !model->overlaps.count);
    }
}

static void start_closing(Model *model) {
    model->period = PERIOD_CLOSING;
    model->milestone = CLOSE_ANNOUNCED;
}

static void start_travel(Model *model, const ChaosCall *call) {
    finish_ticks(model);
    finish_teardown(model);
    REQUIRE(model, !model->travelled && call->number == model->requested.level);
    model->travelled = true;
    model->destination = model->requested;
    start_closing(model);
}

static bool is_closing_site(ChaosSite site) {
    return site == SITE_WORLD_CLOSING || site == SITE_WORLD_CLOSED || site == SITE_CONTROLLER_END ||
           site == SITE_PLAYER_STATE_END || site == SITE_COMPONENT_END || site == SITE_ACTOR_END ||
           site == SITE_GAME_STATE_END || site == SITE_MODE_END;
}

static void expect_without_world(Model *model, const ChaosCall *call) {
    if (call->site == SITE_INITIALIZE) {
        REQUIRE(model, !model->instance);
        model->instance = shadow_add(model, call->self);
        shadow_join(model, model->instance);
        roster_add(model, &model->listeners, model->instance);
    } else if (call->site == SITE_WORLD_OPENING) {
        REQUIRE(model, model->instance && !model->level && call->number == model->destination.level);
    } else if (call->site == SITE_SHUTDOWN) {
        REQUIRE(model, model->shutting_down && !model->shut_down);
        model->shut_down = true;
    } else {
        open_world(model);
        expect_in_opening(model, call);
    }
}

// Checks a callback that the runtime made of its own accord, outside any deed.
void expect_at_top(Model *model, const ChaosCall *call) {
    if ((model->period == PERIOD_OPENING && model->opening_failed && is_closing_site(call->site)) ||
        (model->period == PERIOD_PLAYING && model->shutting_down)) {
        start_closing(model);
    }
    if (model->period == PERIOD_NO_WORLD) {
        expect_without_world(model, call);
    } else if (model->period == PERIOD_OPENING) {
        expect_in_opening(model, call);
    } else if (is_closing(model)) {
        expect_in_closing(model, call);
    } else if (call->site == SITE_WORLD_OPENING) {
        start_travel(model, call);
    } else if (call->site != SITE_HOST) {
        expect_in_frame(model, call);
    }
}
