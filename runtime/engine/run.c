// The two ways to step an engine, which differ in what a failure does.
#include "engine/clock.h"
#include "engine/frame.h"
#include "engine/runner.h"
#include "os/host_time.h"
#include "systems/input/system.h"
#include "world/engine.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static bool is_power_of_ten(uint64_t number) {
    while (number % 10 == 0) {
        number /= 10;
    }
    return number == 1;
}

void tr_error_print(const TrError *error, const char *suffix) {
    size_t size = (size_t)tr_error_format(error, NULL, 0) + 1;
    char *line = tr_alloc(size);
    tr_error_format(error, line, size);
    (void)fprintf(stderr, "error: %s%s\n", line, suffix);
    free(line);
}

// The first few different errors are printed, and after those only the 100th failure, the 1,000th and so on.
static void log_error(TrErrorLog *log, const TrError *error) {
    enum { FIRST_FEW = 5 };
    log->failures++;
    bool fresh = log->printed == 0 || strcmp(error->message, tr_str(log->last_message)) != 0;
    bool milestone = log->failures >= 100 && is_power_of_ten(log->failures);
    if (!milestone && (!fresh || log->printed >= FIRST_FEW)) {
        return;
    }
    log->printed++;
    tr_string_set(&log->last_message, error->message);
    char tally[64] = "";
    if (milestone) {
        (void)snprintf(tally, sizeof tally, " (%" PRIu64 " frames have failed)", log->failures);
    }
    tr_error_print(error, tally);
}

void tr_engine_report_error(TrEngine *engine) {
    if (engine->options.on_error) {
        engine->options.on_error(&engine->failure.error, engine->options.user);
    } else {
        log_error(&tr_runner_of(engine)->error_log, &engine->failure.error);
    }
}

static bool begin_stepping(TrEngine *engine, const char *function) {
    if (!engine || !tr_engine_is_idle(engine, function)) {
        return false;
    }
    engine->busy = true;
    tr_runner_of(engine)->quit = tr_runner_of(engine)->quit && !tr_runner_of(engine)->quit_honoured;
    if (!engine->instance) {
        tr_fail(engine, "%s needs tr_engine_initialize first", function);
    } else if (!tr_engine_world(engine)) {
        tr_fail(engine, "there is no world to step: its level failed to open");
    }
    return true;
}

static bool end_stepping(TrEngine *engine) {
    engine->busy = false;
    tr_runner_of(engine)->quit_honoured = tr_runner_of(engine)->quit;
    engine->failure.shown = engine->call.failed;
    engine->call.failed = false;
    return !engine->failure.shown;
}

static void step(TrEngine *engine, double delta) {
    tr_input_set_delta(tr_input_of(engine), delta);
    engine->in_frame = true;
    engine->state.spoiled = false;
    tr_frame_run(engine, delta);
    tr_runner_of(engine)->elapsed.frames++;
    tr_runner_of(engine)->elapsed.seconds += delta;
    TR_TELL_SYSTEMS(engine, after_frame, engine);
    tr_reach_end_watch(&engine->world);
    engine->in_frame = engine->peers.sharing = false;
    tr_engine_validate(engine);
}

static void tick_clock(TrEngine *engine, double now) {
    double delta = 0;
    bool due =
        tr_input_given_delta(tr_input_of(engine), &delta) || tr_clock_tick(&tr_runner_of(engine)->clock, now, &delta);
    if (!due || engine->call.failed) {
        return;
    }
    if (isfinite(delta) && delta >= 0) {
        step(engine, delta);
    } else {
        tr_fail(engine, "the clock gave a delta of %f s: it must be finite and not negative", delta);
    }
}

static double host_time(const TrEngine *engine) {
    return engine && tr_clock_is_real_time(&tr_runner_of(engine)->clock) ? tr_host_seconds() : 0;
}

bool tr_engine_advance(TrEngine *engine, uint64_t frames) {
    if (!begin_stepping(engine, "tr_engine_advance")) {
        return false;
    }
    for (uint64_t i = 0; i < frames && !engine->call.failed && !tr_runner_of(engine)->quit; i++) {
        tick_clock(engine, host_time(engine));
    }
    return end_stepping(engine);
}

bool tr_engine_run_tick(TrEngine *engine, double now) {
    if (engine && !engine->instance && !tr_engine_initialize(engine)) {
        return false;
    }
    if (!begin_stepping(engine, "tr_engine_run")) {
        return false;
    }
    if (!engine->call.failed && !tr_runner_of(engine)->quit) {
        tick_clock(engine, now);
    }
    if (engine->call.failed && tr_engine_world(engine)) {
        tr_engine_report_error(engine);
        engine->call.failed = false;
    }
    return end_stepping(engine) && !tr_runner_of(engine)->quit;
}

// Frames that cost more than their interval never catch up, so the host gets its turn back in good time.
bool tr_engine_run_once(TrEngine *engine, double now) {
    double deadline = host_time(engine) + TR_DEFAULT_MAX_DELTA;
    bool running = tr_engine_run_tick(engine, now);
    while (running && tr_clock_is_behind(&tr_runner_of(engine)->clock, now) && tr_host_seconds() < deadline) {
        running = tr_engine_run_tick(engine, now);
    }
    return running;
}

bool tr_engine_run(TrEngine *engine) {
    for (uint64_t frames = engine ? tr_runner_of(engine)->elapsed.frames : 0;
         tr_engine_run_once(engine, host_time(engine));) {
        if (tr_runner_of(engine)->elapsed.frames == frames) {
            tr_host_sleep(0.0005);
        }
        frames = tr_runner_of(engine)->elapsed.frames;
    }
    return engine && !engine->failure.shown;
}

bool tr_engine_run_frame(TrEngine *engine, const TrFrameInput *input) {
    if (!tr_frame_input_suits(engine, input, __func__)) {
        return false;
    }
    tr_input_of(engine)->given = input;
    bool ran = tr_engine_advance(engine, 1);
    tr_input_of(engine)->given = NULL;
    return ran;
}
