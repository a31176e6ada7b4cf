// The world's tables: timers and subscriptions.
#include "state/save/load.h"

#include "state/names.h"
#include "world/object.h"

static int compare_timers(const void *a, const void *b) {
    return tr_compare_numbers(tr_handle_serial(((const TrLoadedTimer *)a)->entry.handle),
                              tr_handle_serial(((const TrLoadedTimer *)b)->entry.handle));
}

uint64_t tr_load_timer_handle(const TrLoader *loader, uint64_t serial) {
    const TrLoadedTimer sought = {.entry.handle = tr_handle(serial, 0)};
    const TrLoadedTimer *found = NULL;
    if (loader->timers.count) {
        found = bsearch(&sought, loader->timers.items, loader->timers.count, sizeof sought, compare_timers);
    }
    return (found ? found : &sought)->entry.handle;
}

static void build_timer(TrLoader *loader, const TrPlace *place, json_t *json) {
    TrTimerEntry entry = {.times = *(const TrTimerTimes *)tr_type_TrTimerTimes.defaults};
    for (uint32_t i = 0; i < tr_type_TrTimerTimes.count; i++) {
        const TrField *field = &tr_type_TrTimerTimes.fields[i];
        json_t *saved = json_object_get(json, field->name.text);
        if (saved) {
            tr_load_record(loader, TR_AT(place, field->name.text), saved, field->type,
                           (char *)&entry.times + field->offset);
        }
    }
    tr_load_hold(loader, place, tr_rule_timer(&entry));
    uint64_t serial =
        tr_load_serial(loader, TR_AT(place, "serial"), json_object_get(json, "serial"), loader->counts->last_timer + 1);
    const char *name = json_string_value(tr_load_member(loader, json, TR_AT(place, "method"), JSON_STRING));
    const TrLoadedObject *owner = tr_load_read_object(loader, TR_AT(place, "owner"), json_object_get(json, "owner"));
    if (loader->failed || !owner || !owner->object->alive) {
        return;
    }
    const TrClass *type = owner->object->tr_class;
    entry.handle = tr_handle(serial, 0);
    entry.owner = owner->object->tr_handle;
    entry.method = tr_name_find_timer_method(type, name);
    if (entry.method) {
        TR_PUSH(loader->timers, (TrLoadedTimer){entry, json_incref(json_object_get(json, "arguments"))});
    } else {
        tr_load_note(loader, TR_AT(TR_AT(NULL, type->name.text), name),
                     "there is no such timer method any more; its timers are dropped");
    }
}

void tr_load_build_timers(TrLoader *loader) {
    const TrPlace *place = TR_AT(NULL, "timers");
    tr_load_each(loader, TR_LIST_TIMERS, build_timer);
    TR_SORT(loader->timers, compare_timers);
    TrLoadedTimer *timers = loader->timers.items;
    for (uint32_t slot = 0; slot < loader->timers.count; slot++) {
        timers[slot].entry.handle |= slot;
        if (slot && compare_timers(&timers[slot - 1], &timers[slot]) == 0) {
            tr_load_refuse(loader, place, "two have the same serial number");
        }
    }
}

void tr_load_fill_timers(TrLoader *loader) {
    static const TrType NO_ARGUMENTS = {.kind = TR_KIND_STRUCT};
    for (size_t i = 0; i < loader->timers.count && !loader->failed; i++) {
        TrTimerEntry *entry = &loader->timers.items[i].entry;
        const TrType *type = entry->method->arguments;
        const TrClass *owner = loader->slots.items[tr_handle_slot(entry->owner)]->tr_class;
        json_t *saved = loader->timers.items[i].arguments;
        loader->timers.items[i].arguments = NULL;
        entry->arguments = type ? tr_load_pooled(loader, type, type->defaults) : NULL;
        if (saved) {
            tr_load_value(loader, TR_AT(TR_AT(NULL, owner->name.text), entry->method->name.text), saved,
                          type ? type : &NO_ARGUMENTS, entry->arguments);
        }
        json_decref(saved);
    }
}

// False if its class does not listen to the event. It is marked, so as to be subscribed once.
static bool subscribe(TrLoader *loader, TrLoadedObject *listener, const TrEventType *event) {
    const TrObject *object = listener->object;
    const TrClass *type = object->tr_class;
    for (uint32_t i = 0; i < type->listener_count; i++) {
        if (type->listeners[i].event != event) {
            continue;
        }
        if (object->alive && object->tr_stage == TR_STAGE_BEGUN && listener->marked != event->index + 1) {
            listener->marked = event->index + 1;
            TR_PUSH(loader->subscribers, (TrLoadedSubscriber){event->index, {object->tr_handle, &type->listeners[i]}});
        }
        return true;
    }
    return false;
}

static bool any_listens(const TrModule *module, const TrEventType *event) {
    for (uint32_t i = 0; i < module->class_count; i++) {
        for (uint32_t j = 0; j < module->classes[i]->listener_count; j++) {
            if (module->classes[i]->listeners[j].event == event) {
                return true;
            }
        }
    }
    return false;
}

// Those in the save come first, in their order, and then those whose classes have begun to listen, oldest first.
static void load_audience(TrLoader *loader, const TrEventType *event, const json_t *saved) {
    const TrPlace *place = TR_AT(TR_AT(NULL, "subscriptions"), event->type->name.text);
    for (size_t i = 0; i < json_array_size(saved) && !loader->failed; i++) {
        TrLoadedObject *listener = tr_load_read_object(loader, TR_AT_ITEM(place, i), json_array_get(saved, i));
        if (listener && !subscribe(loader, listener, event)) {
            tr_load_note(loader, TR_AT(NULL, listener->object->tr_class->name.text), "it no longer listens to %s",
                         event->type->name.text);
        }
    }
    bool is_heard = any_listens(&loader->game->module, event) || any_listens(&tr_framework_, event);
    for (size_t i = 0; is_heard && i < loader->objects.count; i++) {
        subscribe(loader, &loader->objects.items[i], event);
    }
}

void tr_load_subscriptions(TrLoader *loader) {
    const TrPlace *place = TR_AT(NULL, "subscriptions");
    const json_t *list = tr_load_member(loader, loader->root, place, JSON_ARRAY);
    const json_t **saved = tr_alloc_zeroed(loader->engine->events.count, sizeof *saved);
    for (size_t i = 0; i < json_array_size(list) && !loader->failed; i++) {
        const TrPlace *at = TR_AT_ITEM(place, i);
        const json_t *item = json_array_get(list, i);
        const char *name = json_string_value(tr_load_member(loader, item, TR_AT(at, "event"), JSON_STRING));
        const TrEventType *event = tr_name_find_event(loader->game, name);
        if (event) {
            saved[event->index] = tr_load_member(loader, item, TR_AT(at, "listeners"), JSON_ARRAY);
        } else {
            tr_load_note(loader, place, "the game has no event %.80s; they are dropped", tr_str(name));
        }
    }
    for (uint32_t index = 0; index < loader->engine->events.count; index++) {
        load_audience(loader, tr_event_at(loader->game, index), saved[index]);
    }
    free((void *)saved);
}
