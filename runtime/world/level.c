#include "world/level.h"

#include "base/random.h"
#include "object/value.h"
#include "world/level_actors.h"
#include "world/object.h"
#include "world/teardown.h"

static const TrLevelInfo *info_of(const TrWorld *world, TrLevel level) {
    return &world->engine->game->levels[level - 1];
}

static void free_request(TrWorld *world, TrLevelRequest *request) {
    if (request->options) {
        const TrType *type = info_of(world, request->level)->mode->options;
        tr_value_free(type, request->options);
        tr_pool_give(&world->engine->store.pool, request->options, type->size);
    }
    *request = (TrLevelRequest){0};
}

void tr_level_drop_request(TrWorld *world) {
    free_request(world, &world->request);
}

static bool is_level(const TrWorld *world, TrLevel level) {
    return level >= 1 && (uint32_t)level <= world->engine->game->level_count;
}

const void *tr_level_usual_options(const TrLevelInfo *level) {
    return level->options ? level->options : (const char *)level->mode->defaults + level->mode->options_offset;
}

const void *tr_level_options_(const TrWorld *world, TrLevel level, const TrClass *mode) {
    bool fits = world && is_level(world, level) && tr_class_is(info_of(world, level)->mode, mode);
    return fits ? tr_level_usual_options(info_of(world, level)) : (const char *)mode->defaults + mode->options_offset;
}

void tr_world_open_as_(TrWorld *world, TrLevel level, const TrClass *mode, const void *options) {
    if (!tr_world_is_open(world)) {
        return;
    }
    if (!is_level(world, level)) {
        tr_fail(world, "cannot open level %d: the game has no such level", (int)level);
        return;
    }
    const TrLevelInfo *info = info_of(world, level);
    if (mode && !tr_class_is(info->mode, mode)) {
        tr_fail(world, "cannot open level '%s' with the options of %s: its mode is %s", info->name.text,
                mode->name.text, info->mode->name.text);
        return;
    }
    TrLevelRequest request = {level, NULL, ++world->engine->requests_made};
    if (options) {
        const TrType *type = info->mode->options;
        request.options = tr_pool_take(&world->engine->store.pool, type->size);
        memcpy(request.options, tr_level_usual_options(info), type->size);
        memcpy(request.options, options, mode ? mode->options->size : type->size); // a subclass's come after these
        tr_value_unshare(type, request.options);
    }
    free_request(world, &world->request);
    world->request = request;
}

void tr_world_open_with_(TrWorld *world, TrLevel level, const void *options) {
    tr_world_open_as_(world, level, NULL, options);
}

void tr_world_open(TrWorld *world, TrLevel level) {
    tr_world_open_with_(world, level, NULL);
}

void tr_level_begin_closing(TrWorld *world) {
    TrEngine *engine = world->engine;
    world->status = TR_WORLD_CLOSING;
    if (world->state.announced) {
        TR_CALL(engine, TrGameInstanceVTable, engine->instance, world_closing, engine->instance, world);
    }
}

void tr_level_close(TrWorld *world) {
    if (world->status != TR_WORLD_ABSENT) {
        tr_level_begin_closing(world);
        tr_level_finish_closing(world);
    }
}

void tr_level_finish_closing(TrWorld *world) {
    TrEngine *engine = world->engine;
    world->status = TR_WORLD_CLOSING;
    free_request(world, &world->request);
    TR_TELL_SYSTEMS(engine, level_closing, engine);
    tr_timers_drop_all(world);
    tr_teardown_all(world);
    if (world->state.announced) {
        TR_ANNOUNCE(engine, TrWorldClosedEvent, .level = world->state.level);
    }
    world->status = TR_WORLD_ABSENT;
    world->state.level = 0;
    engine->instance->world = NULL;
}

static void start_afresh(TrWorld *world, TrLevel level) {
    TrEngine *engine = world->engine;
    world->status = TR_WORLD_OPEN;
    world->earlier_ids += world->state.last_id;
    tr_value_assign_(&tr_type_TrWorldState, &world->state, tr_type_TrWorldState.defaults);
    world->state.level = level;
    // A level that is played twice gets other numbers the second time.
    uint64_t seed = engine->state.seed;
    seed = tr_random_next(&seed) + engine->state.levels_opened++;
    world->state.random = tr_random_next(&seed);
    engine->instance->world = world;
}

static void build_mode(TrWorld *world, const TrLevelInfo *level, const void *options) {
    TrEngine *engine = world->engine;
    const TrClass *type = level->mode;
    TrObject *mode = tr_object_new(engine, type);
    if (options) {
        tr_value_assign_(type->options, (char *)mode + type->options_offset, options);
    }
    tr_object_construct(engine, mode, world);
    tr_level_write_values(engine, level, level->mode_values, mode, NULL);
    world->mode = (TrGameMode *)mode;
    tr_events_listen(engine, mode);

    const TrClass *state_class = world->mode->game_state_class;
    if (tr_class_is_buildable(engine, state_class, tr_class(TrGameState), "build the game state")) {
        world->mode->state = world->game_state = (TrGameState *)tr_object_new(engine, state_class);
        world->game_state->phase = world->mode->phase;
        tr_object_construct(engine, tr_as(TrObject, world->game_state), world);
    }
}

// Gives false at the first step that fails. An error from earlier in the frame is not the level's fault.
static bool open_level(TrWorld *world, TrLevelRequest request) {
    TrEngine *engine = world->engine;
    const TrLevelInfo *level = info_of(world, request.level);
    const uint64_t failures = engine->failure.count;
    TR_TELL_SYSTEMS(engine, level_opening, engine, level);
    if (level->load) {
        TrCaller caller = tr_call_enter(engine, NULL, "load");
        level->load(engine);
        tr_call_leave(engine, caller);
    }
    if (engine->failure.count != failures) {
        return false;
    }
    start_afresh(world, request.level);
    build_mode(world, level, request.options ? request.options : level->options);
    if (engine->failure.count != failures) {
        return false;
    }
    tr_level_actors_play(world, level);
    if (engine->failure.count != failures) {
        return false;
    }
    tr_object_begin(engine, tr_as(TrObject, world->mode));
    if (engine->failure.count == failures) {
        tr_peers_seat_players(world);
    }
    if (engine->failure.count != failures) {
        return false;
    }
    world->state.announced = true;
    TR_ANNOUNCE(engine, TrWorldOpenedEvent, .level = request.level);
    TR_CALL(engine, TrGameInstanceVTable, engine->instance, world_opened, engine->instance, world);
    return engine->failure.count == failures;
}

void tr_level_travel(TrWorld *world) {
    TrLevelRequest request = world->request;
    world->request = (TrLevelRequest){0};
    if (world->status == TR_WORLD_OPEN) {
        world->status = TR_WORLD_CLOSING;
    }
    TR_ANNOUNCE(world->engine, TrWorldOpeningEvent, .from = world->state.level, .to = request.level);
    tr_level_close(world);
    if (!open_level(world, request)) {
        tr_level_close(world);
        TR_TELL_SYSTEMS(world->engine, level_opening, world->engine, NULL);
    }
    free_request(world, &request);
}
