// A browser has no UDP.
#include "net/link/link.h"

TrLinkOpened tr_link_host(const TrLinkOptions *options) {
    (void)options;
    return (TrLinkOpened){.error = "this build has no network transport: a game in a browser cannot host or join"};
}

TrLinkOpened tr_link_join(const TrLinkOptions *options) {
    return tr_link_host(options);
}
