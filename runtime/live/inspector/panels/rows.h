// The rows of one value, and of the values inside it.
#ifndef TR_LIVE_INSPECTOR_PANELS_ROWS_H
#define TR_LIVE_INSPECTOR_PANELS_ROWS_H

#include "live/inspector/panels/widgets.h"

typedef struct TrValueRow {
    TrInspector *inspector;
    TrObject *object; // NULL for the camera
    const char *name;
    const TrType *type;
    void *value;
    const void *baseline; // NULL for an item that the schema's list lacks
    uint32_t flags;       // the TR_FIELD_ flags of all the fields on its path
    json_t *note;
    const char *path;  // NULL for the object itself
    const char *whole; // of the outermost list, array or union that it lies in, which is written whole; or NULL
    bool is_item;      // of a list
} TrValueRow;

// `record` is the row of what has the field, and `notes` what the schema says of its fields.
void tr_field_row_show(const TrValueRow *record, const TrField *field, json_t *notes);

// What the schema says of the fields of a class, a struct or a variant, by its name in C.
json_t *tr_notes_of(const TrLive *live, const char *record);

// Ends a row with its mark. True if that has a menu open, with the ways to write the value at `path`: end it.
bool tr_row_menu(TrInspector *inspector, TrObject *object, const char *path, bool is_changed, bool opens);

#endif
