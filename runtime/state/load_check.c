// What the runtime takes for granted about the fields that games cannot set.
#include "state/load.h"

#include "base/sort.h"
#include "sim/pose.h"

static void check_ids(TrLoader *loader) {
    uint64_t last = 0;
    for (size_t row = 0; row < loader->actors.count; row++) {
        uint64_t id = loader->actors.items[row]->id;
        if (id <= last || id > loader->world.last_id) {
            tr_load_refuse(loader, TR_AT_ITEM(TR_AT(NULL, "actors"), row), "ids must rise, from 1 to the last_id");
        }
        last = id;
    }
}

static void check_players(TrLoader *loader) {
    const TrPlace *place = TR_AT(NULL, "controllers");
    uint64_t *indices = tr_alloc_zeroed(2 * loader->controllers.count + 1, sizeof *indices);
    size_t count = 0;
    for (size_t i = 0; i < loader->controllers.count; i++) {
        const TrPlayerState *player = loader->controllers.items[i]->player_state;
        if (player->index < 0) {
            tr_load_refuse(loader, TR_AT_ITEM(place, i), "a player's index cannot be negative");
        } else if (player->alive) {
            indices[count++] = (uint64_t)player->index;
        }
    }
    tr_sort_keys(indices, indices + count, count);
    for (size_t i = 1; i < count; i++) {
        if (indices[i] == indices[i - 1]) {
            tr_load_refuse(loader, place, "two players have the index %d", (int)indices[i]);
        }
    }
    free(indices);
}

static void check_match(TrLoader *loader) {
    const TrGameMode *mode = (TrGameMode *)loader->mode;
    if ((unsigned)mode->phase > TR_PHASE_OVER || mode->phase != mode->state->phase) {
        tr_load_refuse(loader, TR_AT(NULL, "state"), "its phase must have a name, and be the mode's");
    }
    if (!(mode->state->elapsed >= 0)) {
        tr_load_refuse(loader, TR_AT(NULL, "state"), "its elapsed time must not be negative");
    }
}

enum { MAX_RIDES_EACH = 100000 };

// Follows the riders as placing them does. False if they lead back to `first`, or multiply without end.
static bool rides_end(const TrLoader *loader, const TrModelComponent *model, const void *first, int depth, int *rides) {
    for (size_t i = 0; model && depth <= TR_MAX_RIDING_DEPTH && i < model->tr_riders.count; i++) {
        const TrObject *rider = loader->slots.items[tr_handle_slot(model->tr_riders.items[i].rider.tr_handle)];
        if (rider && rider->alive &&
            (rider == first || ++*rides > MAX_RIDES_EACH ||
             !rides_end(loader, tr_cast(TrModelComponent, rider), first, depth + 1, rides))) {
            return false;
        }
    }
    return true;
}

static void check_model(TrLoader *loader, const TrModelComponent *model) {
    const TrPlace *place = TR_AT(NULL, model->tr_class->name.text);
    if (model->tr_fades.count > TR_MAX_FADES) {
        tr_load_refuse(loader, place, "it fades from more than %d clips", TR_MAX_FADES);
    }
    if (!rides_end(loader, model, model, 1, &(int){0})) {
        tr_load_refuse(loader, place, "it rides itself, or carries more than %d riders", MAX_RIDES_EACH);
    }
}

void tr_load_check(TrLoader *loader) {
    check_ids(loader);
    check_players(loader);
    check_match(loader);
    for (size_t i = 0; i < loader->objects.count && !loader->failed; i++) {
        const TrModelComponent *model = tr_cast(TrModelComponent, loader->objects.items[i].object);
        if (model) {
            check_model(loader, model);
        }
    }
}
