#include "os/host_time.h"

#include <time.h>

double tr_host_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void tr_host_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        (void)nanosleep(&(struct timespec){.tv_sec = whole, .tv_nsec = (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}
