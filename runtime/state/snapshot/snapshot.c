#include "state/snapshot/snapshot.h"

#include "state/instance.h"
#include "state/restore.h"
#include "state/snapshot/history.h"
#include "systems/assets/assets.h"
#include "world/census.h"

struct TrSnapshot {
    TrEngine *engine; // NULL once it has been destroyed
    TrSnapshot *next, **link;
    TrReel reel; // empty until it is first taken
};

TrSnapshot *tr_snapshot_create(TrEngine *engine) {
    if (!engine) {
        return NULL;
    }
    TrSnapshots *all = tr_history_snapshots(engine);
    TrSnapshot *snapshot = tr_alloc(sizeof *snapshot);
    *snapshot = (TrSnapshot){.engine = engine, .next = all->first, .link = &all->first};
    if (all->first) {
        all->first->link = &snapshot->next;
    }
    all->first = snapshot;
    return snapshot;
}

static void part_from_engine(TrSnapshot *snapshot) {
    *snapshot->link = snapshot->next;
    if (snapshot->next) {
        snapshot->next->link = snapshot->link;
    }
    tr_reel_free(&snapshot->reel, &tr_history_snapshots(snapshot->engine)->shelf);
    *snapshot = (TrSnapshot){0};
}

void tr_snapshot_destroy(TrSnapshot *snapshot) {
    if (snapshot && snapshot->engine) {
        part_from_engine(snapshot);
    }
    free(snapshot);
}

void tr_snapshots_free(TrSnapshots *snapshots) {
    for (TrSnapshot *snapshot = snapshots->first, *next; snapshot; snapshot = next) {
        next = snapshot->next;
        part_from_engine(snapshot);
    }
    tr_salvage_free(&snapshots->salvage);
    tr_salvage_free(&snapshots->fixed_salvage);
    free(snapshots->aside);
}

static void tape_tables(TrEngine *engine, TrTape *tape) {
    for (uint32_t number = 0; number < tr_state_part_count(engine); number++) {
        TrStatePart part = tr_state_part(engine, number);
        if (tr_snapshot_holds(part)) {
            tr_tape_bytes(tape, part.value, part.type->size);
        }
    }
    TR_TAPE(tape, engine->instance);
    TR_TAPE_ARRAY(tape, engine->created);
    TR_TAPE_ARRAY(tape, engine->departed);
    for (size_t i = 0; i < engine->events.count; i++) {
        TR_TAPE_ARRAY(tape, engine->events.audiences[i].objects);
    }
    tr_world_tape(&engine->world, tape);
    tr_store_tape(&engine->store, tape);
}

static void tape_fixed_pool(TrTape *tape, void *subject) {
    TrEngine *engine = subject;
    TrSalvage *salvage = &tr_history_snapshots(engine)->fixed_salvage;
    if (tape->reading) {
        tr_owned_salvage(engine, TR_FIXED_OWNERS, salvage);
    }
    TR_TAPE(tape, engine->store.fixed.loose);
    tr_pool_tape(&engine->store.fixed.pool, tape);
    if (tape->reading) {
        tr_owned_read(tape, salvage);
    } else {
        tr_owned_write(engine, TR_FIXED_OWNERS, tape);
    }
}

// Strings and lists are salvaged while the objects can still be found: before the kernel's tables go back.
static void tape_engine(TrTape *tape, void *subject) {
    TrEngine *engine = subject;
    TrSalvage *salvage = &tr_history_snapshots(engine)->salvage;
    TrFixedPool *fixed = &engine->store.fixed;
    if (tape->reading) {
        tr_owned_salvage(engine, TR_OTHER_OWNERS, salvage);
    }
    fixed->edition = fixed->loose ? 0 : fixed->edition;
    tr_tape_section(tape, &fixed->edition, tape_fixed_pool, engine);
    tape_tables(engine, tape);
    if (tape->reading) {
        tr_owned_read(tape, salvage);
    } else {
        tr_owned_write(engine, TR_OTHER_OWNERS, tape);
    }
    TR_TELL_SYSTEMS(engine, tape, engine, tape);
}

