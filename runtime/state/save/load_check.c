// Holds what a load has built to the rules that need every object.
#include "state/save/load.h"

void tr_load_check(TrLoader *loader) {
    uint64_t earlier = 0;
    for (size_t row = 0; row < loader->actors.count; row++) {
        const TrActor *actor = loader->actors.items[row];
        tr_load_hold(loader, TR_AT_ITEM(TR_AT(NULL, "actors"), row),
                     tr_rule_id(actor, earlier, loader->world->last_id));
        earlier = actor->id;
    }
    TrRuleRoom room;
    tr_load_hold(loader, TR_AT(NULL, "controllers"), tr_rule_players(&loader->controllers, &room));
    tr_load_hold(loader, TR_AT(NULL, "state"), tr_rule_match((TrGameMode *)loader->mode));
    TrString fault = {0};
    for (size_t i = 0; i < loader->objects.count && !loader->failed; i++) {
        const TrObject *object = loader->objects.items[i].object;
        if (!tr_rules_hold_for(loader->engine, object, (TrSlots){loader->slots.items, loader->slots.count}, &fault)) {
            tr_load_hold(loader, TR_AT(NULL, object->tr_class->name.text), tr_str(fault));
        }
    }
    tr_string_free(&fault);
}
