// What the link needs of each platform, beyond what ENet gives.
#ifndef TR_NET_LINK_PORT_H
#define TR_NET_LINK_PORT_H

#include <enet/enet.h>

#include <stdbool.h>

typedef struct TrErrand TrErrand;
struct TrErrand {
    void (*run)(TrErrand *errand);
};

// Runs it in a thread that nobody waits for.
bool tr_errand_start(TrErrand *errand);

// No child process gets the socket, which would keep its port in use.
void tr_socket_keep_from_children(ENetSocket socket);

// Gives `found` the name of each file and folder in a folder, `.` and `..` too.
void tr_list_entries(const char *folder, void (*found)(void *user, const char *name), void *user);

typedef enum TrBindFault { TR_BIND_IN_USE, TR_BIND_NOT_HERE, TR_BIND_FORBIDDEN, TR_BIND_OTHER } TrBindFault;

// Why enet_socket_bind has just failed.
TrBindFault tr_bind_fault(void);

#endif
