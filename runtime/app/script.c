// Loading and playing an input script.
#include "app/script.h"

#include "os/disk.h"

#include <troupe/input.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool read_and_parse(TrScript *script, const TrGame *game, const char *path, TrScriptError *error) {
    TrFileOutcome file = tr_disk_read_input(path, (TrFileGate){.limit = TR_SCRIPT_MAX_BYTES});
    bool parsed = file.status == TR_FILE_OK && tr_script_parse(script, game, file.bytes, file.size, error);
    if (file.status != TR_FILE_OK) {
        (void)snprintf(error->message, sizeof error->message, "cannot read the input script: %s",
                       file.status == TR_FILE_MISSING ? strerror(ENOENT) : tr_str(file.cause));
    }
    tr_file_outcome_free(&file);
    return parsed;
}

bool tr_script_load(TrScript *script, const TrGame *game, const char *path) {
    TrScriptError error = {0};
    bool piped = strcmp(path, "-") == 0;
    bool loaded = read_and_parse(script, game, piped ? NULL : path, &error);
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
