#include "os/disk.h"

#include "os/draft.h"
#include "os/posix/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

const char tr_disk_stdin_path[] = "/dev/stdin";
const char tr_disk_stdout_path[] = "/dev/stdout";

// Closes the descriptor, which is -1 if opening it failed.
static TrFileOutcome read_descriptor(int file, TrFileGate gate) {
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    if (!stream) {
        if (file >= 0) {
            tr_posix_close_keeping_errno(file);
        }
        return tr_file_read_failure();
    }
    struct stat status;
    uintmax_t size = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (uintmax_t)status.st_size : 0;
    TrFileOutcome outcome =
        size > gate.limit ? tr_file_too_large(gate.limit) : tr_file_read_stream(stream, gate, (size_t)size);
    (void)fclose(stream);
    return outcome;
}

TrFileOutcome tr_disk_read(const char *path, TrFileGate gate) {
    return read_descriptor(tr_posix_open_at_once(path, O_RDONLY), gate);
}

static TrFileOutcome check_regular(const char *path, size_t limit) {
    struct stat status;
    if (stat(path, &status) != 0) {
        errno = errno == ENOTDIR ? ENOENT : errno;
        return tr_file_read_failure();
    }
    if (!S_ISREG(status.st_mode)) {
        return tr_file_failure(TR_FILE_FAILED, "it is %s",
                               S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
    }
    return (uintmax_t)status.st_size > limit ? tr_file_too_large(limit)
                                             : (TrFileOutcome){.size = (size_t)status.st_size};
}

TrFileOutcome tr_disk_read_regular(const char *path, TrFileGate gate) {
    TrFileOutcome checked = check_regular(path, gate.limit);
    return checked.status == TR_FILE_OK ? tr_disk_read(path, gate) : checked;
}

TrFileOutcome tr_disk_open_regular(const char *path, size_t limit, FILE **file) {
    TrFileOutcome checked = check_regular(path, limit);
    *file = checked.status == TR_FILE_OK ? fopen(path, "rb") : NULL;
    return *file || checked.status != TR_FILE_OK ? checked : tr_file_read_failure();
}

TrFileOutcome tr_disk_read_input(const char *path, TrFileGate gate) {
    return path ? read_descriptor(open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY), gate)
                : tr_file_read_stream(stdin, gate, 0);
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

TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size) {
    TrDraft draft;
    if (tr_draft_begin(&draft, path, TR_NEED_READER) &&
        tr_draft_finish(&draft, write_all(fileno(draft.stream), bytes, size))) {
        return (TrFileOutcome){0};
    }
    return tr_file_failure(TR_FILE_FAILED, "%s", errno == ENOENT ? "there is no such folder" : strerror(errno));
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

FILE *tr_disk_open_in_place(const char *path) {
    return fopen(path, "r+b");
}

bool tr_disk_truncate(FILE *file, size_t size) {
    // A device has no length to set.
    return fflush(file) == 0 && (ftruncate(fileno(file), (off_t)size) == 0 || errno == EINVAL);
}

const char *tr_disk_in_place_fault(const char *path) {
    FILE *file = tr_disk_open_in_place(path);
    bool is_new = !file && errno == ENOENT;
    file = is_new ? fopen(path, "wbx") : file;
    if (!file) {
        return strerror(errno);
    }
    bool can_seek = fseek(file, 0, SEEK_SET) == 0;
    (void)fclose(file);
    if (is_new) {
        (void)remove(path);
    }
    return can_seek ? NULL : "it is not a regular file";
}

bool tr_disk_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

TrFileOutcome tr_disk_delete(const char *path) {
    TrFileOutcome checked = check_regular(path, SIZE_MAX);
    if (checked.status == TR_FILE_FAILED) {
        return checked;
    }
    bool gone = checked.status == TR_FILE_MISSING || unlink(path) == 0;
    TrFileOutcome outcome = gone ? (TrFileOutcome){0} : tr_file_failure(TR_FILE_FAILED, "%s", strerror(errno));
    tr_file_outcome_free(&checked);
    return outcome;
}

void tr_disk_list(const char *folder, bool escaped, void (*found)(void *user, const char *name), void *user) {
    (void)escaped; // nothing is, here
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    TrString path = {0};
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        tr_string_format(&path, "%s%s", folder, entry->d_name);
        if (tr_disk_is_file(tr_str(path))) {
            found(user, entry->d_name);
        }
    }
    tr_string_free(&path);
    closedir(entries);
}

// Looks up the folder that holds the path, and leaves only the last name in `path`.
static bool find_folder(TrString *path, struct stat *folder) {
    const char *whole = tr_str(*path);
    TrString name = {0};
    tr_string_format(&name, "%.*s.", tr_posix_folder_length(whole), whole);
    bool found = stat(tr_str(name), folder) == 0;
    tr_string_format(path, "%s", whole + tr_posix_folder_length(whole));
    tr_string_free(&name);
    return found;
}

bool tr_disk_same_file(const char *first, const char *second) {
    struct stat a, b;
    if (stat(first, &a) == 0 && stat(second, &b) == 0) {
        return S_ISREG(a.st_mode) && tr_posix_is_same_node(&a, &b);
    }
    TrString name_a = tr_posix_follow_links(first);
    TrString name_b = tr_posix_follow_links(second);
    bool same = find_folder(&name_a, &a) && find_folder(&name_b, &b) && tr_posix_is_same_node(&a, &b) &&
                strcmp(tr_str(name_a), tr_str(name_b)) == 0;
    tr_string_free(&name_a);
    tr_string_free(&name_b);
    return same;
}
