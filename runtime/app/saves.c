#include "app/saves.h"

#include "app/report.h"
#include "sim/engine.h"
#include "state/files.h"

#include <string.h>

void tr_saves_use_data_folder(TrEngine *engine) {
    const char *data_home = tr_text_or_empty_(getenv("XDG_DATA_HOME"));
    const char *home = tr_text_or_empty_(getenv("HOME"));
    TrString folder = {0};
    if (data_home[0] == '/') { // the XDG specification says to ignore a relative one
        tr_string_format(&folder, "%s/%s", data_home, engine->game->name);
    } else if (*home) {
        tr_string_format(&folder, "%s/.local/share/%s", home, engine->game->name);
    }
    tr_storage_set_user_folder(engine->storage, tr_str(folder));
    tr_string_free(&folder);
}

static void print_result(TrEngine *engine, TrSaveResult result) {
    if (!result.ok) {
        tr_report_error(engine->game, "%s", result.cause);
    }
    for (const char *line = result.notes; *line;) {
        size_t length = strcspn(line, "\n");
        tr_report_note(engine->game, "%s: %.*s", result.path, (int)length, line);
        line += length + (line[length] != '\0');
    }
}

void tr_saves_print_results(TrEngine *engine) {
    tr_files_listen(engine, print_result);
}
