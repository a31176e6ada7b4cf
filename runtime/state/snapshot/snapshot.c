#include "state/snapshot/snapshot.h"

#include "state/instance.h"
#include "state/replay/recording.h"
#include "state/restore.h"
#include "state/snapshot/history.h"
#include "systems/assets/assets.h"
#include "systems/collision/copy.h"
#include "systems/diagnostics/diagnostics.h"
#include "systems/sound/sound.h"
#include "world/census.h"

struct TrSnapshot {
    TrEngine *engine; // NULL once it has been destroyed
    TrSnapshot *next, **link;
    TrTape tape; // empty until it is first taken
    TrCollisionCopy collision;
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
    tr_collision_copy_free(&snapshot->collision, &snapshot->engine->world.collision);
    free(snapshot->tape.bytes);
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
    free(snapshots->aside);
}

static void tape_tables(TrEngine *engine, TrTape *tape) {
    TR_TAPE(tape, engine->frame);
    TR_TAPE(tape, engine->time);
    TR_TAPE(tape, engine->spoiled);
    TR_TAPE(tape, engine->levels_opened);
    TR_TAPE(tape, engine->options.seed);
    TR_TAPE(tape, engine->instance);
    TR_TAPE(tape, engine->sounds->table);
    TR_TAPE_ARRAY(tape, engine->created);
    TR_TAPE_ARRAY(tape, engine->departed);
    for (size_t i = 0; i < engine->events.count; i++) {
        TR_TAPE_ARRAY(tape, engine->events.audiences[i].objects);
    }
    tr_world_tape(&engine->world, tape);
    tr_assets_tape(engine, tape);
    tr_diagnostics_tape(engine, tape);
    tr_store_tape(&engine->store, tape);
}

void tr_snapshot_write(TrSnapshot *snapshot) {
    TrEngine *engine = snapshot->engine;
    TrTape *tape = &snapshot->tape;
    TrSnapshots *all = tr_history_snapshots(engine);
    TrObject *instance = tr_as(TrObject, engine->instance);
    all->aside = all->aside ? all->aside : tr_alloc(instance->tr_class->size);
    tr_instance_set_aside(instance, TR_FIELD_LOCAL, all->aside);
    tape->at = 0;
    tr_input_state_copy(engine->input, tr_tape_advance(tape, tr_input_state_size(engine->input)));
    tape_tables(engine, tape);
    tr_owned_write(engine, tape);
    tr_collision_copy_take(&snapshot->collision, &engine->world.collision, &all->last_edition);
    tr_instance_take_back(instance, TR_FIELD_LOCAL, all->aside);
}

static void default_transients(void *store, TrObject *object) {
    tr_store_default_transients(store, object);
}

void tr_snapshot_put_back(const TrSnapshot *snapshot, bool with_devices, uint32_t staying) {
    TrEngine *engine = snapshot->engine;
    TrSnapshots *all = tr_history_snapshots(engine);
    TrSalvage *salvage = &all->salvage;
    TrObject *instance = tr_as(TrObject, engine->instance);
    tr_instance_set_aside(instance, staying, all->aside);
    tr_owned_salvage(engine, salvage);

    TrTape tape = tr_tape_reader(&snapshot->tape);
    const char *input = tr_tape_advance(&tape, tr_input_state_size(engine->input));
    if (with_devices) {
        tr_input_state_restore(engine->input, input);
    }
    tape_tables(engine, &tape);
    tr_owned_read(&tape, salvage);
    tr_collision_copy_restore(&snapshot->collision, &engine->world.collision);

    tr_instance_take_back(instance, staying, all->aside);
    tr_census(engine, TR_TRAIT_TRANSIENTS, default_transients, &engine->store);
}

void tr_snapshot_read(const TrSnapshot *snapshot, bool with_devices) {
    tr_restore_begin(snapshot->engine);
    tr_snapshot_put_back(snapshot, with_devices, TR_FIELD_LOCAL);
    tr_restore_end(snapshot->engine);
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
    if (!snapshot->tape.at) {
        tr_fail(engine, "%s needs tr_snapshot_take first: this snapshot is empty", __func__);
        return give_error(engine);
    }
    // An error that the host has yet to be given belongs to the state that it is leaving.
    engine->call.failed = engine->has_error = false;
    engine->busy = true;
    tr_snapshot_read(snapshot, true);
    engine->busy = false;
    tr_history_clear(engine);
    bool failed = engine->call.failed;
    engine->call.failed = false;
    tr_recording_after_restore(engine);
    return !failed;
}
