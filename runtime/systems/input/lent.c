#include "systems/input/lent.h"

#include "systems/input/system.h"

#include <string.h>

// Between frames too, game code acts on a state that all share.
bool tr_settings_are_lent(const TrEngine *engine) {
    if (engine->peers.local == TR_NO_SEAT) {
        return false;
    }
    return engine->peers.sharing ? tr_peers_pressing_seat(engine) != engine->peers.local : engine->nesting > 0;
}

void tr_setting_will_change(TrEngine *engine, void *place, size_t size) {
    TrLentSettings *lent = &tr_input_of(engine)->lent;
    bool is_lent = tr_settings_are_lent(engine);
    size_t i = 0;
    while (i < lent->count && lent->items[i].place != place) {
        i++;
    }
    if (is_lent && i == lent->count) {
        TR_PUSH(*lent, (TrLentSetting){place, memcpy(tr_alloc(size), place, size), size});
    } else if (!is_lent && i < lent->count) {
        free(lent->items[i].own);
        lent->items[i] = lent->items[--lent->count];
    }
}

void tr_settings_swap_lent(const TrEngine *engine) {
    const TrLentSettings *lent = &tr_input_of(engine)->lent;
    for (size_t i = 0; i < lent->count; i++) {
        tr_swap_bytes(lent->items[i].place, lent->items[i].own, lent->items[i].size);
    }
}

bool tr_settings_take_back(TrEngine *engine) {
    bool any = tr_input_of(engine)->lent.count > 0;
    tr_settings_swap_lent(engine);
    tr_input_free_lent(tr_input_of(engine));
    tr_input_of(engine)->rebound |= any;
    return any;
}

void tr_input_free_lent(TrInputSystem *system) {
    for (size_t i = 0; i < system->lent.count; i++) {
        free(system->lent.items[i].own);
    }
    free(system->lent.items);
    system->lent = (TrLentSettings){0};
}
