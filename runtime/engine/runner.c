#include "engine/runner.h"

#include "engine/clock.h"

static void create(TrEngine *engine) {
    tr_runner_of(engine)->clock = tr_clock_constant(engine->options.step);
}

static void destroy(TrEngine *engine) {
    tr_string_free(&tr_runner_of(engine)->error_log.last_message);
}

const TrSystem tr_runner_system = {.name = "runner", .size = sizeof(TrRunner), .create = create, .destroy = destroy};

void tr_engine_set_clock(TrEngine *engine, TrClock clock) {
    const char *fault = tr_clock_fault(&clock);
    if (fault) {
        tr_fail(engine, "%s", fault);
    } else if (engine) {
        tr_runner_of(engine)->clock = clock;
    }
}

void tr_engine_quit(TrEngine *engine) {
    if (engine) {
        tr_runner_of(engine)->quit = true;
        tr_runner_of(engine)->quit_honoured = tr_runner_of(engine)->quits_alone = false;
    }
}

void tr_engine_quit_alone(TrEngine *engine) {
    bool all_quit = tr_engine_quit_requested(engine);
    tr_engine_quit(engine);
    tr_runner_of(engine)->quits_alone = !all_quit;
}

bool tr_engine_quit_requested(const TrEngine *engine) {
    return engine && tr_runner_of(engine)->quit && !(engine->peers.sharing && tr_runner_of(engine)->quits_alone);
}
