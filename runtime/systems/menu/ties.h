// An item's value, wherever it is kept: in the item, in a field of the instance, or among the player's settings.
#ifndef TR_SYSTEMS_MENU_TIES_H
#define TR_SYSTEMS_MENU_TIES_H

#include <troupe/menu.h>

typedef struct TrTie {
    TrEngine *engine;
    const TrMenuItem *item;
    const TrType *type; // of `value`; NULL for a setting, or if the tie is broken
    void *value;
    TrMenuSetting setting;
    TrBus bus;
    bool local;     // a field that the instance's file keeps
    bool elsewhere; // it is being worked on another machine, so it ignores writes here
} TrTie;

// A broken tie reads as zero and ignores writes. `why`, if given, is then set to the cause.
TrTie tr_menu_tie(const TrEngine *engine, const TrMenuItem *item, TrString *why);

// Whether the value is outside the game's state, so that nothing in that state may follow from it.
static inline bool tr_tie_is_of_player(const TrTie *tie) {
    return tie->local || tie->setting != TR_SETTING_NONE;
}

// Whether it is, in a frame that other peers run too: then not even a caret or an event may follow from it.
bool tr_tie_is_private(const TrTie *tie);

// A toggle's is 0 or 1, and a choice's is its option.
double tr_tie_number(const TrTie *tie);
void tr_tie_set_number(const TrTie *tie, double number);
bool tr_tie_is_whole(const TrTie *tie);

// NULL if the tie is broken.
TrString *tr_tie_text(const TrTie *tie);

enum { TR_OPTION_ROOM = 136 };
int tr_tie_option_count(const TrTie *tie);
const char *tr_tie_option(const TrTie *tie, int option, char room[TR_OPTION_ROOM]);

#endif
