#include "os/disk.h"

#include "base/memory.h"
#include "os/draft.h"
#include "os/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <io.h>
#include <string.h>

// No path leads to the streams here, so these stand for them by their addresses.
const char tr_disk_stdin_path[] = "standard input";
const char tr_disk_stdout_path[] = "standard output";

// Gives the size, which is 0 for a pipe or a device.
static TrFileOutcome open_to_read(const char *path, size_t limit, FILE **stream) {
    HANDLE file = tr_win_open(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return tr_file_read_failure();
    }
    LARGE_INTEGER length;
    uint64_t size = GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &length) ? (uint64_t)length.QuadPart : 0;
    if (size > limit) {
        CloseHandle(file);
        return tr_file_too_large(limit);
    }
    *stream = tr_win_stream(file, "rb");
    return *stream ? (TrFileOutcome){.size = (size_t)size} : tr_file_read_failure();
}

TrFileOutcome tr_disk_read(const char *path, TrFileGate gate) {
    FILE *stream = NULL;
    TrFileOutcome outcome = open_to_read(path, gate.limit, &stream);
    if (stream) {
        outcome = tr_file_read_stream(stream, gate, outcome.size);
        (void)fclose(stream);
    }
    return outcome;
}

static TrFileOutcome check_regular(const char *path) {
    DWORD attributes = tr_win_attributes(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = errno == EINVAL ? ENOENT : errno; // no file can have such a name
        return tr_file_read_failure();
    }
    if (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)) {
        return tr_file_failure(TR_FILE_FAILED, "it is %s",
                               attributes & FILE_ATTRIBUTE_DIRECTORY ? "a folder, not a file" : "not a regular file");
    }
    return (TrFileOutcome){0};
}

TrFileOutcome tr_disk_read_regular(const char *path, TrFileGate gate) {
    TrFileOutcome checked = check_regular(path);
    return checked.status == TR_FILE_OK ? tr_disk_read(path, gate) : checked;
}

TrFileOutcome tr_disk_open_regular(const char *path, size_t limit, FILE **file) {
    *file = NULL;
    TrFileOutcome checked = check_regular(path);
    return checked.status == TR_FILE_OK ? open_to_read(path, limit, file) : checked;
}

TrFileOutcome tr_disk_read_input(const char *path, TrFileGate gate) {
    return path ? tr_disk_read(path, gate) : tr_file_read_stream(stdin, gate, 0);
}

TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size) {
    TrDraft draft;
    if (tr_draft_begin(&draft, path, TR_NEED_READER) &&
        tr_draft_finish(&draft, size == 0 || fwrite(bytes, 1, size, draft.stream) == size)) {
        return (TrFileOutcome){0};
    }
    return tr_file_failure(TR_FILE_FAILED, "%s", errno == ENOENT ? "there is no such folder" : strerror(errno));
}

bool tr_disk_can_replace(const char *path) {
    // Opening a pipe, and closing it again, would end it for its reader.
    if (tr_win_attributes(path) == FILE_ATTRIBUTE_DEVICE) {
        return true;
    }
    TrDraft draft;
    bool begun = tr_draft_begin(&draft, path, TR_NEED_READER);
    tr_draft_discard(&draft);
    return begun;
}

FILE *tr_disk_open_in_place(const char *path) {
    return tr_win_stream(tr_win_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING), "r+b");
}

bool tr_disk_truncate(FILE *file, size_t size) {
    if (fflush(file) != 0) {
        return false;
    }
    // A device has no length to set.
    HANDLE handle = tr_win_handle(file);
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return GetFileType(handle) != FILE_TYPE_DISK ||
           SetFileInformationByHandle(handle, FileEndOfFileInfo, &end, sizeof end) || tr_win_fail();
}

const char *tr_disk_in_place_fault(const char *path) {
    HANDLE file = tr_win_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return errno == ENOENT && tr_disk_can_replace(path) ? NULL : strerror(errno);
    }
    bool is_pipe = GetFileType(file) == FILE_TYPE_PIPE;
    CloseHandle(file);
    return is_pipe ? "it is not a regular file" : NULL;
}

bool tr_disk_is_file(const char *path) {
    DWORD attributes = tr_win_attributes(path);
    return attributes != INVALID_FILE_ATTRIBUTES && !(attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE));
}

TrFileOutcome tr_disk_delete(const char *path) {
    TrFileOutcome checked = check_regular(path);
    if (checked.status == TR_FILE_FAILED) {
        return checked;
    }
    wchar_t *wide = tr_win_path(path);
    bool gone = checked.status == TR_FILE_MISSING || DeleteFileW(wide) || tr_win_fail();
    TrFileOutcome outcome = gone ? (TrFileOutcome){0} : tr_file_failure(TR_FILE_FAILED, "%s", strerror(errno));
    free(wide);
    tr_file_outcome_free(&checked);
    return outcome;
}

// Undoes what tr_os_path_in does to a name.
static void unescape(char *name) {
    char *to = name;
    for (const char *from = name; *from; from++) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
}

void tr_disk_list(const char *folder, bool escaped, void (*found)(void *user, const char *name), void *user) {
    TrString pattern = {0};
    tr_string_format(&pattern, "%s*", folder);
    wchar_t *wide = tr_win_path(tr_str(pattern));
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        TrString narrow = tr_win_narrow(entry.cFileName);
        char *name = tr_duplicate_text(tr_str(narrow));
        if (escaped) {
            unescape(name);
        }
        if (!(entry.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE))) {
            found(user, name);
        }
        free(name);
        tr_string_free(&narrow);
    }
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
    }
    free(wide);
    tr_string_free(&pattern);
}

static FILE *stream_named(const char *path) {
    return path == tr_disk_stdin_path ? stdin : path == tr_disk_stdout_path ? stdout : NULL;
}

// False unless the path leads to a regular file, on a file system that numbers its files.
static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    FILE *stream = stream_named(path);
    if (!stream && !tr_disk_is_file(path)) {
        return false;
    }
    HANDLE file = stream ? tr_win_handle(stream) : tr_win_open(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about);
    if (!stream) {
        CloseHandle(file);
    }
    return known && (about->nFileIndexHigh || about->nFileIndexLow);
}

bool tr_disk_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a, b;
    if (identify(first, &a) && identify(second, &b)) {
        return a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
               a.nFileIndexLow == b.nFileIndexLow;
    }
    if (stream_named(first) || stream_named(second)) {
        return false;
    }
    wchar_t *name_a = tr_win_path(first);
    wchar_t *name_b = tr_win_path(second);
    bool same = !tr_win_is_device(name_a) && CompareStringOrdinal(name_a, -1, name_b, -1, TRUE) == CSTR_EQUAL;
    free(name_a);
    free(name_b);
    return same;
}
