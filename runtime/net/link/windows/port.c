#include "net/link/port.h"

#include "os/windows/win32.h"

static DWORD WINAPI run(void *argument) {
    TrErrand *errand = argument;
    errand->run(errand);
    return 0;
}

bool tr_errand_start(TrErrand *errand) {
    HANDLE thread = CreateThread(NULL, 0, run, errand, 0, NULL);
    if (!thread) {
        return false;
    }
    CloseHandle(thread);
    return true;
}

void tr_socket_keep_from_children(ENetSocket socket) {
    SetHandleInformation((HANDLE)socket, HANDLE_FLAG_INHERIT, 0);
}

TrBindFault tr_bind_fault(void) {
    switch (WSAGetLastError()) {
    case WSAEADDRINUSE:
        return TR_BIND_IN_USE;
    case WSAEADDRNOTAVAIL:
        return TR_BIND_NOT_HERE;
    case WSAEACCES:
        return TR_BIND_FORBIDDEN;
    default:
        return TR_BIND_OTHER;
    }
}

void tr_list_entries(const char *folder, void (*found)(void *user, const char *name), void *user) {
    TrString pattern = {0};
    tr_string_format(&pattern, "%s/*", folder);
    wchar_t *wide = tr_win_path(tr_str(pattern));
    tr_string_free(&pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        TrString name = tr_win_narrow(entry.cFileName);
        found(user, tr_str(name));
        tr_string_free(&name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}
