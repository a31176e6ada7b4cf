// The lines of an input script that work a device, where the others name an action.
#ifndef TR_APP_SCRIPT_COMMANDS_H
#define TR_APP_SCRIPT_COMMANDS_H

#include "app/script.h"

enum { TR_SCRIPT_MAX_WORDS = 5 };

typedef struct TrScriptLine {
    char words[TR_SCRIPT_MAX_WORDS][TR_SCRIPT_MAX_WORD + 1];
    int count;
} TrScriptLine;

// What a line's second word asks for. A game's action of the same name wins, unless the word starts with '@'.
TrScriptCommand tr_script_command(const TrGame *game, const char *word);

// Reads the words that follow the step's command.
bool tr_script_parse_command(const TrScriptLine *line, TrScriptStep *step, TrScriptError *error);

#endif
