// What the load*.c files share. A load builds a whole game aside, checks it, and only then gives it to the engine.
// Once it has failed, each step does nothing or does it harmlessly, so few of them need to ask.
#ifndef TR_STATE_SAVE_LOAD_H
#define TR_STATE_SAVE_LOAD_H

#include "state/save/pieces.h"
#include "state/save/rules.h"
#include "state/save/save.h"
#include "state/save/value.h"
#include "systems/assets/assets.h"
#include "world/engine.h"

#include <jansson.h>

// Where a value lies, for messages: a chain of members and items that lives on the stack.
typedef struct TrPlace {
    const struct TrPlace *parent;
    const char *name; // NULL for an item
    size_t item;
} TrPlace;

#define TR_AT(parent, name) (&(const TrPlace){parent, name, 0})
#define TR_AT_ITEM(parent, item) (&(const TrPlace){parent, NULL, item})

typedef struct TrLoadedObject {
    uint64_t serial;
    TrObject *object;
    json_t *json;  // only while its piece is being read
    size_t marked; // for a step that must not meet an object twice
} TrLoadedObject;

// A value that names other objects, and so waits until all of them exist.
typedef struct TrLoadedLink {
    TrObject *object;
    const char *name;
    const TrType *type; // NULL for a controller's pawn or a pawn's last holder
    void *value;
    json_t *json; // owned
} TrLoadedLink;

typedef struct TrLoadedTimer {
    TrTimerEntry entry;
    json_t *arguments; // owned, or NULL
} TrLoadedTimer;

typedef struct TrLoadedSubscriber {
    uint32_t event;
    TrObjectSubscriber subscriber;
} TrLoadedSubscriber;

typedef struct TrLoadedPath {
    TrFileKind kind;
    char *path;
} TrLoadedPath;

struct TrLoader {
    TrEngine *engine;
    const TrGame *game;
    TrLoadOptions options;
    TrSavePieces pieces; // its text is not used once the loader has been created
    json_t *root;
    json_t *defaults; // in the root; or NULL

    bool failed;
    bool strict; // in the engine's own state, where no change of schema can explain a value of the wrong type
    bool quiet;  // in the host's part of that, of which the game loses nothing, and in a trial
    TrString *cause;
    json_t *notes; // as keys, so that each is said once
    size_t notes_left_out;
    size_t notes_unsaid; // for being quiet
    size_t memory;
    TR_ARRAY(const TrField *) instance_fields; // those that the file had

    // Those that the saved game knew. Any other keeps its default.
    uint64_t known_channels;
    uint64_t *known_tags;

    void *parts[TR_MAX_STATE_PARTS]; // as tr_state_part numbers them
    TrEngineState *counts;           // the first two of those
    TrWorldState *world;
    TrLevelRequest request;
    TrObjectArray built;              // every block taken from the store
    TR_ARRAY(TrLoadedObject) objects; // by serial, once all are built
    TR_ARRAY(TrLoadedLink) links;
    TR_ARRAY(TrObject *) slots; // the store's, to be
    TrObject *instance, *mode, *state;
    TR_ARRAY(TrActor *) actors;
    TrControllerArray controllers;
    TR_ARRAY(TrLoadedTimer) timers; // by serial
    TR_ARRAY(TrLoadedSubscriber) subscribers;
    TR_ARRAY(TrLoadedPath) new_paths; // they will get the numbers from `first_new_asset`
    TrAsset first_new_asset;
    json_t *asset_numbers;             // by kind and path
    TR_ARRAY(TrAsset) instance_assets; // that the instance's own file names by path
};

// load_report.c

// Fails the load, unless it has failed already.
void tr_load_refuse(TrLoader *loader, const TrPlace *place, const char *format, ...) TR_PRINTF_(3, 4);

// The same for what a rule of state/save/rules.h found, unless that is NULL.
void tr_load_hold(TrLoader *loader, const TrPlace *place, const char *fault);

