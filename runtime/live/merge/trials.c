// Tries `construct` in both builds, for the objects that have one, so that what it works out can follow an edit.
#include "live/merge/merge.h"

#include "live/serials.h"
#include "live/spared_files.h"
#include "state/restore.h"
#include "systems/assets/assets.h"
#include "world/census.h"
#include "world/component.h"

#include <troupe/assets.h>

// In the commons.
struct TrOutcomes {
    size_t begun; // so that a copy that crashes has a successor
    const TrConstructed *items[][TR_SIDES];
};

typedef struct Trying {
    TrMerge *merge;
    TrLiveModule *modules[TR_SIDES];
} Trying;

static bool has_construct(const TrObject *object) {
    bool has = object->tr_class->vtable->construct;
    for (uint32_t i = 0; !has && i < object->tr_class->component_count; i++) {
        has = tr_schema_component((const TrActor *)object, i)->tr_class->vtable->construct;
    }
    return has;
}

// An actor's construct starts from its class alone. Those of the match are each given something of their own.
static bool are_built_alike(const TrTwins *a, const TrTwins *b) {
    return a->old->tr_class == b->old->tr_class && a->new->tr_class == b->new->tr_class &&tr_actor_behind(a->new) &&
           tr_actor_behind(a->new)->tr_class == tr_actor_behind(b->new)->tr_class;
}

static void choose_trial(TrMerge *merge, TrTwins *twins) {
    size_t number = tr_actor_behind(twins->new) ? merge->trials.count : 0;
    while (number && !are_built_alike(merge->trials.items[number - 1], twins)) {
        number--;
    }
    if (!number) {
        TR_PUSH(merge->trials, twins);
    }
    twins->trial = (uint32_t)(number ? number : merge->trials.count);
}

static void take_edit_if_of_match(TrMerge *merge, TrTwins *twins) {
    if (tr_twins_stay(twins) && !tr_actor_behind(twins->new)) {
        tr_merge_twins(merge, twins);
    }
}

static void forget_transients(void *store, TrObject *object) {
    tr_store_default_transients(store, object);
}

// Both games are as a load leaves them, C's variables too, so that only the edit can make their results differ.
static void try_the_rest(void *user) {
    const Trying *trying = user;
    TrMerge *merge = trying->merge;
    for (size_t i = 0; i < merge->twins.count; i++) {
        take_edit_if_of_match(merge, &merge->twins.items[i]);
    }
    for (int side = 0; side < TR_SIDES; side++) {
        TrEngine *engine = merge->engines[side];
        tr_module_restart_variables(trying->modules[side]);
        tr_census(engine, TR_TRAIT_TRANSIENTS, forget_transients, &engine->store);
        engine->busy = true; // or what it asks of its files would count as the host's
        tr_spare_files(engine, merge->engines[TR_NEW]);
        tr_apart_made_progress();
        tr_seed_libc(0);
        tr_restore_end(engine);
    }
    while (merge->outcomes->begun < merge->trials.count) {
        size_t number = merge->outcomes->begun++;
        TrTwins *twins = merge->trials.items[number];
        const TrObject *models[TR_SIDES] = {twins->old, twins->new};
        if (tr_construct_like(models, merge->commons, merge->outcomes->items[number])) {
            take_edit_if_of_match(merge, twins); // an actor's construct may read it
        }
    }
}

static void note_failures(const TrMerge *merge, TrString *notes) {
    TrString note = {0};
    for (size_t i = 0; i < merge->trials.count; i++) {
        if (!merge->outcomes || !merge->outcomes->items[i][TR_NEW]) {
            tr_string_format(&note, "%s: construct could not be tried in both builds; what it set stays as it is\n",
                             tr_class_name(merge->trials.items[i]->new->tr_class));
            tr_string_format(notes, "%s%s", tr_str(*notes), strstr(tr_str(*notes), tr_str(note)) ? "" : tr_str(note));
        }
    }
    tr_string_free(&note);
}

static const TrHeldAsset *assets_of(const TrMerge *merge, size_t trial) {
    const TrConstructed *outcome = merge->outcomes ? merge->outcomes->items[trial][TR_NEW] : NULL;
    return outcome ? outcome->assets : NULL;
}

static void number_assets(const TrMerge *merge) {
    for (size_t i = 0; i < merge->trials.count; i++) {
        for (const TrHeldAsset *held = assets_of(merge, i); held; held = held->next) {
            *held->value = tr_assets_number(merge->engines[TR_NEW], held->kind, held->path);
        }
    }
}

void tr_merge_load_assets(const TrMerge *merge) {
    static TrAsset (*const LOAD[])(TrEngine * engine, const char *path) = {[TR_FILE_TEXTURE] = tr_engine_load_texture,
                                                                           [TR_FILE_MODEL] = tr_engine_load_model,
                                                                           [TR_FILE_FONT] = tr_engine_load_font};
    for (size_t i = 0; i < merge->trials.count; i++) {
        for (const TrHeldAsset *held = assets_of(merge, i); held; held = held->next) {
            if (held->kind < TR_COUNT_OF(LOAD) && !tr_engine_asset_loaded(merge->engines[TR_NEW], *held->value)) {
                LOAD[held->kind](merge->engines[TR_NEW], held->path);
            }
        }
    }
}

void tr_merge_try_constructs(TrMerge *merge, const TrEra *source, const TrEra *era, TrString *notes) {
    for (TrTwins *twins = merge->twins.items; twins < merge->twins.items + merge->twins.count; twins++) {
        if (tr_twins_stay(twins) && (has_construct(twins->old) || has_construct(twins->new))) {
            choose_trial(merge, twins);
        }
    }
    merge->commons = merge->trials.count ? tr_commons_open() : NULL;
    if (merge->commons) {
        size_t size = sizeof *merge->outcomes + merge->trials.count * sizeof *merge->outcomes->items;
        merge->outcomes = tr_commons_take(merge->commons, size);
    }
    Trying trying = {merge, {source->module, era->module}};
    for (bool gets_on = merge->outcomes; gets_on;) {
        size_t begun = merge->outcomes->begun;
        gets_on = tr_run_apart(try_the_rest, &trying) && begun < merge->outcomes->begun &&
                  merge->outcomes->begun < merge->trials.count;
    }
    number_assets(merge);
    note_failures(merge, notes);
}

static const TrConstructed *own_outcome(const TrMerge *merge, const TrTwins *twins, int side) {
    return twins && twins->trial && merge->outcomes ? merge->outcomes->items[twins->trial - 1][side] : NULL;
}

// NULL unless its actor's construct attached it.
static const TrConstructed *as_attached(const TrMerge *merge, const TrObject *object, int side) {
    const TrActor *actor = tr_actor_behind(object);
    const TrConstructed *whole = own_outcome(merge, tr_twins_of(merge, tr_serial_of(tr_as(TrObject, actor))), side);
    uint32_t place = object->tr_order - actor->tr_class->component_count - 1;
    return whole && place < whole->attached_count && whole->attached[place].type == object->tr_class
               ? &whole->attached[place]
               : NULL;
}

TrBirths tr_merge_births(const TrMerge *merge, const TrTwins *twins) {
    if (merge->outcomes && twins->new->tr_class->root == TR_ROOT_COMPONENT) {
        TrBirths births = {as_attached(merge, twins->old, TR_OLD), as_attached(merge, twins->new, TR_NEW)};
        if (births.old && births.new) {
            return births;
        }
    }
    return (TrBirths){own_outcome(merge, twins, TR_OLD), own_outcome(merge, twins, TR_NEW)};
}
