// Builds every object of a save with its defaults, and gives each its handle. Stages, flags and the pointers between
// objects follow from the shape of the file, so no file can make them contradict each other.
#include "state/save/load.h"

#include "state/names.h"
#include "world/component.h"
#include "world/object.h"

static const char *class_name(TrLoader *loader, const TrPlace *place, const json_t *json) {
    return tr_text_or_empty_(json_string_value(tr_load_member(loader, json, TR_AT(place, "class"), JSON_STRING)));
}

// NULL, with a note, if the game can no longer build one.
static const TrClass *read_class(TrLoader *loader, const TrPlace *place, const json_t *json, const TrClass *base,
                                 const char *outcome) {
    const char *name = class_name(loader, place, json);
    const TrClass *type = tr_name_find_class(loader->game, name);
    if (tr_class_is(type, base) && !(type->flags & TR_CLASS_ABSTRACT)) {
        return type;
    }
    tr_load_note(loader, TR_AT(NULL, name), "the game has no such %s to build; %s", base->name.text, outcome);
    return NULL;
}

// For an object whose class the schema decides.
static const TrClass *impose_class(TrLoader *loader, const TrPlace *place, const json_t *json, const TrClass *type) {
    const char *name = class_name(loader, place, json);
    if (tr_name_find_class(loader->game, name) != type) {
        tr_load_note(loader, place, "it was a %.80s and is now a %s, with the fields that both have", name,
                     type->name.text);
    }
    return type;
}

// `base` is the serial number of the actor, for a schema component; otherwise 0.
static void enter(TrLoader *loader, const TrPlace *place, json_t *json, TrObject *object, uint64_t base) {
    uint64_t limit = loader->counts->next_serial;
    const json_t *own = json_object_get(json, "serial");
    uint64_t serial = own || !base ? tr_load_serial(loader, TR_AT(place, "serial"), own, limit)
                                   : base + tr_load_serial(loader, TR_AT(place, "serial"),
                                                           json_object_get(json, "serial_offset"), limit - base);
    object->tr_stage = tr_load_flag(loader, json, TR_AT(place, "begun")) ? TR_STAGE_BEGUN : TR_STAGE_NEW;
    TR_PUSH(loader->objects, (TrLoadedObject){serial, object, json, 0});
}

static TrObject *build(TrLoader *loader, const TrPlace *place, json_t *json, const TrClass *type) {
    if (!type || !tr_load_spend(loader, 1, type->size)) {
        return NULL;
    }
    uint64_t next_serial = loader->engine->state.next_serial;
    TrObject *object = tr_object_new(loader->engine, type);
    loader->engine->state.next_serial = next_serial;
    object->tr_flags |= TR_FLAG_PART_HAS_SLOT; // a load gives out slots by itself
    TR_PUSH(loader->built, object);
    if (loader->options.scope != TR_SAVE_INSTANCE) {
        enter(loader, place, json, object, 0);
    } else {
        TR_PUSH(loader->objects, (TrLoadedObject){0, object, json, 0});
    }
    return object;
}

static bool is_gone(TrLoader *loader, const TrPlace *place, const json_t *json) {
    return tr_load_flag(loader, json, TR_AT(place, "gone"));
}

static void enter_schema_components(TrLoader *loader, const TrPlace *place, json_t *saved, TrActor *actor) {
    const TrClass *type = actor->tr_class;
    const TrPlace *in_class = TR_AT(NULL, type->name.text);
    uint64_t serial = loader->objects.items[loader->objects.count - 1].serial;
    for (uint32_t i = 0; i < type->component_count; i++) {
        tr_schema_component(actor, i)->tr_handle = 0;
    }
    for (void *member = json_object_iter(saved); member; member = json_object_iter_next(saved, member)) {
        const char *name = json_object_iter_key(member);
        json_t *json = json_object_iter_value(member);
        const TrComponentSlot *slot = tr_name_find_component(type, name);
        TrObject *component = slot ? (TrObject *)((char *)actor + slot->offset) : NULL;
        if (!component || tr_load_is_superseded(saved, name, &slot->name)) {
            tr_load_note(loader, TR_AT(in_class, name), "there is no such component any more; it is dropped");
            continue;
        }
        component->tr_handle = tr_handle(1, 0); // until all are numbered
        enter(loader, TR_AT(place, name), json, component, serial);
        impose_class(loader, TR_AT(in_class, name), json, slot->type);
        if (is_gone(loader, TR_AT(place, name), json)) {
            component->alive = false;
            component->tr_stage = TR_STAGE_ENDED;
            component->tr_flags |= TR_FLAG_LEAVING | TR_FLAG_DETACHED;
            tr_actor_mark_recomposed(actor);
        }
    }
}

