#define _POSIX_C_SOURCE 200809L

#include "assets/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_folder(TrString path) {
    struct stat status;
    return stat(tr_str(path), &status) == 0 && S_ISDIR(status.st_mode);
}

void tr_find_asset_root(const char *game_name, TrString *root) {
    char executable[PATH_MAX] = "";
    if (readlink("/proc/self/exe", executable, sizeof executable - 1) <= 0 || executable[0] != '/') {
        tr_string_set(root, "");
        return;
    }
    // The kernel adds this once a rebuild has replaced the running file.
    char *mark = strrchr(executable, ' ');
    if (mark && strcmp(mark, " (deleted)") == 0) {
        *mark = '\0';
    }
    tr_string_format(root, "%s.assets", executable);

    // The others let a shipped executable be renamed.
    int folder_length = (int)(strrchr(executable, '/') - executable);
    TrString other = {0};
    tr_string_format(&other, "%.*s/%s.assets", folder_length, executable, game_name);
    if (!is_folder(other)) {
        tr_string_format(&other, "%.*s/assets", folder_length, executable);
    }
    if (!is_folder(*root) && is_folder(other)) {
        tr_string_set(root, tr_str(other));
    }
    tr_string_free(&other);
}

static void describe_errno(const char *path, TrString *cause) {
    char reason[128] = "";
    if (errno == ENOENT || errno == ENOTDIR) {
        tr_string_format(cause, "there is no such file as %s", path);
    } else {
        (void)strerror_r(errno, reason, sizeof reason);
        tr_string_format(cause, "cannot read %s: %s", path, reason);
    }
}

static uint8_t *read_whole(int file, const char *path, size_t limit, size_t *size, TrString *cause) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        describe_errno(path, cause);
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        tr_string_set(cause, S_ISDIR(status.st_mode) ? "it is a folder, not a file" : "it is not a regular file");
        return NULL;
    }
    if ((uintmax_t)status.st_size > limit) {
        tr_string_format(cause, "the file has %jd bytes, and the limit is %zu MiB", (intmax_t)status.st_size,
                         limit >> 20);
        return NULL;
    }
    size_t expected = (size_t)status.st_size;
    uint8_t *bytes = tr_alloc(expected + 1);
    *size = 0;
    while (*size < expected) {
        ssize_t count = read(file, bytes + *size, expected - *size);
        if (count > 0) {
            *size += (size_t)count;
        } else if (count == 0) {
            break;
        } else if (errno != EINTR) {
            describe_errno(path, cause);
            free(bytes);
            return NULL;
        }
    }
    bytes[*size] = 0;
    return bytes;
}

uint8_t *tr_read_asset_file(const char *path, size_t limit, size_t *size, TrString *cause) {
    // Opening a pipe would otherwise wait for a writer.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file < 0) {
        describe_errno(path, cause);
        return NULL;
    }
    uint8_t *bytes = read_whole(file, path, limit, size, cause);
    close(file);
    return bytes;
}
