#include "net/link/address.h"

#include "base/memory.h"
#include "net/link/port.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t\r\n"

// Reads the digits at `*at` as a number of at most `most`.
static bool read_number(const char **at, long most, long *number) {
    size_t length = strspn(*at, DIGITS);
    *number = 0;
    for (size_t i = 0; i < length && *number <= most; i++) {
        *number = *number * 10 + ((*at)[i] - '0');
    }
    *at += length;
    return length && *number <= most;
}

// Each platform's own reader takes other forms too, and not the same ones.
static bool read_dotted(const char *text, ENetAddress *address) {
    uint8_t parts[4];
    for (int i = 0; i < 4; i++) {
        long part;
        if (!read_number(&text, 255, &part) || *text++ != (i < 3 ? '.' : '\0')) {
            return false;
        }
        parts[i] = (uint8_t)part;
    }
    memcpy(&address->host, parts, sizeof parts);
    return true;
}

// Gives what is wrong, or NULL.
static const char *read_host(TrPlace *place, const char *text, size_t length, bool is_to_host) {
    static const char allowed[] = DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_";
    if (length >= sizeof place->name || strspn(text, allowed) < length) {
        return "a host's name has up to 253 letters, digits, dots and dashes";
    }
    memcpy(place->name, text, length);
    if (strspn(text, DIGITS ".") < length) {
        return NULL;
    }
    if (!read_dotted(place->name, &place->address)) {
        return "an IPv4 address is four numbers from 0 to 255, as in 192.168.1.20";
    }
    place->name[0] = '\0';
    return is_to_host || place->address.host != ENET_HOST_ANY ? NULL : "give the host's own address, such as 127.0.0.1";
}

static const char *read_place(TrPlace *place, const char *text, bool is_to_host) {
    const char *form =
        is_to_host ? "write PORT or ADDRESS:PORT, as in 7777" : "write ADDRESS:PORT, as in 192.168.1.20:7777";
    const char *colon = strchr(text, ':');
    if (strstr(text, "://")) {
        return form;
    }
    if (colon != strrchr(text, ':') || *text == '[') {
        return "IPv6 is not supported, so give an IPv4 address or a name";
    }
    const char *at = colon ? colon + 1 : text;
    const char *end = at + strspn(at, DIGITS);
    if (end == at || end[strspn(end, BLANKS)] || colon == text || (!colon && !is_to_host)) {
        return form;
    }
    long port;
    if (!read_number(&at, UINT16_MAX, &port) || (!port && !is_to_host)) {
        return "a port is a number from 1 to 65535";
    }
    place->address.port = (enet_uint16)port;
    return colon ? read_host(place, text, (size_t)(colon - text), is_to_host) : NULL;
}

bool tr_place_read(TrPlace *place, const char *text, bool is_to_host, char error[TR_LINK_ERROR_SIZE]) {
    *place = (TrPlace){.address.host = ENET_HOST_ANY};
    const char *fault = read_place(place, text + strspn(text, BLANKS), is_to_host);
    if (fault) {
        (void)snprintf(error, TR_LINK_ERROR_SIZE, "cannot %s '%.300s': %s", is_to_host ? "host at" : "join", text,
                       fault);
    }
    return !fault;
}

void tr_address_write(ENetAddress address, char *text, size_t size) {
    const uint8_t *parts = (const uint8_t *)&address.host;
    (void)snprintf(text, size, "%d.%d.%d.%d:%d", parts[0], parts[1], parts[2], parts[3], address.port);
}

bool tr_address_is_loopback(ENetAddress address) {
    return *(const uint8_t *)&address.host == 127;
}

struct TrLookup {
    TrErrand errand;
    atomic_int holders, state;
    ENetAddress address;
    char name[TR_HOST_NAME_SIZE];
};

static void look_up(TrErrand *errand) {
    TrLookup *lookup = (TrLookup *)errand;
    bool is_found = false;
    // The thread may outlast the link that started ENet.
    if (enet_initialize() == 0) {
        is_found = enet_address_set_host(&lookup->address, lookup->name) == 0;
        enet_deinitialize();
    }
    lookup->state = is_found ? TR_LOOKUP_FOUND : TR_LOOKUP_FAILED;
    tr_lookup_drop(lookup);
}

TrLookup *tr_lookup_start(const char *name) {
    TrLookup *lookup = tr_alloc_zeroed(1, sizeof *lookup);
    lookup->errand.run = look_up;
    lookup->holders = 2;
    (void)snprintf(lookup->name, sizeof lookup->name, "%s", name);
    if (!tr_errand_start(&lookup->errand)) {
        lookup->holders = 1;
        lookup->state = TR_LOOKUP_FAILED;
    }
    return lookup;
}

TrLookupState tr_lookup_poll(TrLookup *lookup, ENetAddress *address) {
    TrLookupState state = (TrLookupState)lookup->state;
    if (state == TR_LOOKUP_FOUND) {
        address->host = lookup->address.host;
    }
    return state;
}

void tr_lookup_drop(TrLookup *lookup) {
    if (lookup && --lookup->holders == 0) {
        free(lookup);
    }
}