static void build_attached(TrLoader *loader, const TrPlace *place, const json_t *saved, TrActor *actor) {
    uint32_t count = (uint32_t)json_array_size(saved);
    if (!count || !tr_load_spend(loader, count, sizeof(TrAttachment))) {
        return;
    }
    TrAttachedList *list = tr_pool_take(&loader->engine->store.pool, tr_attached_list_size(count));
    *list = (TrAttachedList){.capacity = count, .last_order = actor->tr_class->component_count};
    actor->tr_attached = list;
    tr_actor_mark_recomposed(actor);
    for (size_t i = 0; i < count && !loader->failed; i++) {
        json_t *json = json_array_get(saved, i);
        const TrPlace *at = TR_AT_ITEM(place, i);
        tr_load_complete(loader, json);
        const TrClass *type = read_class(loader, at, json, tr_class(TrComponent), "each is dropped");
        TrComponent *component = is_gone(loader, at, json) ? NULL : (TrComponent *)build(loader, at, json, type);
        if (component) {
            loader->built.count--; // it is now its actor's to free
            list->items[list->count++] = (TrAttachment){.component = component};
            component->actor = actor;
            component->tr_order = ++list->last_order;
            component->tr_flags |= TR_FLAG_JOINED;
        }
    }
}

static void build_actor(TrLoader *loader, const TrPlace *place, json_t *json) {
    size_t first = loader->objects.count;
    tr_load_complete(loader, json);
    const TrClass *type = read_class(loader, place, json, tr_class(TrActor), "each is dropped");
    TrActor *actor = (TrActor *)build(loader, place, json, type);
    if (!actor) {
        return;
    }
    actor->tr_order = (uint32_t)loader->actors.count;
    actor->tr_flags |= TR_FLAG_JOINED | TR_FLAG_PLAYING;
    TR_PUSH(loader->actors, actor);
    enter_schema_components(loader, TR_AT(place, "components"), json_object_get(json, "components"), actor);
    build_attached(loader, TR_AT(place, "attached"), json_object_get(json, "attached"), actor);
    if (is_gone(loader, place, json)) {
        actor->tr_flags |= TR_FLAG_DESTROYED;
        tr_actor_mark_dead(actor);
    }
    tr_load_fill_objects(loader, first);
}

// For a state, which the world cannot do without: the mode's own choice stands in for a class that has gone.
static TrObject *build_state(TrLoader *loader, const TrPlace *place, const json_t *owner, const TrClass *base,
                             const TrClass *usual) {
    json_t *json = tr_load_member(loader, owner, place, JSON_OBJECT);
    tr_load_complete(loader, json);
    const TrClass *type = read_class(loader, place, json, base, "the mode's usual one takes its place");
    return build(loader, place, json, type ? type : usual && !(usual->flags & TR_CLASS_ABSTRACT) ? usual : base);
}

static void build_controller(TrLoader *loader, const TrPlace *place, json_t *json) {
    size_t first = loader->objects.count;
    tr_load_complete(loader, json);
    const TrClass *type = read_class(loader, place, json, tr_class(TrController), "each is dropped, with its player");
    TrController *controller = (TrController *)build(loader, place, json, type);
    if (!controller) {
        return;
    }
    controller->player_state =
        (TrPlayerState *)build_state(loader, TR_AT(place, "player_state"), json, tr_class(TrPlayerState),
                                     ((const TrGameMode *)loader->mode->tr_class->defaults)->player_state_class);
    controller->tr_flags |= TR_FLAG_JOINED;
    TR_PUSH(loader->controllers, controller);
    if (is_gone(loader, place, json) && controller->player_state) {
        controller->alive = controller->player_state->alive = false;
        controller->tr_flags |= TR_FLAG_DESTROYED;
    }
    tr_load_fill_objects(loader, first);
}

static TrObject *build_imposed(TrLoader *loader, const char *key, const TrClass *type) {
    const TrPlace *place = TR_AT(NULL, key);
    json_t *json = tr_load_member(loader, loader->root, place, JSON_OBJECT);
    return build(loader, place, json, impose_class(loader, place, json, type));
}

