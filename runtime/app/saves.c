#include "app/saves.h"

#include "app/report.h"
#include "base/memory.h"

#include <troupe/internal/reflect.h>

#include <string.h>

void tr_saves_use_data_folder(TrStorage *storage, const TrGame *game) {
    const char *data_home = tr_text_or_empty_(getenv("XDG_DATA_HOME"));
    const char *home = tr_text_or_empty_(getenv("HOME"));
    TrString folder = {0};
    if (data_home[0] == '/') { // the XDG specification says to ignore a relative one
        tr_string_format(&folder, "%s/%s", data_home, game->name);
    } else if (*home) {
        tr_string_format(&folder, "%s/.local/share/%s", home, game->name);
    }
    tr_storage_set_user_folder(storage, tr_str(folder));
    tr_string_free(&folder);
}

void tr_saves_print_result(const TrGame *game, TrSaveResult result) {
    if (!result.ok) {
        tr_report_error(game, "%s", result.cause);
    }
    for (const char *line = result.notes; *line;) {
        size_t length = strcspn(line, "\n");
        tr_report_note(game, "%s: %.*s", result.path, (int)length, line);
        line += length + (line[length] != '\0');
    }
}
