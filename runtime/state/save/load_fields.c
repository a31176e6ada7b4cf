// Fills in each object as it is read, and its links to others once all of them exist.
#include "state/save/load.h"

#include "state/names.h"
#include "world/component.h"

static void load_tags(TrLoader *loader, const TrPlace *place, const json_t *json, TrActor *actor) {
    for (uint32_t word = 0; word < loader->engine->world.actors.tag_words; word++) {
        *tr_actor_tag_word(actor, word) &= ~loader->known_tags[word];
    }
    const json_t *names = tr_load_member(loader, json, TR_AT(place, "tags"), JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        TrTag tag = tr_name_find(loader->game, &tr_type_TrTag, name);
        if (tag < 0) {
            tr_load_note(loader, place, "the game has no tag %.80s; it is dropped", tr_str(name));
        } else {
            *tr_actor_tag_word(actor, (uint32_t)(tag - 1) / 64) |= tr_bit((uint32_t)tag - 1);
        }
    }
}

// NULL for an object that was dropped or whose class has left that family.
static void *read_link(TrLoader *loader, const TrPlace *place, const json_t *json, const TrClass *base) {
    const TrLoadedObject *target = tr_load_read_object(loader, place, json);
    if (target && !tr_class_is(target->object->tr_class, base)) {
        tr_load_note(loader, place, "it refers to a %s, which is no %s; it is cleared",
                     target->object->tr_class->name.text, base->name.text);
        return NULL;
    }
    return target ? target->object : NULL;
}

static void possess(TrLoader *loader, const TrPlace *place, const json_t *json, TrController *controller) {
    TrPawn *pawn = read_link(loader, place, json, tr_class(TrPawn));
    if (pawn) {
        controller->pawn = pawn;
        pawn->controller = pawn->controller ? pawn->controller : controller;
        tr_load_hold(loader, place, tr_rule_possession(controller, pawn));
    }
}

void tr_load_object_value(TrLoader *loader, TrObject *object, const char *name, json_t *json, const TrType *type,
                          void *value) {
    if (tr_load_holds_handle(json)) {
        TR_PUSH(loader->links, (TrLoadedLink){object, name, type, value, json_incref(json)});
    } else {
        tr_load_value(loader, TR_AT(TR_AT(NULL, object->tr_class->name.text), name), json, type, value);
    }
}

static void defer_link(TrLoader *loader, TrObject *object, const json_t *json, const char *name) {
    json_t *link = json_object_get(json, name);
    if (link && !json_is_null(link)) {
        TR_PUSH(loader->links, (TrLoadedLink){object, name, NULL, NULL, json_incref(link)});
    }
}

static void fill_family(TrLoader *loader, const TrPlace *place, const json_t *json, TrObject *object) {
    const TrClass *type = object->tr_class;
    json_t *options = json_object_get(json, "options");
    if (options && type->options) {
        tr_load_object_value(loader, object, "options", options, type->options, (char *)object + type->options_offset);
    }
    for (void *at = type->options ? NULL : json_object_iter(options); at; at = json_object_iter_next(options, at)) {
        tr_load_note(loader, place, "there is no option %.80s any more; it is dropped", json_object_iter_key(at));
    }
    if (type->root == TR_ROOT_ACTOR) {
        load_tags(loader, place, json, (TrActor *)object);
    } else if (type->root == TR_ROOT_CONTROLLER) {
        defer_link(loader, object, json, "pawn");
    }
    TrPawn *pawn = tr_cast(TrPawn, object);
    if (pawn && !pawn->alive) {
        defer_link(loader, object, json, "last_holder");
    }
}

void tr_load_links(TrLoader *loader) {
    for (size_t i = 0; i < loader->links.count && !loader->failed; i++) {
        TrLoadedLink link = loader->links.items[i];
        const TrPlace *place = TR_AT(TR_AT(NULL, link.object->tr_class->name.text), link.name);
        if (link.type) {
            tr_load_value(loader, place, link.json, link.type, link.value);
        } else if (link.object->tr_class->root == TR_ROOT_CONTROLLER) {
            possess(loader, place, link.json, (TrController *)link.object);
        } else {
            ((TrPawn *)link.object)->tr_last_holder = read_link(loader, place, link.json, tr_class(TrController));
        }
    }
}

void tr_load_fill_objects(TrLoader *loader, size_t first) {
    for (size_t i = first; i < loader->objects.count && !loader->failed; i++) {
        TrObject *object = loader->objects.items[i].object;
        const json_t *json = loader->objects.items[i].json;
        const TrPlace *place = TR_AT(NULL, object->tr_class->name.text);
        loader->objects.items[i].json = NULL;
        if (json_object_get(json, "fields")) {
            tr_load_class_fields(loader, place, tr_load_member(loader, json, TR_AT(place, "fields"), JSON_OBJECT),
                                 object, false);
        }
        if (loader->options.scope != TR_SAVE_INSTANCE) {
            tr_load_class_fields(loader, place, tr_load_member(loader, json, TR_AT(place, "builtin"), JSON_OBJECT),
                                 object, true);
            fill_family(loader, place, json, object);
        }
    }
}
