// Addresses as people write them, and the lookup of names.
#ifndef TR_NET_LINK_ADDRESS_H
#define TR_NET_LINK_ADDRESS_H

#include "net/link/link.h"

#include <enet/enet.h>

enum { TR_HOST_NAME_SIZE = 254 };

typedef struct TrPlace {
    ENetAddress address;
    char name[TR_HOST_NAME_SIZE]; // to be looked up, or "" if the address is whole
} TrPlace;

bool tr_place_read(TrPlace *place, const char *text, bool is_to_host, char error[TR_LINK_ERROR_SIZE]);

void tr_address_write(ENetAddress address, char *text, size_t size);
bool tr_address_is_loopback(ENetAddress address);

static inline bool tr_same_address(ENetAddress a, ENetAddress b) {
    return a.host == b.host && a.port == b.port;
}

// The system's lookup can take many seconds, so it has a thread.
typedef struct TrLookup TrLookup;
typedef enum TrLookupState { TR_LOOKUP_WAITING, TR_LOOKUP_FOUND, TR_LOOKUP_FAILED } TrLookupState;

TrLookup *tr_lookup_start(const char *name);
// Sets the address's host, once it is found.
TrLookupState tr_lookup_poll(TrLookup *lookup, ENetAddress *address);
// At any time. It accepts NULL.
void tr_lookup_drop(TrLookup *lookup);

#endif