// The components that the schema has gained come after every saved serial number, and are as old as their actors.
static void enter_new_components(TrLoader *loader) {
    uint64_t serial = loader->counts->next_serial;
    for (size_t row = 0; row < loader->actors.count; row++) {
        TrActor *actor = loader->actors.items[row];
        for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
            TrObject *component = tr_as(TrObject, tr_schema_component(actor, i));
            if (!component->tr_handle) {
                component->tr_stage = actor->tr_stage;
                TR_PUSH(loader->objects, (TrLoadedObject){serial++, component, NULL, 0});
            }
        }
    }
}

static int compare_serials(const void *a, const void *b) {
    return tr_compare_numbers(((const TrLoadedObject *)a)->serial, ((const TrLoadedObject *)b)->serial);
}

TrLoadedObject *tr_load_find_object(const TrLoader *loader, uint64_t serial) {
    return bsearch(&(TrLoadedObject){.serial = serial}, loader->objects.items, loader->objects.count,
                   sizeof *loader->objects.items, compare_serials);
}

TrLoadedObject *tr_load_read_object(TrLoader *loader, const TrPlace *place, const json_t *json) {
    return tr_load_find_object(loader, tr_load_serial(loader, place, json, loader->counts->next_serial));
}

// An object that the running game has too keeps its slot, so that a reference which the host holds stays good.
static void keep_slots(TrLoader *loader) {
    const TrStore *store = &loader->engine->store;
    for (uint32_t slot = 0; slot < store->slots.count; slot++) {
        const TrObject *old = store->slots.items[slot];
        const TrLoadedObject *same = old ? tr_load_find_object(loader, tr_handle_serial(old->tr_handle)) : NULL;
        TrObject *object = same && same->object->tr_class == old->tr_class ? same->object : NULL;
        if (object) {
            object->tr_handle = old->tr_handle;
        }
        TR_PUSH(loader->slots, object);
    }
}

static void give_handles(TrLoader *loader) {
    TrLoadedObject *objects = loader->objects.items;
    TR_SORT(loader->objects, compare_serials);
    TrSerials serials = {0};
    for (size_t i = 0; i < loader->objects.count; i++) {
        objects[i].object->tr_handle = 0;
        TR_PUSH(serials, objects[i].serial);
    }
    TrRuleRoom room;
    tr_load_hold(loader, TR_AT(NULL, "serial"), tr_rule_serials(&serials, &room));
    free(serials.items);
    if (loader->failed) {
        return;
    }
    keep_slots(loader);
    tr_store_begin_era(&loader->engine->store);
    uint32_t slot = 1;
    for (size_t i = 0; i < loader->objects.count; i++) {
        if (objects[i].object->tr_handle) {
            continue;
        }
        while (slot < loader->slots.count && loader->slots.items[slot]) {
            slot++;
        }
        if (slot == loader->slots.count) {
            TR_PUSH(loader->slots, NULL);
        }
        loader->slots.items[slot] = objects[i].object;
        objects[i].object->tr_handle = tr_handle_in_era(tr_handle(objects[i].serial, slot), loader->engine->store.era);
    }
}

void tr_load_build_objects(TrLoader *loader) {
    const TrGame *game = loader->game;
    loader->instance = build_imposed(loader, "instance", game->instance ? game->instance : tr_class(TrGameInstance));
    if (loader->options.scope == TR_SAVE_INSTANCE) {
        tr_load_fill_objects(loader, 0);
        return;
    }
    loader->mode = build_imposed(loader, "mode", game->levels[loader->world->level - 1].mode);
    if (loader->failed) {
        return;
    }
    loader->instance->tr_stage = loader->mode->tr_stage = TR_STAGE_BEGUN;
    TrGameMode *mode = (TrGameMode *)loader->mode;
    loader->state =
        build_state(loader, TR_AT(NULL, "state"), loader->root, tr_class(TrGameState), mode->game_state_class);
    mode->state = (TrGameState *)loader->state;
    tr_load_fill_objects(loader, 0);
    tr_load_each(loader, TR_LIST_ACTORS, build_actor);
    tr_load_each(loader, TR_LIST_CONTROLLERS, build_controller);
    enter_new_components(loader);
    give_handles(loader);
}
