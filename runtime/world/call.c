// Failures and traces: what the engine says about the callbacks that it runs.
#include "world/call.h"

#include "base/text.h"
#include "world/object.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t actor_id_of(const TrObject *object) {
    const TrComponent *component = tr_cast(TrComponent, object);
    const TrActor *actor = component ? component->actor : tr_cast(TrActor, object);
    return actor ? actor->id : 0;
}

TR_PRINTF_(3, 0) static void fail(TrEngine *engine, const TrObject *object, const char *format, va_list arguments) {
    engine->failure.count++;
    engine->state.spoiled |= engine->in_frame;
    if (engine->call.failed) {
        return;
    }
    engine->call.failed = true;
    engine->failure.shown = true;
    tr_string_vformat(&engine->failure.message, format, arguments);
    engine->failure.error = (TrError){.message = tr_str(engine->failure.message),
                                      .class_name = tr_class_name(tr_class_of(object)),
                                      .actor_id = actor_id_of(object),
                                      .method = tr_str(engine->call.method),
                                      .frame = engine->state.frame};
}

void tr_object_fail_(const void *object, const char *format, ...) {
    if (object) {
        va_list arguments;
        va_start(arguments, format);
        fail(tr_object_engine(object), object, format, arguments);
        va_end(arguments);
    }
}

void tr_world_fail_(TrWorld *world, const char *format, ...) {
    if (world) {
        va_list arguments;
        va_start(arguments, format);
        fail(world->engine, world->engine->call.object, format, arguments);
        va_end(arguments);
    }
}

void tr_engine_fail_(TrEngine *engine, const char *format, ...) {
    if (engine) {
        va_list arguments;
        va_start(arguments, format);
        fail(engine, engine->call.object, format, arguments);
        va_end(arguments);
    }
}

void tr_call_report_runaway(TrEngine *engine, const char *doing, const char *name) {
    engine->runaway = true;
    const char *culprit = engine->call.object ? tr_class_name(engine->call.object->tr_class) : "the host";
    tr_fail(engine, "%s keeps %s %s: callbacks are nested to the limit of %d", culprit, doing, name, TR_MAX_NESTING);
}

int tr_error_format(const TrError *error, char *buffer, size_t size) {
    char id[24] = "";
    if (error->actor_id) {
        (void)snprintf(id, sizeof id, " #%" PRIu64, error->actor_id);
    }
    return snprintf(buffer, size, "frame %" PRIu64 "%s%s%s%s%s: %s", error->frame, *error->class_name ? ", " : "",
                    error->class_name, id, *error->method ? ", in " : "", error->method, error->message);
}

void tr_trace_call(TrEngine *engine, const TrObject *object, const char *method) {
    const char *name = tr_class_name(object->tr_class);
    uint64_t id = actor_id_of(object);
    if (id) {
        tr_string_format(&engine->trace_line, "frame %" PRIu64 ": %s #%" PRIu64 " %s", engine->state.frame, name, id,
                         method);
    } else {
        tr_string_format(&engine->trace_line, "frame %" PRIu64 ": %s %s", engine->state.frame, name, method);
    }
    engine->options.on_trace(tr_str(engine->trace_line), engine->options.user);
}

void tr_trace_event(TrEngine *engine, const TrEventType *type) {
    tr_string_format(&engine->trace_line, "frame %" PRIu64 ": event %s", engine->state.frame, type->type->name.text);
    engine->options.on_trace(tr_str(engine->trace_line), engine->options.user);
}
