// What the dump and a save write alike.
#ifndef TR_STATE_JSON_VALUE_H
#define TR_STATE_JSON_VALUE_H

#include "object/walk.h"
#include "state/json_writer.h"

// The key of a member that the walk gives: NULL for an item.
static inline const char *tr_json_key(const TrField *member) {
    return member ? member->name.text : NULL;
}

// A leaf that has only one spelling: a bool, an integer or borrowed text.
void tr_json_plain_leaf(TrJsonWriter *json, const char *key, const TrType *type, const void *value);

// For a visitor whose `user` is a struct that starts with its TrJsonWriter.
void tr_json_end_record(void *user);
void tr_json_end_items(void *user);

#endif
