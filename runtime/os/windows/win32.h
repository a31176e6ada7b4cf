// Windows' own header, and what the files here share: wide text, paths, handles and errors.
#ifndef TR_OS_WINDOWS_WIN32_H
#define TR_OS_WINDOWS_WIN32_H

#include <troupe/text.h>

#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// In wide characters: the longest path, or value of a variable.
enum { TR_WIN_LONGEST = 32768 };

// The caller frees what each of these gives.
wchar_t *tr_win_widen(const char *text);
TrString tr_win_narrow(const wchar_t *text);

// The absolute form, which no limit of 260 characters applies to. It is empty for a path that Windows cannot read.
wchar_t *tr_win_path(const char *path);

// Whether such a path names a device or a pipe, as NUL does.
bool tr_win_is_device(const wchar_t *path);

// Sets errno from GetLastError, and gives false.
bool tr_win_fail(void);

// Others may still read, write and rename the file, and no child inherits it. INVALID_HANDLE_VALUE sets errno.
HANDLE tr_win_open(const char *path, DWORD access, DWORD disposition);

// The stream owns the handle, which may be INVALID_HANDLE_VALUE. NULL sets errno.
FILE *tr_win_stream(HANDLE file, const char *mode);

// INVALID_HANDLE_VALUE if the stream leads nowhere.
HANDLE tr_win_handle(FILE *stream);

// INVALID_FILE_ATTRIBUTES sets errno. A device has FILE_ATTRIBUTE_DEVICE.
DWORD tr_win_attributes(const char *path);

#endif
