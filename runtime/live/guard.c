#include "live/guard.h"

#include "live/stall.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { MOST_CALLS = 64, HANDLER_STACK = 256 << 10, LOOK_NANOSECONDS = 4000000, ALLOCATOR_SECONDS = 5 };
enum { WATCHDOG = SIGVTALRM, STACK_REACH = 64 << 20 };

static const int CAUGHT[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, WATCHDOG};

typedef struct Guard {
    sigjmp_buf way_out;
    struct Guard *outer;
    const TrLiveModule *module;
    volatile int number; // of the signal
    volatile uintptr_t address, place;
    volatile double stuck_since; // 0 unless the game's code was running at each look since
} Guard;

// Signals belong to the process, and a handler can reach nothing but globals.
static struct {
    Guard *volatile innermost;
    pid_t thread;
    timer_t timer;
    double patience;
    TrStallWatch stall;
    uint64_t runs;
    const TrLiveModule *volatile barred;
    volatile bool excused, tracing;
    struct sigaction earlier[TR_COUNT_OF(CAUGHT)];
    stack_t earlier_stack;
    char stack[HANDLER_STACK];
} guards;

static bool is_being_debugged(void) {
    char status[4096] = "";
    int file = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
    const char *line = read(file, status, sizeof status - 1) > 0 ? strstr(status, "TracerPid:\t") : NULL;
    close(file);
    return line && line[strlen("TracerPid:\t")] != '0';
}

// Notes the innermost call in the module. `exit` is where the handler returns to.
static void trace(Guard *guard, const void *exit) {
    void *calls[MOST_CALLS];
    guard->place = 0;
    guards.tracing = true;
    int count = backtrace(calls, MOST_CALLS);
    guards.tracing = false;
    for (int i = 1; i < count && !guard->place; i++) {
        if (tr_module_holds(guard->module, (uintptr_t)calls[i])) {
            guard->place = (uintptr_t)calls[i] - (calls[i - 1] != exit); // a return address lies after its call
        }
    }
}

// Only the game's own instructions are sure to leave no lock held and no list half linked. So they are made unfit to
// run, and the next of them faults.
static void bar_code(const TrLiveModule *module, bool barred) {
    guards.barred = barred ? module : NULL;
    mprotect(module->code, module->code_size, barred ? PROT_READ : PROT_READ | PROT_EXEC);
}

// It counts the thread's own processor time, so neither a busy machine nor Ctrl-Z can make a callback late. True if the
// loop is in none of the game's instructions, and must be broken off wherever it is.
static bool look_for_loop(Guard *guard, const void *exit) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    double now = (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
    trace(guard, exit);
    if (guards.excused || !guard->place || guard->stuck_since == 0) {
        guard->stuck_since = guards.excused || !guard->place ? 0 : now;
        return false;
    }
    double stuck = now - guard->stuck_since;
    if (stuck > 0.9 * guards.patience && !guards.barred && !is_being_debugged()) {
        bar_code(guard->module, true);
    }
    return guards.barred && stuck > 2 * guards.patience;
}

static bool is_stalled(Guard *guard, const void *exit) {
    trace(guard, exit);
    return guard->place && !guards.excused && !is_being_debugged();
}

static bool is_stuck(Guard *guard, const siginfo_t *info, const void *exit) {
    int error = errno;
    bool stuck = info->si_code == SI_TKILL ? is_stalled(guard, exit) : look_for_loop(guard, exit);
    errno = error;
    return stuck;
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    Guard *guard = gettid() == guards.thread ? guards.innermost : NULL;
    const void *exit = __builtin_return_address(0);
    if (number == WATCHDOG && (!guard || guards.tracing || !is_stuck(guard, info, exit))) {
        return;
    }
    const TrLiveModule *barred = guards.barred;
    bool met_bar = number == SIGSEGV && barred && tr_module_holds(barred, (uintptr_t)info->si_addr);
    if (!guard && met_bar) {
        return; // one of the game's own threads, which will try again
    }
    if (!guard) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
        return;
    }
    // Tracing a ruined stack faults in turn, and so comes here again.
    if (!guard->number) {
        guard->number = met_bar ? WATCHDOG : number;
        guard->address = (uintptr_t)info->si_addr;
        trace(guard, exit);
    }
    guards.tracing = false;
    siglongjmp(guard->way_out, 1);
}

