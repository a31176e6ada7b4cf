// What the host must find after each of its calls to the engine.
#include "state.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_CROWD = 12 };

static void require_error(Model *model, bool succeeded) {
    const TrError *error = tr_engine_error(model->engine);
    Failure failure = model->failure;
    REQUIRE(model, succeeded == !failure.token && succeeded == !error);
    if (error) {
        char message[32];
        (void)snprintf(message, sizeof message, "chaos %d", failure.token);
        REQUIRE(model, strcmp(error->message, message) == 0 && error->frame == failure.frame);
        REQUIRE(model, !*failure.class_name || strcmp(error->class_name, failure.class_name) == 0);
        REQUIRE(model, !*failure.class_name || error->actor_id == failure.actor_id);
        model->tally->failed_frames++;
    }
    model->failure = (Failure){0};
}

static bool require_at_rest(Model *model, bool succeeded) {
    require_error(model, succeeded);
    REQUIRE(model, model->instance && tr_engine_frame(model->engine) == model->frame);
    if (model->opening_failed) {
        REQUIRE(model, !tr_engine_world(model->engine));
        close_world(model);
        model->tally->failed_openings++;
        return false;
    }
    REQUIRE(model, model->period == PERIOD_PLAYING && tr_engine_world(model->engine) == model->world);
    REQUIRE(model, tr_world_paused(model->world) == model->paused);
    REQUIRE(model, fabs(tr_world_time(model->world) - (double)model->beats / BEATS_PER_SECOND) < 1e-6);
    audit_timers(model);
    release_departed(model);
    audit_lookups(model);
    audit_possession(model);
    model->step = STEP_HOST;
    return true;
}

// These need no teardown, so they may be gone even if step 9 came before them.
static void abandon_strays(Model *model) {
    EACH(shadow, model->all) {
        shadow->left = shadow->left || shadow->detached || !(shadow->owner ? shadow->owner : shadow)->serial;
    }
}

bool model_initialize(Model *model, TrEngine *engine) {
    model->engine = engine;
    model->destination = (Travel){LEVEL_YARD, DEFAULT_CROWD};
    bool succeeded = tr_engine_initialize(engine);
    abandon_strays(model);
    return require_at_rest(model, succeeded);
}

bool model_advance(Model *model) {
    bool runs = !model->failure.token; // a failure between frames is reported in place of the next one
    if (runs) {
        begin_frame(model);
    }
    bool succeeded = tr_engine_advance(model->engine, 1);
    if (runs && !model->travelled) {
        finish_ticks(model);
        finish_teardown(model);
        REQUIRE(model, !model->requested.level);
    }
    abandon_strays(model);
    return require_at_rest(model, succeeded);
}

void model_destroy_engine(Model *model) {
    model->shutting_down = true;
    tr_engine_destroy(model->engine);
    model->engine = NULL;
    REQUIRE(model, model->shut_down && model->period == PERIOD_NO_WORLD);
}
