#include "os/process.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT: POSIX leaves this declaration to the program

struct TrProcess {
    pid_t id;
    int input; // a socket, since a pipe cannot be written without the risk of SIGPIPE
};

// Gives an errno. The child gets a process group of its own, which keeps the terminal's Ctrl-C from it.
static int spawn(pid_t *process, int input, int output, char *const *arguments) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int error = posix_spawnp(process, arguments[0], &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

TrProcess *tr_process_start(const char *const *arguments, FILE *output) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return NULL;
    }
    pid_t id = 0;
    int error = spawn(&id, ends[1], fileno(output), (char *const *)arguments);
    (void)close(ends[1]);
    if (error) {
        (void)close(ends[0]);
        errno = error;
        return NULL;
    }
    TrProcess *process = tr_alloc(sizeof *process);
    *process = (TrProcess){.id = id, .input = ends[0]};
    return process;
}

bool tr_process_send(TrProcess *process, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(process->input, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

void tr_process_kill(TrProcess *process) {
    (void)kill(process->id, SIGKILL);
}

TrProcessEnd tr_process_finish(TrProcess *process) {
    (void)close(process->input);
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    free(process);
    return WIFSIGNALED(status) ? (TrProcessEnd){.signal = WTERMSIG(status)}
                               : (TrProcessEnd){.status = WEXITSTATUS(status)};
}
