// The fixture's engine, log and hooks.
#include "probe.h"

#include <stdlib.h>

static void on_actor_spawned(const TrActorSpawnedEvent *event, void *p) {
    record(p, event->actor, "ActorSpawned(%s)", label_of(event->actor));
}

static void on_actor_destroyed(const TrActorDestroyedEvent *event, void *p) {
    record(p, event->actor, "ActorDestroyed(%s)", label_of(event->actor));
}

static void on_possession_changed(const TrPossessionChangedEvent *event, void *p) {
    record(p, event->controller, "PossessionChanged(%s,%s>%s)", label_of(event->controller), label_of(event->previous),
           label_of(event->pawn));
}

static void on_match_phase(const TrMatchPhaseEvent *event, void *p) {
    static const char *const names[] = {"waiting", "playing", "over"};
    record(p, NULL, "MatchPhase(%s>%s)", names[event->previous], names[event->phase]);
}

static void on_world_opening(const TrWorldOpeningEvent *event, void *p) {
    record(p, NULL, "WorldOpening(%s>%s)", tr_game_level_name(&probe_game, event->from),
           tr_game_level_name(&probe_game, event->to));
}

static void on_world_closed(const TrWorldClosedEvent *event, void *p) {
    record(p, NULL, "WorldClosed(%s)", tr_game_level_name(&probe_game, event->level));
}

static void on_world_opened(const TrWorldOpenedEvent *event, void *p) {
    record(p, NULL, "WorldOpened(%s)", tr_game_level_name(&probe_game, event->level));
}

static void on_error(const TrError *error, void *user) {
    Probe *p = user;
    p->handled_errors++;
    p->failure_wanted = true;
    record(p, NULL, "on_error(%s.%s@%d)", error->class_name, error->method, (int)error->frame);
}

void reboot(Probe *p, TrLevel level, uint64_t seed) {
    unhook(p);
    tr_engine_destroy(p->engine);
    forget(p);
    p->engine = tr_engine_create(&probe_game, .level = level, .seed = seed, .on_error = on_error, .user = p);
    tr_engine_subscribe(p->engine, TrActorSpawnedEvent, on_actor_spawned, p);
    tr_engine_subscribe(p->engine, TrActorDestroyedEvent, on_actor_destroyed, p);
    tr_engine_subscribe(p->engine, TrPossessionChangedEvent, on_possession_changed, p);
    tr_engine_subscribe(p->engine, TrMatchPhaseEvent, on_match_phase, p);
    tr_engine_subscribe(p->engine, TrWorldOpeningEvent, on_world_opening, p);
    tr_engine_subscribe(p->engine, TrWorldClosedEvent, on_world_closed, p);
    tr_engine_subscribe(p->engine, TrWorldOpenedEvent, on_world_opened, p);
}

int probe_set_up(void **state) {
    Probe *p = *state = calloc(1, sizeof *p);
    assert_non_null(p);
    reboot(p, 0, 1);
    assert_true(tr_engine_initialize(p->engine));
    forget(p);
    return 0;
}

int probe_tear_down(void **state) {
    Probe *p = *state;
    const TrError *error = tr_engine_error(p->engine);
    if (error && !p->failure_wanted) {
        fail_msg("the test left an error: %s", error->message);
    }
    unhook(p);
    tr_engine_destroy(p->engine);
    long unpaired = p->playing;
    free(p);
    assert_int_equal(unpaired, 0);
    return 0;
}

static bool matches(const char *word, const char *pattern) {
    size_t length = strlen(pattern);
    return strncmp(word, pattern, length) == 0 && (word[length] == '\0' || word[length] == '(');
}

static void run_hooks(Probe *p, void *self, const char *word) {
    for (size_t i = 0; i < p->hook_count; i++) {
        Hook hook = p->hooks[i];
        if (hook.word && matches(word, hook.word)) {
            p->hooks[i].word = hook.repeats ? hook.word : NULL;
            hook.action(p, hook.target ? hook.target : self);
        }
    }
}

void record(Probe *p, void *self, const char *format, ...) {
    char word[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word, sizeof word, format, arguments);
    va_end(arguments);

    size_t used = strlen(p->log), length = strlen(word);
    p->log_overflowed = p->log_overflowed || used + length + 2 > sizeof p->log;
    if (!p->log_overflowed) {
        if (used) {
            p->log[used++] = ' ';
        }
        memcpy(p->log + used, word, length + 1);
    }
    run_hooks(p, self, word);
}

void forget(Probe *p) {
    p->log[0] = '\0';
    p->log_overflowed = false;
}

size_t times_logged(const Probe *p, const char *text) {
    assert_false(p->log_overflowed);
    size_t count = 0;
    for (const char *at = p->log; (at = strstr(at, text)) != NULL; at++) {
        count++;
    }
    return count;
}

// Copies the next space-separated word, and gives what follows it; NULL when there is none.
static const char *next_word(const char *text, char word[128]) {
    int length = 0;
    return sscanf(text, "%127s%n", word, &length) == 1 ? text + length : NULL;
}

static bool passes(const char *word, const char *filters) {
    for (char filter[128]; (filters = next_word(filters, filter)) != NULL;) {
        if (strstr(word, filter)) {
            return true;
        }
    }
    return false;
}

const char *take_log(Probe *p, const char *filters) {
    static char taken[sizeof p->log + 1];
    assert_false(p->log_overflowed);
    size_t used = 0;
    taken[0] = '\0';
    char word[128];
    for (const char *at = p->log; (at = next_word(at, word)) != NULL;) {
        if (!filters || passes(word, filters)) {
            used += (size_t)snprintf(taken + used, sizeof taken - used, used ? " %s" : "%s", word);
        }
    }
    forget(p);
    return taken;
}

static void add_hook(Probe *p, Hook hook) {
    assert_true(p->hook_count < sizeof p->hooks / sizeof *p->hooks);
    p->hooks[p->hook_count++] = hook;
}

void once(Probe *p, const char *word, Action action, void *target) {
    add_hook(p, (Hook){word, action, target, false});
}

void always(Probe *p, const char *word, Action action, void *target) {
    add_hook(p, (Hook){word, action, target, true});
}

void unhook(Probe *p) {
    p->hook_count = 0;
}

const char *try_frames(Probe *p, uint64_t frames) {
    return tr_engine_advance(p->engine, frames) ? "" : tr_engine_error(p->engine)->message;
}

const TrError *advance_to_failure(Probe *p, uint64_t frames) {
    p->failure_wanted = true;
    assert_false(tr_engine_advance(p->engine, frames));
    const TrError *error = tr_engine_error(p->engine);
    assert_non_null(error);
    assert_string_not_equal(error->message, "");
    return error;
}
