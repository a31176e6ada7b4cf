#include "os/file_names.h"

TrString tr_os_path_in(const char *folder, const char *names) {
    TrString path = {0};
    tr_string_format(&path, "%s/%s", folder, names);
    return path;
}
