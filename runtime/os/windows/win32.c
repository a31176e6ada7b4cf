#include "os/windows/win32.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <wchar.h>

wchar_t *tr_win_widen(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = tr_alloc_zeroed((size_t)length + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

TrString tr_win_narrow(const wchar_t *text) {
    int length = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = tr_alloc_zeroed((size_t)length + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, length, NULL, NULL);
    TrString string = {0};
    tr_string_set(&string, bytes);
    free(bytes);
    return string;
}

wchar_t *tr_win_path(const char *path) {
    wchar_t *given = tr_win_widen(path);
    DWORD room = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = tr_alloc_zeroed((size_t)room + 1, sizeof *full);
    GetFullPathNameW(given, room, full, NULL);
    free(given);
    if (!*full || tr_win_is_device(full) || wcsncmp(full, L"\\\\?\\", 4) == 0) {
        return full;
    }
    bool is_share = full[0] == L'\\';
    const wchar_t *prefix = is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wchar_t *whole = tr_alloc_zeroed(wcslen(prefix) + wcslen(full) + 1, sizeof *whole);
    wcscat(wcscpy(whole, prefix), full + is_share);
    free(full);
    return whole;
}

bool tr_win_is_device(const wchar_t *path) {
    return wcsncmp(path, L"\\\\.\\", 4) == 0;
}

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case ERROR_DISK_QUOTA_EXCEEDED:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

bool tr_win_fail(void) {
    errno = errno_of(GetLastError());
    return false;
}

HANDLE tr_win_open(const char *path, DWORD access, DWORD disposition) {
    wchar_t *wide = tr_win_path(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        int cause = errno_of(GetLastError());
        DWORD attributes = GetFileAttributesW(wide);
        errno = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : cause;
    }
    free(wide);
    return file;
}

FILE *tr_win_stream(HANDLE file, const char *mode) {
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, mode);
    if (!stream) {
        _close(descriptor);
    }
    return stream;
}

HANDLE tr_win_handle(FILE *stream) {
    int descriptor = _fileno(stream);
    intptr_t handle = descriptor < 0 ? -1 : _get_osfhandle(descriptor);
    return handle > 0 ? (HANDLE)handle : INVALID_HANDLE_VALUE;
}

DWORD tr_win_attributes(const char *path) {
    wchar_t *wide = tr_win_path(path);
    DWORD attributes = tr_win_is_device(wide) ? FILE_ATTRIBUTE_DEVICE : GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        tr_win_fail();
    }
    free(wide);
    return attributes;
}
