// Opens a link, to host or to join.
#include "net/link/peers.h"
#include "net/link/port.h"
#include "os/host_time.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static bool read_options(const TrLinkOptions *options, bool is_host, TrPlace *place, TrLinkOpened *opened) {
    if (!tr_place_read(place, options->address ? options->address : "", is_host, opened->error)) {
        return false;
    }
    if (!options->password && !is_host) {
        (void)snprintf(opened->error, sizeof opened->error,
                       "joining needs the host's password, or the code that it shows");
    } else if (options->password && (!*options->password || strlen(options->password) > TR_LINK_MOST_PASSWORD)) {
        (void)snprintf(opened->error, sizeof opened->error, "a password cannot be empty, or longer than %d bytes",
                       TR_LINK_MOST_PASSWORD);
    }
    return !opened->error[0];
}

static TrLink *start(const TrLinkOptions *options, bool is_host, TrPlace *place, TrLinkOpened *opened) {
    if (!read_options(options, is_host, place, opened)) {
        opened->is_misuse = true;
        return NULL;
    }
    if (sodium_init() >= 0 && enet_initialize() == 0) {
        TrLink *link = tr_alloc_zeroed(1, sizeof *link);
        link->enet = tr_wire_open(link, is_host ? TR_LINK_MOST_PEERS : 1);
        if (link->enet) {
            tr_link_fill_transport(link);
            link->survey = options->assets && *options->assets ? tr_survey_start(options->assets) : NULL;
            randombytes_buf(&opened->secret, sizeof opened->secret);
            opened->transport = &link->transport;
            return link;
        }
        free(link);
        enet_deinitialize();
    }
    (void)snprintf(opened->error, sizeof opened->error, "the system would not open a socket");
    return NULL;
}

static bool find_own_address(TrPlace *place) {
    TrLookup *lookup = tr_lookup_start(place->name);
    double limit = tr_host_seconds() + TR_LINK_LOOKUP_SECONDS;
    TrLookupState state;
    while ((state = tr_lookup_poll(lookup, &place->address)) == TR_LOOKUP_WAITING && tr_host_seconds() < limit) {
        tr_host_sleep(0.001);
    }
    tr_lookup_drop(lookup);
    return state == TR_LOOKUP_FOUND;
}

// Gives what is wrong, or NULL.
static const char *listen_at(TrLink *link, TrPlace *place) {
    static const char *const faults[] = {
        [TR_BIND_IN_USE] = "the port is in use",
        [TR_BIND_NOT_HERE] = "that is not an address of this machine",
        [TR_BIND_FORBIDDEN] = "this program may not use that port, so try one above 1023",
        [TR_BIND_OTHER] = "the system would not listen there",
    };
    if (place->name[0] && !find_own_address(place)) {
        return tr_link_cause_text(TR_LINK_NO_ADDRESS);
    }
    ENetSocket socket = link->enet->socket;
    if (enet_socket_bind(socket, &place->address) != 0 || enet_socket_get_address(socket, &place->address) != 0) {
        return faults[tr_bind_fault()];
    }
    link->is_bound = true;
    return NULL;
}

TrLinkOpened tr_link_host(const TrLinkOptions *options) {
    TrLinkOpened opened = {0};
    TrPlace place;
    TrLink *link = start(options, true, &place, &opened);
    if (!link) {
        return opened;
    }
    const char *fault = listen_at(link, &place);
    if (fault) {
        link->transport.destroy(&link->transport);
        opened.transport = NULL;
        (void)snprintf(opened.error, sizeof opened.error, "cannot host at '%.300s': %s", options->address, fault);
        return opened;
    }
    opened.port = place.address.port;
    link->room = options->room > 0 && options->room < TR_LINK_MOST_PEERS ? options->room : TR_LINK_MOST_PEERS;
    link->gate = tr_alloc_zeroed(1, sizeof *link->gate);
    tr_gate_init(link->gate, options, opened.code);
    return opened;
}

TrLinkOpened tr_link_join(const TrLinkOptions *options) {
    TrLinkOpened opened = {0};
    TrPlace place;
    TrLink *link = start(options, false, &place, &opened);
    if (link) {
        link->host_address = place.address;
        link->lookup = place.name[0] ? tr_lookup_start(place.name) : NULL;
        link->knock = tr_alloc_zeroed(1, sizeof *link->knock);
        tr_terms_init(&link->knock->terms, options, opened.code);
    }
    return opened;
}
