#include "live/apart.h"

#include "live/guard.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROOM = 256 << 20, PATIENCE_SECONDS = 5 };

struct TrCommons {
    size_t used;
    max_align_t blocks[ROOM / sizeof(max_align_t)];
};

TrCommons *tr_commons_open(void) {
    void *memory =
        mmap(NULL, sizeof(TrCommons), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void tr_commons_close(TrCommons *commons) {
    if (commons) {
        munmap(commons, sizeof *commons);
    }
}

void *tr_commons_take(TrCommons *commons, size_t size) {
    size_t count = size / sizeof(max_align_t) + 1;
    if (count > ROOM / sizeof(max_align_t) - commons->used) {
        return NULL;
    }
    commons->used += count;
    return &commons->blocks[commons->used - count];
}

void tr_apart_made_progress(void) {
    alarm(PATIENCE_SECONDS);
}

// The right to truncate is newer than some kernels, and than their headers.
static void give_up_changing_files(void) {
    enum { TRUNCATE = 1 << 14, FIRST_WITH_TRUNCATE = 3 };
    enum { READING = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR };
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    struct landlock_ruleset_attr refused = {.handled_access_fs = (2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1 - READING) |
                                                                 (version >= FIRST_WITH_TRUNCATE ? TRUNCATE : 0)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    syscall(SYS_landlock_restrict_self, syscall(SYS_landlock_create_ruleset, &refused, sizeof refused, 0), 0);
}

static void leave(void) {
    _exit(0);
}

static void cut_ties(void) {
    (void)atexit(leave); // before the handlers of the process, which would take down its window and its driver
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
    for (int number = 1; number < SIGRTMIN; number++) {
        (void)signal(number, SIG_DFL);
    }
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(nowhere, stream);
    }
    give_up_changing_files();
    syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, 0);
}

bool tr_run_apart(void (*work)(void *user), void *user) {
    pid_t copy = fork();
    if (copy == 0) {
        cut_ties();
        tr_apart_made_progress();
        work(user);
        leave();
    }
    int status = 0;
    tr_guard_excuse(true);
    while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    tr_guard_excuse(false);
    return !WIFSIGNALED(status) || WTERMSIG(status) != SIGALRM;
}
