// The shape of the dump: which objects it holds, and where.
#include "state/dump_value.h"
#include "systems/storage/prediction.h"
#include "systems/view/view.h"

#include <troupe/dump.h>
#include <troupe/troupe.h>

#include <errno.h>

static void dump_object(TrDump *dump, const char *key, const TrObject *object);

static void dump_value(TrDump *dump, const char *key, const TrType *type, const void *value) {
    TrVisitor visitor = tr_dump_visitor(dump);
    tr_walk_value(&visitor, &(const TrField){.name.text = key, .type = type}, type, value);
}

static void dump_tags(TrDump *dump, const TrActor *actor) {
    tr_json_begin_array(&dump->json, "tags", TR_JSON_FLAT);
    for (TrTag tag = 1; (uint32_t)tag <= dump->game->tag_count; tag++) {
        if (tr_actor_has_tag(actor, tag)) {
            tr_json_text(&dump->json, NULL, tr_game_tag_name(dump->game, tag));
        }
    }
    tr_json_end_array(&dump->json);
}

static void dump_components(TrDump *dump, const TrActor *actor) {
    const TrClass *type = tr_class_of(actor);
    for (uint32_t i = 0; i < type->component_count; i++) {
        const TrObject *component = (const TrObject *)((const char *)actor + type->components[i].offset);
        dump_object(dump, type->components[i].name.text, component->alive ? component : NULL);
    }
    // No game can declare a name that starts with tr_.
    tr_json_begin_array(&dump->json, tr_walk_game_declares(type, "attached") ? "tr_attached" : "attached",
                        TR_JSON_LINES);
    TR_EACH(TrComponent, component, tr_actor_components_of(actor, TrComponent)) {
        if (!tr_dump_slot_of(component)) {
            dump_object(dump, NULL, tr_as(TrObject, component));
        }
    }
    tr_json_end_array(&dump->json);
}

static void dump_object(TrDump *dump, const char *key, const TrObject *object) {
    if (!object) {
        tr_json_null(&dump->json, key);
        return;
    }
    const TrActor *actor = tr_cast(TrActor, object);
    TrVisitor visitor = tr_dump_visitor(dump);
    visitor.skipped |= tr_engine_is_shared(tr_world_engine(dump->world)) ? TR_FIELD_LOCAL : 0;
    tr_json_begin_object(&dump->json, key, TR_JSON_LINES);
    tr_json_text(&dump->json, "type", tr_class_name(tr_class_of(object)));
    if (actor) {
        dump_tags(dump, actor);
    }
    tr_walk_fields(&visitor, object);
    if (actor) {
        dump_components(dump, actor);
    }
    tr_json_end_object(&dump->json);
}

static void dump_lists(TrDump *dump) {
    tr_json_begin_array(&dump->json, "players", TR_JSON_LINES);
    TR_EACH(TrPlayerState, player, tr_game_state_player_states(tr_world_state(dump->world))) {
        dump_object(dump, NULL, tr_as(TrObject, player));
    }
    tr_json_end_array(&dump->json);

    tr_json_begin_array(&dump->json, "actors", TR_JSON_LINES);
    TR_EACH(TrActor, actor, tr_world_actors(dump->world)) {
        dump_object(dump, NULL, tr_as(TrObject, actor));
    }
    tr_json_end_array(&dump->json);

    tr_json_begin_array(&dump->json, "controllers", TR_JSON_LINES);
    TR_EACH(TrController, controller, tr_world_controllers(dump->world)) {
        dump_object(dump, NULL, tr_as(TrObject, controller));
    }
    tr_json_end_array(&dump->json);
}

bool tr_world_dump(TrWorld *world, FILE *file) {
    if (!world || !file) {
        errno = EINVAL;
        return false;
    }
    TrDump dump = {.json.file = file, .world = world, .game = tr_engine_game(tr_world_engine(world))};
    const TrGameState *state = tr_world_state(world);
    TrPhase phase = state ? state->phase : TR_PHASE_WAITING;

    tr_json_begin_object(&dump.json, NULL, TR_JSON_LINES);
    tr_json_text(&dump.json, "level", tr_game_level_name(dump.game, tr_world_level(world)));
    tr_json_unsigned(&dump.json, "frame", tr_world_frame(world));
    dump_value(&dump, "phase", &tr_type_TrPhase, &phase);
    tr_json_double(&dump.json, "time", tr_world_time(world));
    tr_json_bool(&dump.json, "paused", tr_world_paused(world));
    dump_lists(&dump);
    dump_object(&dump, "mode", tr_as(TrObject, tr_world_mode(world)));
    dump_object(&dump, "state", tr_as(TrObject, state));
    dump_object(&dump, "instance", tr_as(TrObject, tr_world_instance(world)));
    dump_value(&dump, "camera", &tr_type_TrCamera, &tr_view_of(world->engine)->state.camera);
    tr_json_end_object(&dump.json);
    return tr_json_finish(&dump.json);
}
