// A widget for each type that is not made of others.
#ifndef TR_LIVE_INSPECTOR_PANELS_WIDGETS_H
#define TR_LIVE_INSPECTOR_PANELS_WIDGETS_H

#include "live/inspector/parts.h"

#include <jansson.h>

// Each changes `value`, which is the caller's copy, and says whether it did. `note` is what the schema says of the
// field, or NULL.
bool tr_edit_leaf(TrInspector *inspector, const TrType *type, json_t *note, void *value);
bool tr_edit_text(TrString *value, const char *hint);

// For an enum, a union's kind, or a name that the schema declares.
bool tr_edit_name(TrInspector *inspector, const TrType *type, json_t *note, int32_t *value);
bool tr_edit_class(TrInspector *inspector, const TrClass *base, const TrClass **value);
bool tr_edit_reference(TrInspector *inspector, const TrClass *target, uint64_t *handle);
bool tr_edit_responses(const TrGame *game, TrResponses *value);

// Fills an open popup with the classes that can be made, and gives the one that is clicked, or NULL.
const TrClass *tr_choose_class(TrInspector *inspector, const TrGame *game, const TrClass *base, const TrClass *chosen);

#endif
