// Notices a thread that waits for ever, and so uses none of the processor time that the guard's watchdog counts.
#ifndef TR_LIVE_STALL_H
#define TR_LIVE_STALL_H

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

// It must stay at one address.
typedef struct TrStallWatch {
    pid_t thread;
    int signal;
    double patience;
    atomic_uint_fast64_t task; // the watched thread gives each another number, and 0 to none
    bool is_running;
    pthread_t watcher;
    sem_t ending;
} TrStallWatch;

// Sends the calling thread the signal, with SI_TKILL, whenever it has slept through `patience` seconds of one task.
// With a patience of 0 it never does.
void tr_stall_watch_start(TrStallWatch *watch, int signal, double patience);
void tr_stall_watch_stop(TrStallWatch *watch);

#endif
