// Loading and playing an input script.
#include "app/script.h"

#include <troupe/input.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { READ_SIZE = 1 << 16 };

static bool unreadable(TrScriptError *error) {
    (void)snprintf(error->message, sizeof error->message, "cannot read the input script: %s", strerror(errno));
    return false;
}

// Stops just past the limit, for the parser to refuse, so that an endless stream ends.
static bool read_and_parse(TrScript *script, const TrGame *game, FILE *file, TrScriptError *error) {
    TR_ARRAY(char) bytes = {0};
    size_t got = READ_SIZE;
    while (got == READ_SIZE && bytes.count <= TR_SCRIPT_MAX_BYTES) {
        TR_RESERVE(bytes, bytes.count + READ_SIZE);
        got = fread(bytes.items + bytes.count, 1, READ_SIZE, file);
        bytes.count += got;
    }
    bool parsed = ferror(file) ? unreadable(error) : tr_script_parse(script, game, bytes.items, bytes.count, error);
    free(bytes.items);
    return parsed;
}

bool tr_script_load(TrScript *script, const TrGame *game, const char *path) {
    TrScriptError error = {0};
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rb");
    bool loaded = file ? read_and_parse(script, game, file, &error) : unreadable(&error);
    if (file && !piped) {
        (void)fclose(file);
    }
    const char *name = piped ? "<stdin>" : path;
    if (!loaded && error.line) {
        (void)fprintf(stderr, "%s:%" PRIu32 ": error: %s\n", name, error.line, error.message);
    } else if (!loaded) {
        (void)fprintf(stderr, "%s: error: %s\n", name, error.message);
    }
    return loaded;
}

static bool step_is_due(const TrScript *script, uint64_t frame) {
    return script->played < script->steps.count && script->steps.items[script->played].frame <= frame;
}

void tr_script_skip(TrScript *script, uint64_t frame) {
    while (step_is_due(script, frame)) {
        script->played++;
    }
}

void tr_script_play(TrScript *script, TrEngine *engine, uint64_t frame) {
    while (step_is_due(script, frame)) {
        const TrScriptStep *step = &script->steps.items[script->played++];
        tr_engine_inject_action(engine, step->player, step->action, step->value);
    }
}

void tr_script_free(TrScript *script) {
    free(script->steps.items);
    *script = (TrScript){0};
}
