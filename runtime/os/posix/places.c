#include "os/folders.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TrString tr_os_user_folder(const char *program) {
    const char *data_home = tr_text_or_empty_(getenv("XDG_DATA_HOME"));
    const char *home = tr_text_or_empty_(getenv("HOME"));
    TrString folder = {0};
    if (data_home[0] == '/') { // the XDG specification says to ignore a relative one
        tr_string_format(&folder, "%s/%s", data_home, program);
    } else if (*home) {
        tr_string_format(&folder, "%s/.local/share/%s", home, program);
    }
    return folder;
}

TrString tr_os_executable_path(void) {
    char link[PATH_MAX] = "";
    TrString path = {0};
    if (readlink("/proc/self/exe", link, sizeof link - 1) > 0 && link[0] == '/') {
        // The kernel adds this once a rebuild has replaced the running file.
        char *mark = strrchr(link, ' ');
        if (mark && strcmp(mark, " (deleted)") == 0) {
            *mark = '\0';
        }
        tr_string_set(&path, link);
    }
    return path;
}