void tr_guard_install(double patience) {
    void *call;
    backtrace(&call, 1); // its first use loads a library
    guards.thread = gettid();
    guards.patience = patience;
    sigaltstack(&(stack_t){.ss_sp = guards.stack, .ss_size = sizeof guards.stack}, &guards.earlier_stack);
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, WATCHDOG);
    for (size_t i = 0; i < TR_COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i], &action, &guards.earlier[i]);
    }
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = WATCHDOG};
    event._sigev_un._tid = guards.thread;
    timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &guards.timer);
    tr_stall_watch_start(&guards.stall, WATCHDOG, patience);
}

void tr_guard_remove(void) {
    tr_stall_watch_stop(&guards.stall);
    timer_delete(guards.timer);
    for (size_t i = 0; i < TR_COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i], &guards.earlier[i], NULL);
    }
    sigaltstack(&guards.earlier_stack, NULL);
}

void tr_guard_excuse(bool excused) {
    guards.excused = excused;
}

// An ordinary frame is over before the first look.
static void watch(bool watched) {
    double first = watched ? guards.patience / 10 : 0;
    struct itimerspec times = {{0, LOOK_NANOSECONDS}, {(time_t)first, (long)(1e9 * (first - (double)(time_t)first))}};
    timer_settime(guards.timer, 0, &times, NULL);
    guards.stall.task = watched ? ++guards.runs : 0;
}

static void on_alarm(int number) {
    (void)number;
    siglongjmp(guards.innermost->way_out, 1);
}

// The C library aborts at a damaged heap with its lock held. A block this large is in no thread's own cache.
static bool allocator_answers(const TrLiveModule *module) {
    Guard probe = {.outer = guards.innermost, .module = module};
    struct sigaction earlier;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, &earlier);
    volatile bool answers = false;
    if (!sigsetjmp(probe.way_out, true)) {
        guards.innermost = &probe;
        struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGALRM};
        event._sigev_un._tid = guards.thread;
        timer_t timer;
        timer_create(CLOCK_MONOTONIC, &event, &timer);
        timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = ALLOCATOR_SECONDS}, NULL);
        void *volatile block = malloc(1 << 15);
        free(block);
        timer_delete(timer);
        answers = true;
    }
    guards.innermost = probe.outer;
    sigaction(SIGALRM, &earlier, NULL);
    return answers;
}

static const char *meaning_of(const Guard *guard) {
    switch (guard->number) {
    case SIGSEGV:
        return (uintptr_t)guard - guard->address < STACK_REACH ? "the stack overflowed (SIGSEGV)"
               : guard->address < 4096 && guard->place ? "a segmentation fault (SIGSEGV), as from a NULL pointer"
                                                       : "a segmentation fault (SIGSEGV)";
    case SIGBUS:
        return "a bus error (SIGBUS)";
    case SIGFPE:
        return "an arithmetic fault (SIGFPE), as from a division by zero";
    case SIGABRT:
        return "an abort (SIGABRT), as from a failed assertion";
    default:
        return "an illegal instruction or a trap";
    }
}

bool tr_guard_run(const TrLiveModule *module, void (*work)(void *user), void *user, TrFault *fault) {
    Guard guard = {.outer = guards.innermost, .module = module};
    if (!sigsetjmp(guard.way_out, true)) {
        guards.innermost = &guard;
        watch(true);
        work(user);
    }
    guards.innermost = guard.outer;
    watch(guard.outer != NULL);
    if (guards.barred) {
        bar_code(guards.barred, false);
    }
    if (!guard.number) {
        return true;
    }
    guards.excused = false;
    *fault = (TrFault){.place = guard.place, .is_fatal = !allocator_answers(module)};
    if (guard.number == WATCHDOG) {
        (void)snprintf(fault->what, sizeof fault->what,
                       "an endless loop or wait, or more than the %g seconds that TROUPE_LIVE_PATIENCE allows",
                       guards.patience);
    } else {
        (void)snprintf(fault->what, sizeof fault->what, "%s", meaning_of(&guard));
    }
    return false;
}
