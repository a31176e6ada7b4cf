#include "live/stall.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Looks are counted, and not seconds, so that Ctrl-Z or a suspended machine costs one at most.
enum { LOOKS = 10 };

// One that a busy machine keeps waiting is not.
static bool is_asleep(pid_t thread) {
    char path[64], status[256] = "";
    (void)snprintf(path, sizeof path, "/proc/self/task/%d/stat", (int)thread);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    const char *name_end = read(file, status, sizeof status - 1) > 0 ? strrchr(status, ')') : NULL;
    close(file);
    return name_end && strncmp(name_end, ") S", 3) == 0;
}

// As by a pager, or by Ctrl-S.
static bool output_is_held_up(void) {
    struct pollfd streams[] = {{.fd = STDOUT_FILENO, .events = POLLOUT}, {.fd = STDERR_FILENO, .events = POLLOUT}};
    return poll(streams, 2, 0) < 2;
}

static bool rest(TrStallWatch *watch) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    double seconds = 1e-9 * (double)until.tv_nsec + watch->patience / LOOKS;
    until.tv_sec += (time_t)seconds;
    until.tv_nsec = (long)(1e9 * (seconds - (double)(time_t)seconds));
    return sem_clockwait(&watch->ending, CLOCK_MONOTONIC, &until) != 0;
}

static void *keep_watch(void *user) {
    TrStallWatch *watch = user;
    uint_fast64_t last = 0;
    for (int looks = 0; rest(watch);) {
        uint_fast64_t task = watch->task;
        looks = task && task == last && is_asleep(watch->thread) && !output_is_held_up() ? looks + 1 : 0;
        last = task;
        if (looks >= LOOKS) {
            tgkill(getpid(), watch->thread, watch->signal);
            looks = 0;
        }
    }
    return NULL;
}

void tr_stall_watch_start(TrStallWatch *watch, int signal, double patience) {
    *watch = (TrStallWatch){.thread = gettid(), .signal = signal, .patience = patience};
    if (patience > 0) {
        sigset_t all, usual;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &usual);
        sem_init(&watch->ending, false, 0);
        watch->is_running = pthread_create(&watch->watcher, NULL, keep_watch, watch) == 0;
        pthread_sigmask(SIG_SETMASK, &usual, NULL);
    }
}

void tr_stall_watch_stop(TrStallWatch *watch) {
    if (watch->is_running) {
        sem_post(&watch->ending);
        pthread_join(watch->watcher, NULL);
        sem_destroy(&watch->ending);
    }
}
