#include "net/link/port.h"

#include <windows.h>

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
