#include "assets/root.h"

#include "os/folders.h"

#include <string.h>

void tr_find_asset_root(const char *game_name, TrString *root) {
    TrString path = tr_os_executable_path();
    const char *executable = tr_str(path);
    if (!*executable) {
        tr_string_set(root, "");
        return;
    }
    tr_string_format(root, "%s.assets", executable);

    // A shipped executable may be renamed, so a folder named after the game, or just "assets", will also do.
    int folder_length = (int)(strrchr(executable, '/') - executable);
    TrString other = {0};
    tr_string_format(&other, "%.*s/%s.assets", folder_length, executable, game_name);
    if (!tr_disk_is_folder(tr_str(other))) {
        tr_string_format(&other, "%.*s/assets", folder_length, executable);
    }
    if (!tr_disk_is_folder(tr_str(*root)) && tr_disk_is_folder(tr_str(other))) {
        tr_string_set(root, tr_str(other));
    }
    tr_string_free(&other);
    tr_string_free(&path);
}
