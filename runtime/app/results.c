#include "app/results.h"

#include "app/report.h"
#include "os/draft.h"

#include <troupe/dump.h>
#include <troupe/engine.h>

#include <errno.h>
#include <string.h>

enum { WHY_SIZE = 1024 };

static bool dump_to_path(TrWorld *world, const char *path) {
    TrDraft draft;
    return tr_draft_begin(&draft, path, TR_AWAIT_READER) && tr_draft_finish(&draft, tr_world_dump(world, draft.stream));
}

static bool write_dump(const TrGame *game, TrWorld *world, const char *path) {
    bool piped = strcmp(path, "-") == 0;
    return (piped ? tr_world_dump(world, stdout) : dump_to_path(world, path)) ||
           tr_report_error(game, "cannot write the dump to %s: %s", piped ? "standard output" : path, strerror(errno));
}

static bool write_screenshot(const TrGame *game, TrDisplay *display, const char *path) {
    char why[WHY_SIZE] = "";
    return tr_display_screenshot(display, path, why, sizeof why) || tr_report_error(game, "%s", why);
}

bool tr_results_write(const TrFlags *flags, const TrEngine *engine, TrDisplay *display) {
    const TrGame *game = tr_engine_game(engine);
    TrWorld *world = tr_engine_world(engine);
    bool dumped = !world || !flags->dump || write_dump(game, world, flags->dump);
    bool shot = !world || !flags->screenshot || write_screenshot(game, display, flags->screenshot);
    return dumped && shot;
}
