#include "live/driver.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PIECE = 1 << 16 };

static void fill(TrDriver *driver) {
    for (ssize_t size = 1; size > 0 && !driver->closed;) {
        TR_RESERVE(driver->received, driver->received.count + PIECE);
        size = recv(driver->socket, driver->received.items + driver->received.count, PIECE, MSG_DONTWAIT);
        driver->received.count += size > 0 ? (size_t)size : 0;
        driver->closed = size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
    }
}

json_t *tr_driver_receive(TrDriver *driver) {
    fill(driver);
    json_t *message = NULL;
    for (char *text = driver->received.items, *end; !message && (end = memchr(text, '\n', driver->received.count));) {
        size_t size = (size_t)(end + 1 - text);
        message = json_loadb(text, size, 0, NULL);
        driver->received.count -= size;
        memmove(text, text + size, driver->received.count);
    }
    return message;
}

void tr_driver_send(TrDriver *driver, const char *key, json_t *value) {
    json_t *message = json_pack("{so}", key, value);
    size_t size = json_dumpb(message, NULL, 0, JSON_COMPACT);
    char *line = tr_alloc(size + 1);
    json_dumpb(message, line, size, JSON_COMPACT);
    line[size++] = '\n';
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(driver->socket, line + done, size - done, MSG_NOSIGNAL);
        done = sent >= 0 ? done + (size_t)sent : errno == EINTR ? done : size;
    }
    free(line);
    json_decref(message);
}

void tr_driver_wait(const TrDriver *driver, double seconds) {
    if (seconds > 0) {
        struct timespec time = {(time_t)seconds, (long)(1e9 * (seconds - (double)(time_t)seconds))};
        ppoll(&(struct pollfd){.fd = driver->socket, .events = POLLIN}, 1, &time, NULL);
    }
}

void tr_driver_close(TrDriver *driver) {
    close(driver->socket);
    free(driver->received.items);
}
