#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L // NOLINT: asks for posix_spawn and sockets
#endif

#include "app/ffmpeg.h"

#if TROUPE_VIDEO

#include "base/memory.h"
#include "os/draft.h"

#include <troupe/text.h>

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT: POSIX leaves this declaration to the program

struct TrFfmpeg {
    pid_t process;
    int input; // a socket, since a pipe cannot be written without the risk of SIGPIPE
    TrDraft output;
    size_t picture_size;
    bool fed, broken;
};

// Gives an errno. In a process group of its own, ffmpeg misses the game's Ctrl-C, and so finishes the file.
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

static int spawn_encoder(pid_t *process, int input, const TrDraft *draft, TrVideoFormat format) {
    char size[32];
    char rate[32];
    (void)snprintf(size, sizeof size, "%dx%d", format.width, format.height);
    (void)snprintf(rate, sizeof rate, "%d/%d", format.pictures, format.seconds);
    // It needs a file's name to go back and fill in the length. Without "file:", "a:b/" would be a protocol.
    const char *temporary = tr_str(draft->temporary);
    TrString output = {0};
    tr_string_format(&output, "%s%s", *temporary ? "file:" : "pipe:1", temporary);
    // clang-format off
    const char *arguments[] = {
        "ffmpeg", "-nostdin", "-loglevel", "error", "-y",
        "-xerror", // or its status would be 0 although the last bytes were not written
        "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size, "-framerate", rate, "-i", "pipe:0",
        "-vf", "vflip,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8", "-row-mt", "1", "-crf", "24", "-b:v", "0",
        "-f", "webm", tr_str(output), NULL};
    // clang-format on
    int error = spawn(process, input, fileno(draft->stream), (char *const *)arguments);
    tr_string_free(&output);
    return error;
}

TrFfmpeg *tr_ffmpeg_start(const char *path, TrVideoFormat format, char *why, size_t why_size) {
    int ends[2];
    TrDraft output;
    if (!tr_draft_begin(&output, path, TR_AWAIT_READER) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        tr_draft_discard(&output);
        (void)snprintf(why, why_size, "%s", strerror(errno));
        return NULL;
    }
    pid_t process = 0;
    int error = spawn_encoder(&process, ends[1], &output, format);
    (void)close(ends[1]);
    if (error) {
        (void)close(ends[0]);
        tr_draft_discard(&output);
        (void)snprintf(why, why_size, "cannot start ffmpeg: %s",
                       error == ENOENT ? "it is not on the PATH; install the ffmpeg package" : strerror(error));
        return NULL;
    }
    TrFfmpeg *ffmpeg = tr_alloc(sizeof *ffmpeg);
    *ffmpeg = (TrFfmpeg){.process = process,
                         .input = ends[0],
                         .output = output,
                         .picture_size = (size_t)format.width * (size_t)format.height * 4};
    return ffmpeg;
}

bool tr_ffmpeg_send(TrFfmpeg *ffmpeg, const void *pixels) {
    ffmpeg->fed = true;
    for (size_t done = 0; done < ffmpeg->picture_size && !ffmpeg->broken;) {
        ssize_t sent = send(ffmpeg->input, (const char *)pixels + done, ffmpeg->picture_size - done, MSG_NOSIGNAL);
        ffmpeg->broken = sent < 0 && errno != EINTR;
        done += sent > 0 ? (size_t)sent : 0;
    }
    return !ffmpeg->broken;
}

static bool ended_well(const TrFfmpeg *ffmpeg, int status, char *why, size_t why_size) {
    if (WIFSIGNALED(status)) {
        (void)snprintf(why, why_size, "ffmpeg was ended by signal %d", WTERMSIG(status));
    } else if (WEXITSTATUS(status) != 0) {
        (void)snprintf(why, why_size, "ffmpeg failed with status %d", WEXITSTATUS(status));
    } else if (ffmpeg->broken) {
        (void)snprintf(why, why_size, "ffmpeg stopped before the game did");
    } else {
        return true;
    }
    return false;
}

bool tr_ffmpeg_finish(TrFfmpeg *ffmpeg, char *why, size_t why_size) {
    if (!ffmpeg->fed) {
        (void)kill(ffmpeg->process, SIGKILL);
    }
    (void)close(ffmpeg->input);
    int status = 0;
    while (waitpid(ffmpeg->process, &status, 0) < 0 && errno == EINTR) {
    }
    bool finished = !ffmpeg->fed || ended_well(ffmpeg, status, why, why_size);
    if (!finished || !ffmpeg->fed) {
        tr_draft_discard(&ffmpeg->output);
    } else if (!tr_draft_finish(&ffmpeg->output, true)) {
        (void)snprintf(why, why_size, "%s", strerror(errno));
        finished = false;
    }
    free(ffmpeg);
    return finished;
}

#endif
