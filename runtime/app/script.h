// The input script: lines of `FRAME ACTION VALUE [PLAYER]`.
#ifndef TR_APP_SCRIPT_H
#define TR_APP_SCRIPT_H

#include "base/memory.h"

#include <troupe/types.h>

enum { TR_SCRIPT_MAX_BYTES = 64 << 20, TR_SCRIPT_MAX_WORD = 255 };

typedef struct TrScriptStep {
    uint64_t frame;
    uint32_t line;
    int player;
    TrAction action;
    float value;
} TrScriptStep;

// All zeros is a script that does nothing.
typedef struct TrScript {
    TR_ARRAY(TrScriptStep) steps; // by frame, then as written
    size_t played;
} TrScript;

typedef struct TrScriptError {
    uint32_t line; // 0 if it concerns the whole file
    char message[1024];
} TrScriptError;

// Takes any bytes. On an error, the script is left empty.
bool tr_script_parse(TrScript *script, const TrGame *game, const void *bytes, size_t size, TrScriptError *error);

// Reads a file, or standard input for "-". False after saying on standard error what is wrong, and where.
bool tr_script_load(TrScript *script, const TrGame *game, const char *path);

// Injects the steps up to those of `frame` that have not been played yet.
void tr_script_play(TrScript *script, TrEngine *engine, uint64_t frame);

// Passes over the steps up to those of `frame`, since a save of that frame already holds what they did.
void tr_script_skip(TrScript *script, uint64_t frame);

void tr_script_free(TrScript *script);

#endif
