#include "os/streams.h"

#include <fcntl.h>
#include <unistd.h>

int tr_os_mute_stderr(void) {
    fflush(stderr);
    int real = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        if (real >= 0) {
            dup2(nowhere, STDERR_FILENO);
        }
        close(nowhere);
    }
    return real;
}

void tr_os_restore_stderr(int real) {
    if (real >= 0) {
        fflush(stderr);
        dup2(real, STDERR_FILENO);
        close(real);
    }
}
