#include "os/folders.h"

#include "base/memory.h"

#include <string.h>
#include <sys/stat.h>

bool tr_disk_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void tr_disk_make_folders(const char *path) {
    char *folder = tr_duplicate_text(path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
    free(folder);
}
