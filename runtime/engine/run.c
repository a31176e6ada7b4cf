// The two ways to step an engine, which differ in what a failure does.
#include "engine/clock.h"
#include "engine/frame.h"
#include "os/host_time.h"
#include "world/engine.h"
#include "world/state_hooks.h"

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
        engine->options.on_error(&engine->error, engine->options.user);
    } else {
        log_error(&engine->error_log, &engine->error);
    }
}

static bool begin_stepping(TrEngine *engine, const char *function) {
    if (!engine || !tr_engine_is_idle(engine, function)) {
        return false;
    }
    engine->busy = true;
    engine->quit = engine->quit && !engine->quit_honoured;
    if (!engine->instance) {
        tr_fail(engine, "%s needs tr_engine_initialize first", function);
    } else if (!tr_engine_world(engine)) {
        tr_fail(engine, "there is no world to step: its level failed to open");
    }
    return true;
}

static bool end_stepping(TrEngine *engine) {
    engine->busy = false;
    engine->quit_honoured = engine->quit;
    engine->has_error = engine->call.failed;
    engine->call.failed = false;
    return !engine->has_error;
}

void tr_engine_step(TrEngine *engine, double delta) {
    tr_input_set_delta(engine->input, delta);
    engine->in_frame = true;
    engine->spoiled = false;
    tr_frame_run(engine, delta);
    engine->elapsed.frames++;
    engine->elapsed.seconds += delta;
    tr_state_after_frame(engine);
    engine->in_frame = false;
}

static void tick_clock(TrEngine *engine, double now) {
    double delta = 0;
    bool due = tr_input_given_delta(engine->input, &delta) || tr_clock_tick(&engine->clock, now, &delta);
    if (!due || engine->call.failed) {
        return;
    }
    if (isfinite(delta) && delta >= 0) {
        tr_engine_step(engine, delta);
    } else {
        tr_fail(engine, "the clock gave a delta of %f s: it must be finite and not negative", delta);
    }
}

static double host_time(const TrEngine *engine) {
    return engine && tr_clock_is_real_time(&engine->clock) ? tr_host_seconds() : 0;
}

bool tr_engine_advance(TrEngine *engine, uint64_t frames) {
    if (!begin_stepping(engine, "tr_engine_advance")) {
        return false;
    }
    for (uint64_t i = 0; i < frames && !engine->call.failed && !engine->quit; i++) {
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
    if (!engine->call.failed && !engine->quit) {
        tick_clock(engine, now);
    }
    if (engine->call.failed && tr_engine_world(engine)) {
        tr_engine_report_error(engine);
        engine->call.failed = false;
    }
    return end_stepping(engine) && !engine->quit;
}

// Frames that cost more than their interval never catch up, so the host gets its turn back in good time.
bool tr_engine_run_once(TrEngine *engine, double now) {
    double deadline = host_time(engine) + TR_DEFAULT_MAX_DELTA;
    bool running = tr_engine_run_tick(engine, now);
    while (running && tr_clock_is_behind(&engine->clock, now) && tr_host_seconds() < deadline) {
        running = tr_engine_run_tick(engine, now);
    }
    return running;
}

bool tr_engine_run(TrEngine *engine) {
    for (uint64_t frames = engine ? engine->elapsed.frames : 0; tr_engine_run_once(engine, host_time(engine));) {
        if (engine->elapsed.frames == frames) {
            tr_host_sleep(0.0005);
        }
        frames = engine->elapsed.frames;
    }
    return engine && !engine->has_error;
}
