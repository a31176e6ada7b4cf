#include "os/process.h"

#include "base/memory.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <string.h>

enum { PIPE_SIZE = 1 << 20 };

struct TrProcess {
    HANDLE handle, input;
};

// CreateProcess would look in the current folder first, where anything may have been downloaded.
static wchar_t *find_on_path(const char *program) {
    wchar_t *name = tr_win_widen(program);
    wchar_t *folders = tr_alloc_zeroed(TR_WIN_LONGEST, sizeof *folders);
    wchar_t *found = tr_alloc_zeroed(TR_WIN_LONGEST, sizeof *found);
    if (!GetEnvironmentVariableW(L"PATH", folders, TR_WIN_LONGEST) ||
        !SearchPathW(folders, name, L".exe", TR_WIN_LONGEST, found, NULL)) {
        free(found);
        found = NULL;
    }
    free(folders);
    free(name);
    return found;
}

// Quotes each argument for the C library's parser, to which backslashes are special only before a quote.
static wchar_t *command_line(const char *const *arguments) {
    TR_ARRAY(char) line = {0};
    for (; *arguments; arguments++) {
        TR_PUSH(line, '"');
        for (const char *at = *arguments; *at; at++) {
            char next = at[strspn(at, "\\")];
            if (next == '"' || next == '\0') {
                TR_PUSH(line, '\\');
            }
            TR_PUSH(line, *at);
        }
        TR_PUSH(line, '"');
        TR_PUSH(line, arguments[1] ? ' ' : '\0');
    }
    wchar_t *wide = tr_win_widen(line.items);
    free(line.items);
    return wide;
}

// NULL if there is nothing to inherit.
static HANDLE inheritable(HANDLE handle) {
    HANDLE copy = NULL;
    if (handle != INVALID_HANDLE_VALUE) {
        DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    }
    return copy;
}

// NULL sets errno. The child gets a process group of its own, which keeps the console's Ctrl-C from it.
static HANDLE spawn(const wchar_t *program, const char *const *arguments, HANDLE input, HANDLE output) {
    HANDLE streams[] = {inheritable(input), inheritable(output), inheritable(tr_win_handle(stderr))};
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]};
    DWORD flags = CREATE_NEW_PROCESS_GROUP | (GetConsoleOutputCP() ? 0 : CREATE_NO_WINDOW);
    wchar_t *line = command_line(arguments);
    PROCESS_INFORMATION child = {0};
    if (CreateProcessW(program, line, NULL, NULL, TRUE, flags, NULL, NULL, &startup, &child) || tr_win_fail()) {
        CloseHandle(child.hThread);
    }
    free(line);
    for (size_t i = 0; i < TR_COUNT_OF(streams); i++) {
        if (streams[i]) {
            CloseHandle(streams[i]);
        }
    }
    return child.hProcess;
}

TrProcess *tr_process_start(const char *const *arguments, FILE *output) {
    wchar_t *program = find_on_path(arguments[0]);
    if (!program) {
        errno = ENOENT;
        return NULL;
    }
    TrProcess started = {0};
    HANDLE its_end = NULL;
    if (CreatePipe(&its_end, &started.input, NULL, PIPE_SIZE) || tr_win_fail()) {
        started.handle = spawn(program, arguments, its_end, tr_win_handle(output));
        CloseHandle(its_end);
        if (!started.handle) {
            CloseHandle(started.input);
        }
    }
    free(program);
    return started.handle ? memcpy(tr_alloc(sizeof started), &started, sizeof started) : NULL;
}

bool tr_process_send(TrProcess *process, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        DWORD part = size - done < PIPE_SIZE ? (DWORD)(size - done) : PIPE_SIZE;
        DWORD sent = 0;
        if (!WriteFile(process->input, (const char *)bytes + done, part, &sent, NULL)) {
            return false;
        }
        done += sent;
    }
    return true;
}

void tr_process_kill(TrProcess *process) {
    TerminateProcess(process->handle, 1);
}

TrProcessEnd tr_process_finish(TrProcess *process) {
    CloseHandle(process->input);
    WaitForSingleObject(process->handle, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process->handle, &status);
    CloseHandle(process->handle);
    free(process);
    return (TrProcessEnd){.status = (int)status};
}
