// Loading and playing an input script.
#include "app/script.h"

#include "systems/input/seat.h"

#include "os/disk.h"

#include <troupe/input.h>
#include <troupe/window.h>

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

static void press(TrEngine *engine, const TrScriptStep *step, bool down) {
    if (step->command == TR_SCRIPT_KEY) {
        tr_engine_inject_key(engine, (TrKey)step->code, down);
    } else {
        tr_engine_inject_mouse_button(engine, (TrMouseButton)step->code, down);
    }
}

static void play_step(const TrScript *script, TrEngine *engine, const TrScriptStep *step) {
    if (step->has_point) {
        tr_engine_inject_pointer(engine, step->point);
    }
    switch (step->command) {
    case TR_SCRIPT_ACTION:
        tr_engine_inject_action(engine, step->player, step->action, step->value);
        break;
    case TR_SCRIPT_POINTER:
        break;
    case TR_SCRIPT_CLICK:
    case TR_SCRIPT_MOUSE:
    case TR_SCRIPT_KEY:
        press(engine, step, step->is_tap || step->value > 0);
        press(engine, step, step->value > 0);
        break;
    case TR_SCRIPT_WHEEL:
        tr_engine_inject_wheel(engine, step->point);
        break;
    case TR_SCRIPT_TYPE:
        tr_engine_inject_text(engine, script->text.items + step->code);
        break;
    case TR_SCRIPT_WINDOW:
        tr_engine_inject_window_size(engine, (int)step->point.x, (int)step->point.y);
        break;
    case TR_SCRIPT_FOCUS:
        (step->value > 0 ? tr_engine_inject_focus_gained : tr_engine_inject_focus_lost)(engine);
        break;
    case TR_SCRIPT_CLOSE:
        tr_engine_inject_quit_request(engine);
        break;
    }
}

void tr_script_play(TrScript *script, TrEngine *engine, uint64_t frame) {
    while (step_is_due(script, frame)) {
        tr_input_send_exactly(tr_input_of(engine));
        play_step(script, engine, &script->steps.items[script->played++]);
    }
}

void tr_script_free(TrScript *script) {
    free(script->steps.items);
    free(script->text.items);
    *script = (TrScript){0};
}
