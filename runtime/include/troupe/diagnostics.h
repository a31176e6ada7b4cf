// Named values for the overlay and for hosts, worked out only when they are read. They are not part of a game's state.
#ifndef TR_DIAGNOSTICS_H
#define TR_DIAGNOSTICS_H

#include <troupe/keys.h>
#include <troupe/object.h>

/// Writes a value into `value`, which starts empty. It must change nothing else, since it runs only when someone looks.
/// `owner` is alive, or NULL if none was given.
typedef void (*TrDiagnosticSource)(TrString *value, const TrObject *owner, TrEngine *engine);

/// Adds a value that lasts as long as the instance, which is its owner. The name is copied, and replaces its namesake.
#define tr_game_instance_add_diagnostic(instance, name, source) \
    tr_game_instance_add_diagnostic_(TR_UP_CONST_(TrGameInstance, instance), name, source)

/// Does nothing if the instance has no value of that name.
#define tr_game_instance_remove_diagnostic(instance, name) \
    tr_game_instance_remove_diagnostic_(TR_UP_CONST_(TrGameInstance, instance), name)

/// The same for a value that lasts until the level closes or `owner` dies. The owner is any object, or NULL.
#define tr_world_add_diagnostic(world, name, source, owner) \
    tr_world_add_diagnostic_(world, name, source, (const TrObject *)TR_UP_CONST_(TrObject, owner))

/// Does nothing if the world has no value of that name.
void tr_world_remove_diagnostic(TrWorld *world, const char *name);

/// One value, as text.
typedef struct TrDiagnostic {
    const char *name, *value;
} TrDiagnostic;

/// All the values, as tr_engine_read_diagnostics gives them.
typedef struct TrDiagnosticList {
    const TrDiagnostic *items;
    size_t count;
} TrDiagnosticList;

/// Works out every value: the instance's and then the world's, each as they were added.
/// The result is good until the engine next runs, or a diagnostic is read, added or removed.
TrDiagnosticList tr_engine_read_diagnostics(TrEngine *engine);

/// Works out one value, the world's if both have the name. NULL if there is none. The text is good until the engine
/// next runs, or a diagnostic is read, added or removed.
const char *tr_engine_read_diagnostic(TrEngine *engine, const char *name);

/// Whether tr_main draws the overlay over the picture.
void tr_engine_show_overlay(TrEngine *engine, bool shown);
bool tr_engine_overlay_shown(const TrEngine *engine);

/// The key that shows and hides the overlay: TR_KEY_GRAVE_ACCENT to begin with. TR_KEY_NONE leaves it without one.
void tr_engine_set_overlay_key(TrEngine *engine, TrKey key);
TrKey tr_engine_overlay_key(const TrEngine *engine);

void tr_game_instance_add_diagnostic_(const TrGameInstance *instance, const char *name, TrDiagnosticSource source);
void tr_game_instance_remove_diagnostic_(const TrGameInstance *instance, const char *name);
void tr_world_add_diagnostic_(TrWorld *world, const char *name, TrDiagnosticSource source, const TrObject *owner);

#endif
