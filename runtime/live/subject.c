#include "live/subject.h"

#include "app/overlay/pick.h"
#include "state/dump_value.h"
#include "world/component.h"
#include "world/engine.h"

#include <inttypes.h>

TrSubject tr_subject_of(const TrObject *object) {
    const TrActor *actor = tr_actor_behind(object);
    return (TrSubject){.serial = tr_serial_of(object), .actor_id = actor ? actor->id : 0};
}

TrObject *tr_match_object(const TrWorld *world, size_t index) {
    TrObject *singles[] = {tr_as(TrObject, world->engine->instance), tr_as(TrObject, world->mode),
                           tr_as(TrObject, world->game_state)};
    if (index < TR_COUNT_OF(singles)) {
        return singles[index];
    }
    index -= TR_COUNT_OF(singles);
    if (index / 2 >= world->controllers.count) {
        return NULL;
    }
    TrController *controller = world->controllers.items[index / 2];
    return index % 2 ? tr_as(TrObject, controller->player_state) : tr_as(TrObject, controller);
}

static bool is(const TrObject *object, TrSubject subject) {
    return object->alive && tr_handle_serial(object->tr_handle) == subject.serial;
}

static TrObject *find_in_actor(TrActor *actor, TrSubject subject) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        if (is(tr_as(TrObject, component), subject)) {
            return tr_as(TrObject, component);
        }
    }
    return is(tr_as(TrObject, actor), subject) ? tr_as(TrObject, actor) : NULL;
}

TrObject *tr_subject_find(TrWorld *world, TrSubject subject) {
    if (!world || subject.is_camera) {
        return NULL;
    }
    if (subject.actor_id) {
        TrActor *actor = (TrActor *)tr_pick_by_id(world, subject.actor_id);
        return actor ? find_in_actor(actor, subject) : NULL;
    }
    TrObject *object = tr_match_object(world, 0);
    for (size_t i = 1; object && !is(object, subject); i++) {
        object = tr_match_object(world, i);
    }
    return object;
}

const char *tr_object_caption(const TrObject *object, TrCaption *room) {
    const TrActor *actor = tr_actor_behind(object);
    const TrComponent *component = tr_cast(TrComponent, object);
    const TrController *controller = tr_cast(TrController, object);
    const TrPlayerState *player = controller ? controller->player_state : tr_cast(TrPlayerState, object);
    const char *type = tr_class_name(tr_class_of(object));
    if (actor && component) {
        const TrComponentSlot *slot = tr_dump_slot_of(component);
        (void)snprintf(room->text, sizeof room->text, "%s #%" PRIu64 ".%s", tr_class_name(actor->tr_class), actor->id,
                       slot ? slot->name.text : type);
    } else if (actor) {
        (void)snprintf(room->text, sizeof room->text, "%s #%" PRIu64, type, actor->id);
    } else if (player) {
        (void)snprintf(room->text, sizeof room->text, "%s %d", type, (int)player->index);
    } else {
        return object ? type : "none";
    }
    return room->text;
}
