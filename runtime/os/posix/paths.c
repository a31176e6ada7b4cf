#include "os/posix/paths.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

void tr_posix_close_keeping_errno(int file) {
    int cause = errno;
    close(file);
    errno = cause;
}

int tr_posix_open_at_once(const char *path, int mode) {
    int file = open(path, mode | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file >= 0) {
        fcntl(file, F_SETFL, fcntl(file, F_GETFL) & ~O_NONBLOCK);
    }
    return file;
}

int tr_posix_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

int tr_posix_descriptor_in(const char *path) {
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < TR_COUNT_OF(FOLDERS); i++) {
        size_t length = strlen(FOLDERS[i]);
        if (strncmp(path, FOLDERS[i], length) == 0) {
            char *end = NULL;
            long number = strtol(path + length, &end, 10);
            return end > path + length && !*end && number >= 0 && number <= INT_MAX ? (int)number : -1;
        }
    }
    return -1;
}

TrString tr_posix_follow_links(const char *start) {
    TrString path = {0};
    tr_string_set(&path, start);
    char target[PATH_MAX];
    for (int i = 0; i < MAX_LINKS && tr_posix_descriptor_in(tr_str(path)) < 0; i++) {
        const char *link = tr_str(path);
        ssize_t length = readlink(link, target, sizeof target);
        if (length <= 0) {
            break;
        }
        tr_string_format(&path, "%.*s%.*s", target[0] == '/' ? 0 : tr_posix_folder_length(link), link, (int)length,
                         target);
    }
    return path;
}

bool tr_posix_is_same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}
