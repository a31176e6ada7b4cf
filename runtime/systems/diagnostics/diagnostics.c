#include "systems/diagnostics/diagnostics.h"

#include "systems/input/settings.h"
#include "systems/input/system.h"
#include "systems/view/view.h"
#include "world/call.h"
#include "world/census.h"
#include "world/object.h"

#include <string.h>

// Below this many, the values of dead owners are kept, since restoring an earlier state can bring an owner back.
enum { SWEEP_THRESHOLD = 256 };

typedef struct Entry {
    char *name;
    TrDiagnosticSource source;
    uint64_t owner;             // a handle
    const TrClass *owner_class; // NULL if it has no owner
    TrString value;
} Entry;

typedef TR_ARRAY(Entry) Entries;

// It has no state: a value is a function of the game's, which no save could hold.
typedef struct TrDiagnostics {
    Entries of_instance, of_world;
    TR_ARRAY(TrDiagnostic) read;
    bool evaluating;
    struct {
        bool overlay_shown;
        TrKey overlay_key;
    } settings;
} TrDiagnostics;

static TrDiagnostics *diagnostics_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_diagnostics_system);
}

static void free_entry(Entry *entry) {
    free(entry->name);
    tr_string_free(&entry->value);
}

static void free_entries(Entries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free_entry(&entries->items[i]);
    }
    free(entries->items);
    *entries = (Entries){0};
}

static void create(TrEngine *engine) {
    bool has_key = !TR_FOR_PLAYERS || engine->game->overlay;
    diagnostics_of(engine)->settings.overlay_key = has_key ? TR_KEY_GRAVE_ACCENT : TR_KEY_NONE;
}

static void drop_world(TrEngine *engine) {
    free_entries(&diagnostics_of(engine)->of_world);
}

static void destroy(TrEngine *engine) {
    drop_world(engine);
    free_entries(&diagnostics_of(engine)->of_instance);
    free(diagnostics_of(engine)->read.items);
}

