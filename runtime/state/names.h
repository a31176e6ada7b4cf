// The names that files give to what a schema declares, and the way back from them, through `was`.
#ifndef TR_STATE_NAMES_H
#define TR_STATE_NAMES_H

#include <troupe/object.h>

// Built-in classes and events have "Tr" in front, as in C, which no name of a game's can.
typedef struct TrBuiltinName {
    char text[64];
} TrBuiltinName;

const char *tr_name_of_class(const TrClass *type, TrBuiltinName *room);
const char *tr_name_of_event(const TrEventType *event, TrBuiltinName *room);

// For an enum, a union's kind, a tag, channel, action, cue, asset or level. "" for a number that has no name.
const char *tr_name_of(const TrGame *game, const TrType *type, int32_t number);

// The number, or -1. Here and below, a present name comes before an earlier one, and NULL names nothing.
int32_t tr_name_find(const TrGame *game, const TrType *type, const char *text);

const TrClass *tr_name_find_class(const TrGame *game, const char *text);
const TrEventType *tr_name_find_event(const TrGame *game, const char *text);
const TrComponentSlot *tr_name_find_component(const TrClass *type, const char *text);
const TrTimerMethod *tr_name_find_timer_method(const TrClass *type, const char *text);

// These two never give a field that is not saved. The second looks among a class's built-in fields, or its game's.
const TrField *tr_name_find_field(const TrType *type, const char *text);
const TrField *tr_name_find_class_field(const TrClass *type, bool builtin, const char *text);

// Of the framework's events and then the game's.
const TrEventType *tr_event_at(const TrGame *game, uint32_t index);

// Object's own fields and the pointers between objects are left out: a save says the same by its shape.
static inline bool tr_class_field_is_saved(const TrClass *owner, const TrField *field) {
    return owner->depth > 0 && !(field->flags & TR_FIELD_TRANSIENT) && field->type->kind != TR_KIND_OBJECT;
}

#endif
