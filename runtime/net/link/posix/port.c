#include "net/link/port.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>

static void *run(void *argument) {
    TrErrand *errand = argument;
    errand->run(errand);
    return NULL;
}

bool tr_errand_start(TrErrand *errand) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, errand) != 0) {
        return false;
    }
    (void)pthread_detach(thread);
    return true;
}

void tr_socket_keep_from_children(ENetSocket socket) {
    (void)fcntl(socket, F_SETFD, FD_CLOEXEC);
}

TrBindFault tr_bind_fault(void) {
    switch (errno) {
    case EADDRINUSE:
        return TR_BIND_IN_USE;
    case EADDRNOTAVAIL:
        return TR_BIND_NOT_HERE;
    case EACCES:
        return TR_BIND_FORBIDDEN;
    default:
        return TR_BIND_OTHER;
    }
}

void tr_list_entries(const char *folder, void (*found)(void *user, const char *name), void *user) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        found(user, entry->d_name);
    }
    (void)closedir(entries);
}
