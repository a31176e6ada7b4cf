#include "os/draft.h"

#include "base/memory.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <string.h>

enum { MAX_WRITERS = 256, MOVE_TRIES = 20, MOVE_PAUSE_MS = 25 };

// The absolute path of the file itself, so that a link to it stays a link.
static TrString find_target(const char *path, bool is_link) {
    wchar_t *wide = tr_win_path(path);
    HANDLE file = is_link ? tr_win_open(path, 0, OPEN_EXISTING) : INVALID_HANDLE_VALUE;
    if (file != INVALID_HANDLE_VALUE) {
        DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0);
        if (room > 0) {
            free(wide);
            wide = tr_alloc_zeroed((size_t)room + 1, sizeof *wide);
            GetFinalPathNameByHandleW(file, wide, room + 1, 0);
        }
        CloseHandle(file);
    }
    TrString target = tr_win_narrow(wide);
    free(wide);
    return target;
}

// A writer keeps its temporary file open, so one that can be had alone was left by a process that was killed.
static void remove_if_abandoned(const char *path) {
    wchar_t *wide = tr_win_path(path);
    HANDLE file = CreateFileW(wide, DELETE, 0, NULL, OPEN_EXISTING,
                              FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    free(wide);
}

// Takes the first name in the target's folder that no other writer is using, so killed runs leave few files behind.
// The names are not POSIX's: under wine or on a shared folder, neither kind of writer sees the other's hold on a file.
static HANDLE create_temporary(const char *target, TrString *path) {
    const char *slash = strrchr(target, '\\');
    int folder_length = slash ? (int)(slash - target) + 1 : 0;
    for (int i = 0; i < MAX_WRITERS; i++) {
        tr_string_format(path, "%.*s.troupe-w%d.tmp", folder_length, target, i);
        remove_if_abandoned(tr_str(*path));
        HANDLE file = tr_win_open(tr_str(*path), GENERIC_WRITE, CREATE_NEW);
        if (file != INVALID_HANDLE_VALUE) {
            return file;
        }
        // A file that another writer is removing also denies access.
        if (errno != EEXIST && errno != EACCES) {
            break;
        }
    }
    tr_string_free(path);
    return INVALID_HANDLE_VALUE;
}

static HANDLE open_draft(TrDraft *draft, const char *path) {
    DWORD attributes = tr_win_attributes(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        if (errno != ENOENT) {
            return INVALID_HANDLE_VALUE;
        }
        attributes = 0;
    }
    if (attributes & FILE_ATTRIBUTE_DEVICE) {
        return tr_win_open(path, GENERIC_WRITE, OPEN_EXISTING);
    }
    if (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) {
        errno = attributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : EACCES;
        return INVALID_HANDLE_VALUE;
    }
    draft->target = find_target(path, attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    return create_temporary(tr_str(draft->target), &draft->temporary);
}

bool tr_draft_begin(TrDraft *draft, const char *path, TrPipeWait wait) {
    (void)wait; // a named pipe exists only while its reader does
    *draft = (TrDraft){0};
    draft->stream = tr_win_stream(open_draft(draft, path), "wb");
    if (!draft->stream) {
        tr_draft_discard(draft);
    }
    return draft->stream != NULL;
}

// No file can be replaced while it is open, and a virus scanner opens each new one for a moment.
static bool move_patiently(const wchar_t *from, const wchar_t *to) {
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        tr_win_fail();
        if (errno != EACCES || tries == MOVE_TRIES) {
            return false;
        }
        Sleep(MOVE_PAUSE_MS);
    }
    return true;
}

// The stream stays open until after the move, so that the file never looks abandoned.
bool tr_draft_put_in_place(const TrDraft *draft) {
    if (!FlushFileBuffers(tr_win_handle(draft->stream)) && GetLastError() != ERROR_INVALID_FUNCTION) {
        return tr_win_fail();
    }
    wchar_t *from = tr_win_path(tr_str(draft->temporary));
    wchar_t *to = tr_win_path(tr_str(draft->target));
    bool moved = move_patiently(from, to);
    free(from);
    free(to);
    return moved;
}

void tr_draft_discard(TrDraft *draft) {
    int cause = errno;
    if (draft->stream) {
        (void)fclose(draft->stream);
    }
    if (tr_string_length(draft->temporary) > 0) {
        remove_if_abandoned(tr_str(draft->temporary));
    }
    tr_string_free(&draft->temporary);
    tr_string_free(&draft->target);
    draft->stream = NULL;
    errno = cause;
}
