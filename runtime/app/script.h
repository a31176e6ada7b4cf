// The input script: lines of `FRAME ACTION VALUE [PLAYER]`, or of `FRAME COMMAND ...`.
#ifndef TR_APP_SCRIPT_H
#define TR_APP_SCRIPT_H

#include "base/memory.h"

#include <troupe/maths.h>

enum { TR_SCRIPT_MAX_BYTES = 64 << 20, TR_SCRIPT_MAX_WORD = 255 };

typedef enum TrScriptCommand {
    TR_SCRIPT_ACTION,
    TR_SCRIPT_POINTER,
    TR_SCRIPT_CLICK,
    TR_SCRIPT_MOUSE,
    TR_SCRIPT_WHEEL,
    TR_SCRIPT_KEY,
    TR_SCRIPT_TYPE,
    TR_SCRIPT_WINDOW,
    TR_SCRIPT_FOCUS,
    TR_SCRIPT_CLOSE,
} TrScriptCommand;

typedef struct TrScriptStep {
    uint64_t frame;
    uint32_t line;
    int player;
    TrAction action;
    float value;
    TrScriptCommand command;
    int code; // a key, a mouse button, or where its text starts
    vec2s point;
    bool has_point, is_tap;
} TrScriptStep;

// All zeros is a script that does nothing.
typedef struct TrScript {
    TR_ARRAY(TrScriptStep) steps; // by frame, then as written
    TR_ARRAY(char) text;          // all that is typed, with a zero after each piece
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