// The world's values whose owner had this object's serial number and class are now this object's.
static void adopt(void *engine, TrObject *object) {
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        adopt(engine, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
    const Entries *entries = &diagnostics_of(engine)->of_world;
    for (size_t i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        if (entry->owner_class == object->tr_class && object->alive &&
            tr_handle_serial(entry->owner) == tr_handle_serial(object->tr_handle)) {
            entry->owner = tr_ref_handle_(object);
        }
    }
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    if (engine->world.state.level != loaded.earlier_level) {
        drop_world(engine);
    } else if (diagnostics_of(engine)->of_world.count) {
        tr_census(engine, TR_TRAIT_ANY, adopt, engine);
    }
}

static void tape_name(Entry *entry, TrTape *tape) {
    size_t size = entry->name ? strlen(entry->name) + 1 : 0;
    size_t room = size;
    TR_TAPE(tape, size);
    if (size > room) {
        entry->name = tr_realloc(entry->name, size, 1);
    }
    tr_tape_bytes(tape, entry->name, size);
}

// The world's values go back with it, since what added them will not run again. The instance's stay.
static void tape_entries(TrEngine *engine, TrTape *tape) {
    Entries *entries = &diagnostics_of(engine)->of_world;
    size_t count = entries->count;
    TR_TAPE(tape, count);
    while (entries->count > count) {
        free_entry(&entries->items[--entries->count]);
    }
    while (entries->count < count) {
        TR_PUSH(*entries, (Entry){0});
    }
    for (size_t i = 0; i < count; i++) {
        Entry *entry = &entries->items[i];
        tape_name(entry, tape);
        TR_TAPE(tape, entry->source);
        TR_TAPE(tape, entry->owner);
        TR_TAPE(tape, entry->owner_class);
    }
}

const TrSystem tr_diagnostics_system = {
    .name = "diagnostics",
    .size = sizeof(TrDiagnostics),
    .create = create,
    .destroy = destroy,
    .level_closing = drop_world,
    .rebuild = rebuild,
    .tape = tape_entries,
};

static bool outside_sources(TrEngine *engine, const char *call) {
    if (engine && diagnostics_of(engine)->evaluating) {
        tr_fail(engine, "%s cannot be called from a diagnostic's source", call);
        return false;
    }
    return engine != NULL;
}

static Entry *find(const Entries *entries, const char *name) {
    for (size_t i = 0; name && i < entries->count; i++) {
        if (strcmp(entries->items[i].name, name) == 0) {
            return &entries->items[i];
        }
    }
    return NULL;
}

// After a state is restored, a handle from its abandoned future may name an object of another class.
static const TrObject *owner_of(const TrEngine *engine, const Entry *entry) {
    const TrObject *owner = tr_ref_resolve_(&engine->world, entry->owner);
    return owner && owner->alive && owner->tr_class == entry->owner_class ? owner : NULL;
}

TrAddedDiagnostic tr_diagnostics_added(const TrEngine *engine, bool of_world, size_t n) {
    const Entries *entries = of_world ? &diagnostics_of(engine)->of_world : &diagnostics_of(engine)->of_instance;
    if (n >= entries->count) {
        return (TrAddedDiagnostic){0};
    }
    const Entry *entry = &entries->items[n];
    const TrObject *owner = owner_of(engine, entry);
    return (TrAddedDiagnostic){entry->name, owner || !entry->owner_class ? entry->source : NULL, owner};
}

static void sweep(const TrEngine *engine, Entries *entries) {
    size_t kept = 0;
    for (size_t i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        if (entry->owner_class && !owner_of(engine, entry)) {
            free_entry(entry);
        } else {
            entries->items[kept++] = *entry;
        }
    }
    entries->count = kept;
}

static void add(TrEngine *engine, const char *call, Entries *entries, const char *name, Entry added) {
    if (!outside_sources(engine, call)) {
        return;
    }
    if (!name || !*name || !added.source) {
        tr_fail(engine, "%s needs a name and a source", call);
        return;
    }
    added.name = tr_duplicate_text(name);
    Entry *namesake = find(entries, name);
    if (namesake) {
        free_entry(namesake);
        *namesake = added;
        return;
    }
    if (entries->count >= SWEEP_THRESHOLD) {
        sweep(engine, entries);
    }
    TR_PUSH(*entries, added);
}

static void remove_named(TrEngine *engine, const char *call, Entries *entries, const char *name) {
    Entry *entry = outside_sources(engine, call) ? find(entries, name) : NULL;
    if (entry) {
        free_entry(entry);
        entries->count--;
        memmove(entry, entry + 1, (size_t)(entries->items + entries->count - entry) * sizeof *entry);
    }
}

void tr_game_instance_add_diagnostic_(const TrGameInstance *instance, const char *name, TrDiagnosticSource source) {
    if (instance) {
        TrEngine *engine = tr_object_engine(tr_as(TrObject, instance));
        add(engine, "tr_game_instance_add_diagnostic", &diagnostics_of(engine)->of_instance, name,
            (Entry){.source = source});
    }
}

void tr_game_instance_remove_diagnostic_(const TrGameInstance *instance, const char *name) {
    if (instance) {
        TrEngine *engine = tr_object_engine(tr_as(TrObject, instance));
        remove_named(engine, "tr_game_instance_remove_diagnostic", &diagnostics_of(engine)->of_instance, name);
    }
}

void tr_world_add_diagnostic_(TrWorld *world, const char *name, TrDiagnosticSource source, const TrObject *owner) {
    if (tr_world_is_open(world) && (!owner || tr_ref_handle_(owner))) {
        add(world->engine, "tr_world_add_diagnostic", &diagnostics_of(world->engine)->of_world, name,
            (Entry){.source = source, .owner = tr_ref_handle_(owner), .owner_class = tr_class_of(owner)});
    }
}

void tr_world_remove_diagnostic(TrWorld *world, const char *name) {
    if (world) {
        remove_named(world->engine, __func__, &diagnostics_of(world->engine)->of_world, name);
    }
}

// The call is entered with no object, so that a trace is the same whether or not anyone looks.
static const char *evaluate(TrEngine *engine, Entry *entry, const TrObject *owner) {
    tr_string_set(&entry->value, "");
    TrCaller caller = tr_call_enter(engine, NULL, "diagnostic");
    engine->call.object = owner;
    bool busy = engine->busy;
    engine->busy = diagnostics_of(engine)->evaluating = true;
    entry->source(&entry->value, owner, engine);
    diagnostics_of(engine)->evaluating = false;
    engine->busy = busy;
    tr_call_leave(engine, caller);
    return tr_str(entry->value);
}

// Each of these two gives NULL if there is no entry, or its owner is gone.
static const char *instance_value(TrEngine *engine, Entry *entry) {
    return entry && engine->instance ? evaluate(engine, entry, tr_as(TrObject, engine->instance)) : NULL;
}

static const char *world_value(TrEngine *engine, Entry *entry) {
    const TrObject *owner = entry ? owner_of(engine, entry) : NULL;
    return entry && (owner || !entry->owner_class) ? evaluate(engine, entry, owner) : NULL;
}

static void read_entries(TrEngine *engine, Entries *entries, const char *(*value_of)(TrEngine *, Entry *)) {
    for (size_t i = 0; i < entries->count; i++) {
        const char *value = value_of(engine, &entries->items[i]);
        if (value) {
            TR_PUSH(diagnostics_of(engine)->read, (TrDiagnostic){entries->items[i].name, value});
        }
    }
}

TrDiagnosticList tr_engine_read_diagnostics(TrEngine *engine) {
    if ((engine && tr_view_of(engine)->settings.skips_game_code) || !outside_sources(engine, __func__)) {
        return (TrDiagnosticList){0};
    }
    TrDiagnostics *diagnostics = diagnostics_of(engine);
    diagnostics->read.count = 0;
    read_entries(engine, &diagnostics->of_instance, instance_value);
    read_entries(engine, &diagnostics->of_world, world_value);
    return (TrDiagnosticList){diagnostics->read.items, diagnostics->read.count};
}

const char *tr_engine_read_diagnostic(TrEngine *engine, const char *name) {
    if (!outside_sources(engine, __func__)) {
        return NULL;
    }
    const char *value = world_value(engine, find(&diagnostics_of(engine)->of_world, name));
    return value ? value : instance_value(engine, find(&diagnostics_of(engine)->of_instance, name));
}

void tr_engine_show_overlay(TrEngine *engine, bool shown) {
    if (engine && tr_setting_write(engine, TR_SEAT_OVERLAY, shown)) {
        diagnostics_of(engine)->settings.overlay_shown = shown;
    }
}

bool tr_engine_overlay_shown(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_OVERLAY, diagnostics_of(engine)->settings.overlay_shown);
}

void tr_engine_set_overlay_key(TrEngine *engine, TrKey key) {
    if (engine && (key == TR_KEY_NONE || tr_input_check_key(engine, __func__, key))) {
        diagnostics_of(engine)->settings.overlay_key = key;
    }
}

TrKey tr_engine_overlay_key(const TrEngine *engine) {
    return engine ? diagnostics_of(engine)->settings.overlay_key : TR_KEY_NONE;
}
