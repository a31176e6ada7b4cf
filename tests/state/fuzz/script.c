// Any bytes are either refused with a reason, or become a script that is in order and can be played.
#include "target.h"

#include "app/script.h"
#include "rally.gen.h"

enum { FRAMES = 3 };

static void check_steps(const TrScript *script) {
    for (size_t i = 0; i < script->steps.count; i++) {
        const TrScriptStep *step = &script->steps.items[i];
        REQUIRE(step->frame >= (i ? step[-1].frame : 1));
        REQUIRE(i == 0 || step->frame > step[-1].frame || step->line > step[-1].line);
        REQUIRE(step->value >= 0 && step->value <= 1);
    }
}

static void play(TrScript *script) {
    TrEngine *engine = tr_engine_create(&rally_game);
    REQUIRE(tr_engine_initialize(engine));
    for (uint64_t frame = 1; frame <= FRAMES; frame++) {
        tr_script_play(script, engine, frame < FRAMES ? frame : UINT64_MAX);
        REQUIRE(tr_engine_advance(engine, 1));
    }
    REQUIRE(script->played == script->steps.count);
    tr_engine_destroy(engine);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    TrScript script;
    TrScriptError error = {0};
    if (!tr_script_parse(&script, &rally_game, bytes, size, &error)) {
        REQUIRE(script.steps.count == 0 && error.line > 0 && error.message[0]);
    } else if (script.steps.count) {
        check_steps(&script);
        play(&script);
    }
    tr_script_free(&script);
    return 0;
}
