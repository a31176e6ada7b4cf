// The socket to `troupe dev`, which carries one JSON object on each line.
#ifndef TR_LIVE_DRIVER_H
#define TR_LIVE_DRIVER_H

#include "base/memory.h"

#include <jansson.h>
#include <stdbool.h>

typedef struct TrDriver {
    int socket;
    TR_ARRAY(char) received;
    bool closed;
} TrDriver;

// The next message, for the caller to release; or NULL if no whole one has come. It never waits.
json_t *tr_driver_receive(TrDriver *driver);

// Sends {key: value}, and releases the value.
void tr_driver_send(TrDriver *driver, const char *key, json_t *value);

// Until the time is up, or there is something to receive, or a signal comes.
void tr_driver_wait(const TrDriver *driver, double seconds);

void tr_driver_close(TrDriver *driver);

#endif
