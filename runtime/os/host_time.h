// The host's time, which no game state may depend on.
#ifndef TR_OS_HOST_TIME_H
#define TR_OS_HOST_TIME_H

// Seconds from an arbitrary start. It never goes back.
double tr_host_seconds(void);

// Returns at once for 0 or less, and may return early after a signal.
void tr_host_sleep(double seconds);

#endif
