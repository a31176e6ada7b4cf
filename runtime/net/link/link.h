// The transport between machines: UDP, which nobody enters without the password.
#ifndef TR_NET_LINK_LINK_H
#define TR_NET_LINK_LINK_H

#include "net/transport.h"

enum { TR_LINK_CODE_SIZE = 16, TR_LINK_ERROR_SIZE = 512 };

typedef struct TrLinkOptions {
    const char *address;  // `[ADDRESS:]PORT` to host, where port 0 is any that is free; `ADDRESS:PORT` to join
    const char *password; // UTF-8, and not empty; a host that gives NULL gets a code
    const char *game;     // its name
    const char *build;    // tr_build_identity(), and whatever else must be alike, as text of any length
    const char *assets;   // a folder whose files must be alike too, or NULL
    int room;             // how many joiners a host holds at once; 0 is TR_LINK_MOST_PEERS
} TrLinkOptions;

typedef struct TrLinkOpened {
    TrTransport *transport;         // NULL if it failed
    int port;                       // that a host listens on
    char code[TR_LINK_CODE_SIZE];   // the password that a host made, or ""
    uint64_t secret;                // a random number that nobody can guess
    bool is_misuse;                 // the failure is in the text of the address or the password
    char error[TR_LINK_ERROR_SIZE]; // a sentence, with no full stop
} TrLinkOpened;

TrLinkOpened tr_link_host(const TrLinkOptions *options);

// Its poll gives ADMITTED or REFUSED within TR_LINK_JOIN_SECONDS. To come back after GONE, destroy it and join again.
TrLinkOpened tr_link_join(const TrLinkOptions *options);

// Alike in every build of a game from the same schema and C, on every platform, and in all that troupe_add_game did not
// make. The link itself compares Troupe's version and parts, and the assets.
const char *tr_build_identity(void);

#endif
