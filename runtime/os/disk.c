#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // NOLINT: asks for POSIX and flock
#endif

#include "os/disk.h"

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

// Closes the file. Stops just past the limit, so that an endless stream ends. `expected` is its size, or 0.
static TrFileOutcome read_stream(FILE *file, TrFileGate gate, size_t expected) {
    TrFileOutcome read = {0};
    TrFileOutcome refusal = {0};
    for (size_t room = TR_FILE_HEAD; refusal.status == TR_FILE_OK; room = room <= expected ? expected + 1 : 2 * room) {
        room = room > gate.limit ? gate.limit + 1 : room;
        // A file may ask for more than there is, which is no reason to end the process.
        char *grown = realloc(read.bytes, room + 1);
        if (!grown) {
            refusal = tr_file_failure(TR_FILE_FAILED, "there is not enough memory to read it");
            break;
        }
        bool is_head = !read.bytes;
        read.bytes = grown;
        read.size += fread(grown + read.size, 1, room - read.size, file);
        grown[read.size] = '\0';
        if (ferror(file)) {
            refusal = system_failure(TR_FILE_READ);
        } else if (read.size > gate.limit) {
            refusal = tr_file_too_large(gate.limit);
        } else if (is_head && gate.accepts && !gate.accepts(gate.user, grown, read.size, &refusal.cause)) {
            refusal.status = TR_FILE_FAILED;
        } else if (read.size < room) {
            break;
        }
    }
    (void)fclose(file);
    if (refusal.status == TR_FILE_OK) {
        return read;
    }
    free(read.bytes);
    return refusal;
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

bool tr_disk_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

TrFileOutcome tr_disk_read(const char *path, TrFileGate gate) {
    struct stat status;
    uintmax_t size = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? (uintmax_t)status.st_size : 0;
    if (size > gate.limit) {
        return tr_file_too_large(gate.limit);
    }
    int file = open_at_once(path, O_RDONLY);
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    if (file >= 0 && !stream) {
        close_keeping_errno(file);
    }
    return stream ? read_stream(stream, gate, (size_t)size) : system_failure(TR_FILE_READ);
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

// With its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

// The number in a path such as /dev/fd/1, which is where /dev/stdout leads; or -1.
static int descriptor_in(const char *path) {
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

// Unlike realpath, this follows a link to a file that does not exist yet, and stops at a descriptor.
static TrString follow_links(const char *start) {
    TrString path = {0};
    tr_string_set(&path, start);
    char target[PATH_MAX];
    for (int i = 0; i < MAX_LINKS && descriptor_in(tr_str(path)) < 0; i++) {
        const char *link = tr_str(path);
        ssize_t length = readlink(link, target, sizeof target);
        if (length <= 0) {
            break;
        }
        tr_string_format(&path, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(link), link, (int)length, target);
    }
    return path;
}

static bool is_same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_named(int file, const char *path) {
    struct stat held, named;
    return fstat(file, &held) == 0 && lstat(path, &named) == 0 && is_same_node(&held, &named);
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

// A file that the process was handed, as by `>> log`, is its owner's to replace.
static int share_descriptor(int descriptor) {
    int flags = fcntl(descriptor, F_GETFL);
    if (flags >= 0 && (flags & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    (void)fflush(stdout); // what the game has printed comes first
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

static int open_draft(TrDraft *draft, const char *path, TrPipeWait wait) {
    int descriptor = descriptor_in(tr_str(draft->target));
    if (descriptor >= 0) {
        return share_descriptor(descriptor);
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    // A rename would replace even a file that the user has made read-only.
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return -1;
    }
    // And it would destroy a device or a pipe.
    if (exists && !S_ISREG(old.st_mode)) {
        return wait == TR_AWAIT_READER ? open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY) : open_at_once(path, O_WRONLY);
    }
    int file = create_temporary(tr_str(draft->target), exists ? 0600 : 0666, &draft->temporary);
    if (file < 0) {
        tr_string_free(&draft->temporary);
    } else if (exists) {
        copy_permissions(file, &old);
    }
    return file;
}

bool tr_draft_begin(TrDraft *draft, const char *path, TrPipeWait wait) {
    *draft = (TrDraft){.target = follow_links(path)};
    int file = open_draft(draft, path, wait);
    draft->stream = file < 0 ? NULL : fdopen(file, "wb");
    if (!draft->stream) {
        tr_draft_discard(draft);
        if (file >= 0) {
            close_keeping_errno(file);
        }
    }
    return draft->stream != NULL;
}

// The stream stays open until after the rename, since it holds the lock.
static bool put_in_place(TrDraft *draft) {
    if (!flush_to_disk(fileno(draft->stream)) || rename(tr_str(draft->temporary), tr_str(draft->target)) != 0) {
        return false;
    }
    flush_folder(tr_str(draft->target));
    return true;
}

static bool write_bytes(TrDraft *draft, const void *bytes, size_t size) {
    return write_all(fileno(draft->stream), bytes, size);
}

bool tr_disk_can_replace(const char *path) {
    struct stat status;
    // Opening a pipe, and closing it again, would end it for its reader.
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        return access(path, W_OK) == 0;
    }
    TrDraft draft;
    bool begun = tr_draft_begin(&draft, path, TR_NEED_READER);
    tr_draft_discard(&draft);
    return begun;
}

// Cuts the path down to the name in the folder.
static bool find_folder(TrString *path, struct stat *folder) {
    const char *whole = tr_str(*path);
    TrString name = {0};
    tr_string_format(&name, "%.*s.", folder_length(whole), whole);
    bool found = stat(tr_str(name), folder) == 0;
    tr_string_format(path, "%s", whole + folder_length(whole));
    tr_string_free(&name);
    return found;
}

bool tr_disk_same_file(const char *first, const char *second) {
    struct stat a, b;
    if (stat(first, &a) == 0 && stat(second, &b) == 0) {
        return S_ISREG(a.st_mode) && is_same_node(&a, &b);
    }
    TrString name_a = follow_links(first);
    TrString name_b = follow_links(second);
    bool same = find_folder(&name_a, &a) && find_folder(&name_b, &b) && is_same_node(&a, &b) &&
                strcmp(tr_str(name_a), tr_str(name_b)) == 0;
    tr_string_free(&name_a);
    tr_string_free(&name_b);
    return same;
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

bool tr_disk_is_file(const char *path) {
    FILE *file = fopen(path, "rb");
    return file && fclose(file) == 0;
}

TrFileOutcome tr_disk_read(const char *path, TrFileGate gate) {
    FILE *file = fopen(path, "rb");
    return file ? read_stream(file, gate, 0) : system_failure(TR_FILE_READ);
}

bool tr_draft_begin(TrDraft *draft, const char *path, TrPipeWait wait) {
    (void)wait;
    *draft = (TrDraft){0};
    tr_string_set(&draft->target, path);
    tr_string_format(&draft->temporary, "%s.tmp", path);
    draft->stream = fopen(tr_str(draft->temporary), "wb");
    if (!draft->stream) {
        tr_draft_discard(draft);
    }
    return draft->stream != NULL;
}

static bool put_in_place(TrDraft *draft) {
    bool closed = fclose(draft->stream) == 0;
    draft->stream = NULL;
    return closed && rename(tr_str(draft->temporary), tr_str(draft->target)) == 0;
}

static bool write_bytes(TrDraft *draft, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, draft->stream) == size;
}

bool tr_disk_can_replace(const char *path) {
    TrDraft draft;
    bool begun = tr_draft_begin(&draft, path, TR_NEED_READER);
    tr_draft_discard(&draft);
    return begun;
}

bool tr_disk_same_file(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

void tr_disk_make_folders(const char *path) {
    (void)path;
}

#endif

void tr_draft_discard(TrDraft *draft) {
    int cause = errno;
    if (tr_string_length(draft->temporary) > 0) {
        (void)remove(tr_str(draft->temporary));
    }
    if (draft->stream) {
        (void)fclose(draft->stream);
    }
    tr_string_free(&draft->temporary);
    tr_string_free(&draft->target);
    draft->stream = NULL;
    errno = cause;
}

bool tr_draft_finish(TrDraft *draft, bool complete) {
    bool written = complete && fflush(draft->stream) == 0 && !ferror(draft->stream) &&
                   (tr_string_length(draft->temporary) == 0 || put_in_place(draft));
    if (written) {
        tr_string_free(&draft->temporary);
    }
    tr_draft_discard(draft);
    return written;
}

TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size) {
    TrDraft draft;
    bool written =
        tr_draft_begin(&draft, path, TR_NEED_READER) && tr_draft_finish(&draft, write_bytes(&draft, bytes, size));
    return written ? (TrFileOutcome){0} : system_failure(TR_FILE_WRITE);
}
