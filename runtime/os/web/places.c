// The page puts the assets in /game/assets, and keeps what is written under /user.
#include "os/folders.h"

TrString tr_os_user_folder(const char *program) {
    (void)program; // each game has a store of its own
    TrString folder = {0};
    tr_string_set(&folder, "/user");
    return folder;
}

TrString tr_os_executable_path(void) {
    TrString path = {0};
    tr_string_set(&path, "/game/program");
    return path;
}
