// What the files of a host share.
#ifndef TR_NET_SESSION_HOST_H
#define TR_NET_SESSION_HOST_H

#include "net/session/parts.h"

#define TR_EACH_GUEST(guest, session) \
    for (TrGuest *guest = (session)->host->guests; guest < (session)->host->guests + TR_LINK_MOST_PEERS; guest++)

static inline int tr_guest_peer(const TrSession *session, const TrGuest *guest) {
    return (int)(guest - session->host->guests);
}

// Sends the inputs that have not been sent yet. Whatever depends on them is announced after it.
void tr_host_relay(TrSession *session);

// Sends the host's `message` to each guest that has been welcomed, but for the one in `seat`, and empties it.
void tr_host_announce(TrSession *session, int seat);

// guests.c: who comes and goes.

void tr_guest_move_on(const TrSession *session, TrGuest *guest, TrGuestStage stage);

// Its seat is connected up to its last input. `why` is for people.
void tr_guest_drop(TrSession *session, TrGuest *guest, TrLinkCause cause, const char *why);

// A guest that has been loading gives input from the next frame that is open to all.
void tr_guest_enter(TrSession *session, TrGuest *guest);

// Gives all who have been welcomed the last confirmed frame's state in place of their own.
void tr_guests_restate(TrSession *session);

// Drops those whose time is up, seats newcomers, starts the game when all have come, and sends the state.
void tr_guests_attend(TrSession *session);

#endif
