#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // NOLINT: asks for POSIX and flock
#endif

#include "sim/storage_disk.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

TrFileOutcome tr_file_failure(TrFileStatus status, const char *format, ...) {
    TrFileOutcome outcome = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(&outcome.cause, format, arguments);
    va_end(arguments);
    return outcome;
}

TrFileOutcome tr_file_too_large(size_t limit) {
    return tr_file_failure(TR_FILE_FAILED, "it is larger than the limit of %zu MiB", limit >> 20);
}

static TrFileOutcome system_failure(TrFileAccess access) {
    if (errno == ENOENT && access == TR_FILE_READ) {
        return tr_file_failure(TR_FILE_MISSING, "there is no such file");
    }
    return tr_file_failure(TR_FILE_FAILED, "%s", errno == ENOENT ? "there is no such folder" : strerror(errno));
}

// Closes the file. Stops just past the limit, so that an endless stream ends.
static TrFileOutcome read_stream(FILE *file, size_t limit) {
    enum { CHUNK = 1 << 16 };
    TR_ARRAY(char) bytes = {0};
    for (size_t got = CHUNK; got == CHUNK && bytes.count <= limit; bytes.count += got) {
        TR_RESERVE(bytes, bytes.count + CHUNK);
        got = fread(bytes.items + bytes.count, 1, CHUNK, file);
    }
    TrFileOutcome outcome = {.size = bytes.count};
    if (ferror(file)) {
        outcome = system_failure(TR_FILE_READ);
    } else if (bytes.count > limit) {
        outcome = tr_file_too_large(limit);
    } else {
        TR_PUSH(bytes, '\0');
        outcome.bytes = bytes.items;
        bytes.items = NULL;
    }
    free(bytes.items);
    (void)fclose(file);
    return outcome;
}

#if defined(__unix__) || defined(__APPLE__)

#include <fcntl.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_WRITERS = 256 };

static void close_keeping_errno(int file) {
    int cause = errno;
    close(file);
    errno = cause;
}

// Opening a pipe in the usual way would hang the game until something came to its other end.
static int open_at_once(const char *path, int mode) {
    int file = open(path, mode | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file >= 0) {
        fcntl(file, F_SETFL, fcntl(file, F_GETFL) & ~O_NONBLOCK);
    }
    return file;
}

TrFileOutcome tr_disk_read(const char *path, size_t limit) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && (uintmax_t)status.st_size > limit) {
        return tr_file_too_large(limit);
    }
    int file = open_at_once(path, O_RDONLY);
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    if (file >= 0 && !stream) {
        close_keeping_errno(file);
    }
    return stream ? read_stream(stream, limit) : system_failure(TR_FILE_READ);
}

static bool write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return true;
}

// For a device or a pipe, which a rename would destroy.
static bool write_in_place(const char *path, const void *bytes, size_t size) {
    int file = open_at_once(path, O_WRONLY);
    if (file < 0) {
        return false;
    }
    bool written = write_all(file, bytes, size);
    close_keeping_errno(file);
    return written;
}

// With its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

// Unlike realpath, this follows a link to a file that does not exist yet.
static void follow_links(TrString *path) {
    char target[PATH_MAX];
    for (int i = 0; i < MAX_LINKS; i++) {
        const char *link = tr_str(*path);
        ssize_t length = readlink(link, target, sizeof target);
        if (length <= 0) {
            return;
        }
        tr_string_format(path, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(link), link, (int)length, target);
    }
}

static bool is_named(int file, const char *path) {
    struct stat held, named;
    return fstat(file, &held) == 0 && lstat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

// A writer locks its temporary file, so one that can be locked was left by a process that was killed.
static void remove_if_abandoned(const char *path) {
    int file = open_at_once(path, O_RDONLY | O_NOFOLLOW);
    if (file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, path)) {
            unlink(path);
        }
        close(file);
    }
}

// Takes the first name in the target's folder that no other writer is using, so kills do not pile up litter.
static int create_temporary(const char *target, mode_t mode, TrString *path) {
    for (int i = 0; i < MAX_WRITERS; i++) {
        tr_string_format(path, "%.*s.troupe-%d.tmp", folder_length(target), target, i);
        remove_if_abandoned(tr_str(*path));
        int file = open(tr_str(*path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST) {
            return -1;
        }
        if (file >= 0) {
            bool contested = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
            if (!contested && is_named(file, tr_str(*path))) {
                return file;
            }
            close(file);
        }
    }
    errno = EBUSY;
    return -1;
}

// Some file systems have no owners or modes, and only root may give a file away. Neither is worth losing a save.
static void copy_permissions(int file, const struct stat *old) {
    (void)!(fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0);
    fchmod(file, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

static bool flush_to_disk(int file) {
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

// Makes the rename last. If this fails, a power cut brings back the old file, whole.
static void flush_folder(const char *target) {
    TrString path = {0};
    tr_string_format(&path, "%.*s.", folder_length(target), target);
    int folder = open(tr_str(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        flush_to_disk(folder);
        close(folder);
    }
    tr_string_free(&path);
}

// `old` is NULL if there is no such file yet.
static TrFileOutcome replace_file(const char *target, const struct stat *old, const void *bytes, size_t size) {
    TrString temporary = {0};
    TrFileOutcome outcome = {0};
    int file = create_temporary(target, old ? 0600 : 0666, &temporary);
    if (file < 0) {
        outcome = system_failure(TR_FILE_WRITE);
    } else {
        if (old) {
            copy_permissions(file, old);
        }
        if (write_all(file, bytes, size) && flush_to_disk(file) && rename(tr_str(temporary), target) == 0) {
            flush_folder(target);
        } else {
            outcome = system_failure(TR_FILE_WRITE);
            unlink(tr_str(temporary));
        }
        close(file); // last, since it holds the lock
    }
    tr_string_free(&temporary);
    return outcome;
}

TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    // A rename would replace even a file that the user has made read-only.
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return system_failure(TR_FILE_WRITE);
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, size) ? (TrFileOutcome){0} : system_failure(TR_FILE_WRITE);
    }
    TrString target = tr_string_view(path);
    follow_links(&target);
    TrFileOutcome outcome = replace_file(tr_str(target), exists ? &old : NULL, bytes, size);
    tr_string_free(&target);
    return outcome;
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

#else // C11 alone cannot flush to the disk, follow a link or make a folder.

TrFileOutcome tr_disk_read(const char *path, size_t limit) {
    FILE *file = fopen(path, "rb");
    return file ? read_stream(file, limit) : system_failure(TR_FILE_READ);
}

TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size) {
    TrString temporary = {0};
    TrFileOutcome outcome = {0};
    tr_string_format(&temporary, "%s.tmp", path);
    FILE *file = fopen(tr_str(temporary), "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    bool closed = file && fclose(file) == 0;
    if (!written || !closed || rename(tr_str(temporary), path) != 0) {
        outcome = system_failure(TR_FILE_WRITE);
        (void)remove(tr_str(temporary));
    }
    tr_string_free(&temporary);
    return outcome;
}

void tr_disk_make_folders(const char *path) {
    (void)path;
}

#endif
