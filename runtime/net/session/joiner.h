// What the files of a joiner share.
#ifndef TR_NET_SESSION_JOINER_H
#define TR_NET_SESSION_JOINER_H

#include "net/session/parts.h"

// Acts on the host's messages, as far as one update should. TR_READ_DONE if none is left.
TrReading tr_joiner_read(TrSession *session);

#endif
