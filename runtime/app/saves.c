#include "app/saves.h"

#include "app/report.h"
#include "os/folders.h"

#include <troupe/internal/reflect.h>

#include <string.h>

void tr_saves_use_data_folder(TrStorage *storage, const TrGame *game) {
    TrString folder = tr_os_user_folder(game->name);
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