size_t tr_snapshot_write(TrSnapshot *snapshot) {
    TrEngine *engine = snapshot->engine;
    TrSnapshots *all = tr_history_snapshots(engine);
    TrObject *instance = tr_as(TrObject, engine->instance);
    all->aside = all->aside ? all->aside : tr_alloc(instance->tr_class->size);
    tr_instance_set_aside(instance, TR_FIELD_LOCAL, all->aside);
    size_t added = tr_reel_write(&snapshot->reel, &all->shelf, tape_engine, engine);
    tr_instance_take_back(instance, TR_FIELD_LOCAL, all->aside);
    return added;
}

void tr_snapshot_empty(TrSnapshot *snapshot) {
    tr_reel_empty(&snapshot->reel, &tr_history_snapshots(snapshot->engine)->shelf);
}

static void default_transients(void *store, TrObject *object) {
    tr_store_default_transients(store, object);
}

void tr_snapshot_put_back(const TrSnapshot *snapshot, uint32_t staying) {
    TrEngine *engine = snapshot->engine;
    TrSnapshots *all = tr_history_snapshots(engine);
    TrObject *instance = tr_as(TrObject, engine->instance);
    tr_assets_keep_local(engine);
    tr_instance_set_aside(instance, staying, all->aside);
    tr_reel_read(&snapshot->reel, &all->shelf, tape_engine, engine);
    tr_instance_take_back(instance, staying, all->aside);
    tr_census(engine, TR_TRAIT_TRANSIENTS, default_transients, &engine->store);
}

void tr_snapshot_read(const TrSnapshot *snapshot) {
    tr_restore_begin(snapshot->engine);
    tr_snapshot_put_back(snapshot, TR_FIELD_LOCAL);
    tr_restore_end(snapshot->engine);
}

size_t tr_snapshot_write_whole(TrSnapshot *snapshot) {
    return tr_reel_write(&snapshot->reel, &tr_history_snapshots(snapshot->engine)->shelf, tape_engine,
                         snapshot->engine);
}

void tr_snapshot_read_whole(const TrSnapshot *snapshot) {
    TrEngine *engine = snapshot->engine;
    tr_restore_begin(engine);
    tr_reel_read(&snapshot->reel, &tr_history_snapshots(engine)->shelf, tape_engine, engine);
    tr_census(engine, TR_TRAIT_TRANSIENTS, default_transients, &engine->store);
    tr_restore_end(engine);
}

// As tr_engine_advance does, a call that fails hands over the error, so that the next frame does not fail for it too.
static bool give_error(TrEngine *engine) {
    engine->call.failed = false;
    return false;
}

static bool is_usable(const TrSnapshot *snapshot, const char *function) {
    return snapshot && snapshot->engine && tr_engine_is_idle(snapshot->engine, function);
}

bool tr_snapshot_take(TrSnapshot *snapshot) {
    if (!is_usable(snapshot, __func__)) {
        return false;
    }
    if (!snapshot->engine->instance) {
        tr_fail(snapshot->engine, "%s needs tr_engine_initialize first", __func__);
        return give_error(snapshot->engine);
    }
    tr_snapshot_write(snapshot);
    return true;
}

bool tr_snapshot_restore(const TrSnapshot *snapshot) {
    if (!is_usable(snapshot, __func__)) {
        return false;
    }
    TrEngine *engine = snapshot->engine;
    if (!snapshot->reel.stream.count) {
        tr_fail(engine, "%s needs tr_snapshot_take first: this snapshot is empty", __func__);
        return give_error(engine);
    }
    // An error that the host has yet to be given belongs to the state that it is leaving.
    engine->call.failed = engine->failure.shown = false;
    engine->busy = true;
    TR_TELL_SYSTEMS(engine, replacing, engine);
    tr_snapshot_read(snapshot);
    engine->busy = false;
    bool failed = engine->call.failed;
    engine->call.failed = false;
    TR_TELL_SYSTEMS(engine, replaced, engine);
    return !failed;
}