// Reports what could not be carried over.
void tr_load_note(TrLoader *loader, const TrPlace *place, const char *format, ...) TR_PRINTF_(3, 4);

// Reports that `json` is no value of the type; or fails, in a strict record.
void tr_load_misfit(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type);

// Whether it is a reference or a timer, as a field holds them.
bool tr_load_is_handle(const json_t *json);
bool tr_load_holds_handle(json_t *json); // at any depth

void tr_load_print_notes(const TrLoader *loader, TrString *notes);

// False, failing the load, once it has built too much.
bool tr_load_spend(TrLoader *loader, size_t count, size_t size);

// The member that `place` names; NULL, failing the load, unless it is there and of that type.
json_t *tr_load_member(TrLoader *loader, const json_t *object, const TrPlace *place, json_type type);
bool tr_load_flag(TrLoader *loader, const json_t *object, const TrPlace *place);

// load_value.c, load_scalar.c and load_assets.c. Each reads over a value that holds its default, which stays if the
// saved one will not do.

void tr_load_value(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value);
void tr_load_class_fields(TrLoader *loader, const TrPlace *place, json_t *json, TrObject *object, bool builtin);

// A save may have several of a thing's names. The present one wins, and then the first in `was`.
bool tr_load_is_superseded(const json_t *json, const char *key, const TrName *name);

// Loads it now, or once every object exists if it names any. `name` must outlast the piece.
void tr_load_object_value(TrLoader *loader, TrObject *object, const char *name, json_t *json, const TrType *type,
                          void *value);

// A value of schema/state.yaml. A field that is missing keeps its default, and one of the wrong type is damage.
void tr_load_record(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value);

// A block from the pool, which starts as a copy of `defaults`.
void *tr_load_pooled(TrLoader *loader, const TrType *type, const void *defaults);

// False if `json` is no value of the type.
bool tr_load_number(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type, void *value);
bool tr_load_string(const json_t *json, TrString *string);
bool tr_load_asset_file(TrLoader *loader, const TrPlace *place, const json_t *json, TrAsset *asset);

// Parses the items of a long list one by one, and frees each after the call.
void tr_load_each(TrLoader *loader, TrLongList list, void (*load_one)(TrLoader *, const TrPlace *, json_t *));

// Gives an object's record what it left to the file's defaults, where that is not the schema's default too.
void tr_load_complete(TrLoader *loader, json_t *json);

// Fills in the objects from the `first` on, but for their links.
void tr_load_fill_objects(TrLoader *loader, size_t first);

// The steps, in their order.
void tr_load_migrate(TrLoader *loader);
void tr_load_defaults(TrLoader *loader);
void tr_load_build_objects(TrLoader *loader);
void tr_load_build_timers(TrLoader *loader);
void tr_load_links(TrLoader *loader);
void tr_load_fill_timers(TrLoader *loader);
void tr_load_subscriptions(TrLoader *loader);
void tr_load_check(TrLoader *loader);
void tr_load_commit(TrLoader *loader, bool has_instance_file);
void tr_load_commit_instance(TrLoader *loader);

// A serial number below `limit`; or 0, failing the load.
uint64_t tr_load_serial(TrLoader *loader, const TrPlace *place, const json_t *json, uint64_t limit);

// NULL if no object has that serial number: it had died, or its class has gone.
TrLoadedObject *tr_load_find_object(const TrLoader *loader, uint64_t serial);
TrLoadedObject *tr_load_read_object(TrLoader *loader, const TrPlace *place, const json_t *json);

// The handle of a timer, whether or not it is still running.
uint64_t tr_load_timer_handle(const TrLoader *loader, uint64_t serial);

static inline int tr_compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

// qsort may not be given NULL.
#define TR_SORT(array, compare) \
    ((array).count ? qsort((array).items, (array).count, sizeof *(array).items, compare) : (void)0)

#endif
