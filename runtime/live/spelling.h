// Values as JSON that goes by names, as the dump's does, so that it outlasts a change of the schema.
#ifndef TR_LIVE_SPELLING_H
#define TR_LIVE_SPELLING_H

#include "live/live.h"
#include "state/json_writer.h"

// For the history: all of a value, as text to free.
char *tr_spell(TrEngine *engine, const TrType *type, const void *value);
char *tr_spell_tags(const TrActor *actor);

// Reads those back. What no longer fits the type is left as it is.
void tr_unspell(TrEngine *engine, const char *text, const TrType *type, void *value);
void tr_unspell_tags(const char *text, TrActor *actor);

// For the schema, where a reference names a placed actor. False if one is to anything else.
bool tr_spell_for_schema(const TrLive *live, TrJsonWriter *json, const char *key, const TrType *type,
                         const void *value);
void tr_spell_tags_for_schema(TrJsonWriter *json, const char *key, const TrActor *actor);

// Gives the writer's text, to free.
char *tr_spelt(TrJsonWriter *json);

// Adds an item with its type's defaults.
void tr_list_add_default(const TrType *type, void *list);
void tr_list_remove_item(const TrType *type, void *list, size_t index);

#endif
