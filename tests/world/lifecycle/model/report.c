// Says which rule broke, how to see it again, and what led up to it.
#include "state.h"

#include <inttypes.h>
#include <stdlib.h>

#include "support/test.h"

#define NAME(name, number) #name,

const char *site_name(ChaosSite site) {
    static const char *const names[SITE_COUNT] = {CHAOS_SITES(NAME)};
    return names[site];
}

const char *op_name(ChaosOp op) {
    static const char *const names[OP_COUNT] = {CHAOS_OPS(NAME)};
    return names[op];
}

void journal_add(Model *model, const char *what, bool is_deed, const TrObject *object, const TrObject *other) {
    model->journal[model->journal_count++ % JOURNAL_LINES] =
        (JournalLine){what, tr_class_name(tr_class_of(object)), object, other, model->depth, is_deed};
}

void report_fault(const Model *model, const char *rule, const char *file, int line) {
    size_t first = model->journal_count > JOURNAL_LINES ? model->journal_count - JOURNAL_LINES : 0;
    for (size_t i = first; i < model->journal_count; i++) {
        const JournalLine *entry = &model->journal[i % JOURNAL_LINES];
        print_error("%*s%s %s %s %p %p\n", (int)entry->depth * 2, "", entry->is_deed ? "do" : "in", entry->what,
                    entry->class_name, entry->object, entry->other);
    }
    const TrError *error = model->engine ? tr_engine_error(model->engine) : NULL;
    if (error) {
        print_error("The engine's error: %s\n", error->message);
    }
    fail_msg("%s:%d: seed %" PRIu64 ", frame %" PRIu64 ": expected %s\nCHAOS_SEED=%" PRIu64 " plays only this seed.",
             file, line, model->seed, model->frame, rule, model->seed);
    abort();
}
