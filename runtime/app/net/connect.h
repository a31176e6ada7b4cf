// Opening a session over the real link, with the hooks that tie it to a run.
#ifndef TR_APP_NET_CONNECT_H
#define TR_APP_NET_CONNECT_H

#include "app/app.h"
#include "systems/net/net.h"

// Hosts or joins, in a run that has no session. The result has no transport if that failed.
TrLinkOpened tr_netplay_connect(TrApp *app, TrNetRequest request);

#endif
