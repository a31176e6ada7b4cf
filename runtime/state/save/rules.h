// What the runtime takes for granted about a game. A load refuses a file that breaks one of these rules, and a save
// refuses to write one. Each gives what is wrong, or NULL. These are the kernel's; a system has its own.
#ifndef TR_STATE_SAVE_RULES_H
#define TR_STATE_SAVE_RULES_H

#include "world/engine.h"

const char *tr_rule_counts(const TrEngineState *counts);
const char *tr_rule_world(const TrWorldState *world);
const char *tr_rule_match(const TrGameMode *mode);
const char *tr_rule_timer(const TrTimerEntry *timer);
const char *tr_rule_possession(const TrController *controller, const TrPawn *pawn);

// `earlier` is the id of the actor before it, or 0.
const char *tr_rule_id(const TrActor *actor, uint64_t earlier, uint64_t last_id);

// The rules of the systems that look after it, if it is a component. False, setting `fault`, if one is broken.
bool tr_rules_hold_for(const TrEngine *engine, const TrObject *object, TrSlots slots, TrString *fault);

// These two name a number, in the room that they are given. `serials` is every object's, and gets sorted.
typedef struct TrRuleRoom {
    char text[80];
} TrRuleRoom;

typedef TR_ARRAY(uint64_t) TrSerials;

const char *tr_rule_players(const TrControllerArray *controllers, TrRuleRoom *room);
const char *tr_rule_serials(TrSerials *serials, TrRuleRoom *room);

// `memory` is what a load builds, and `paths` counts the assets that it names by path.
const char *tr_rule_limits(size_t memory, size_t paths, TrRuleRoom *room);

// Every rule but the last, for the running game.
bool tr_rules_hold(const TrEngine *engine, size_t *memory, TrString *cause);

#endif
