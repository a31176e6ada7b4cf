#include "os/folders.h"

#include "base/memory.h"
#include "os/file_names.h"
#include "os/windows/win32.h"

#include <shlobj.h>
#include <wchar.h>

bool tr_disk_is_folder(const char *path) {
    DWORD attributes = tr_win_attributes(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

// A folder takes its permissions from its parent, which under AppData are the user's alone.
void tr_disk_make_folders(const char *path) {
    wchar_t *folder = tr_win_path(path);
    for (wchar_t *slash = wcschr(folder, L'\\'); slash; slash = wcschr(slash + 1, L'\\')) {
        *slash = L'\0';
        CreateDirectoryW(folder, NULL);
        *slash = L'\\';
    }
    free(folder);
}

// Frees the wide path. One that starts with \\?\ may not have slashes, and tr_win_path puts that back.
static TrString with_slashes(wchar_t *path) {
    wchar_t *start = path;
    if (wcsncmp(path, L"\\\\?\\UNC\\", 8) == 0) {
        start += 6;
        *start = L'\\';
    } else if (wcsncmp(path, L"\\\\?\\", 4) == 0) {
        start += 4;
    }
    for (wchar_t *at = start; *at; at++) {
        *at = *at == L'\\' ? L'/' : *at;
    }
    TrString narrow = tr_win_narrow(start);
    free(path);
    return narrow;
}

TrString tr_os_user_folder(const char *program) {
    wchar_t *wide = tr_alloc_zeroed(TR_WIN_LONGEST, sizeof *wide);
    if (GetEnvironmentVariableW(L"APPDATA", wide, TR_WIN_LONGEST) == 0) {
        SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide);
    }
    TrString data = with_slashes(wide);
    TrString folder = tr_string_length(data) > 0 ? tr_os_path_in(tr_str(data), program) : (TrString){0};
    tr_string_free(&data);
    return folder;
}

TrString tr_os_executable_path(void) {
    wchar_t *wide = tr_alloc_zeroed(TR_WIN_LONGEST, sizeof *wide);
    GetModuleFileNameW(NULL, wide, TR_WIN_LONGEST - 1);
    return with_slashes(wide);
}
