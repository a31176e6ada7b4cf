#include "os/draft.h"

#include "os/posix/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_WRITERS = 256 };

static bool is_named(int file, const char *path) {
    struct stat held, named;
    return fstat(file, &held) == 0 && lstat(path, &named) == 0 && tr_posix_is_same_node(&held, &named);
}

// A writer locks its temporary file, so one that can be locked was left by a process that was killed.
static void remove_if_abandoned(const char *path) {
    int file = tr_posix_open_at_once(path, O_RDONLY | O_NOFOLLOW);
    if (file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, path)) {
            unlink(path);
        }
        close(file);
    }
}

// Takes the first name in the target's folder that no other writer is using, so killed runs leave few files behind.
static int create_temporary(const char *target, mode_t mode, TrString *path) {
    for (int i = 0; i < MAX_WRITERS; i++) {
        tr_string_format(path, "%.*s.troupe-%d.tmp", tr_posix_folder_length(target), target, i);
        remove_if_abandoned(tr_str(*path));
        int file = open(tr_str(*path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST) {
            return -1;
        }
        if (file >= 0) {
            bool contested = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
            if (!contested && is_named(file, tr_str(*path))) {
                return file;
            }
            close(file);
        }
    }
    errno = EBUSY;
    return -1;
}

// Some file systems have no owners or modes, and only root may give a file away. Neither is worth losing a save.
static void copy_permissions(int file, const struct stat *old) {
    (void)!(fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0);
    fchmod(file, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

static bool flush_to_disk(int file) {
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

// Makes the rename survive a power cut. If this fails, a power cut brings back the old file, whole.
static void flush_folder(const char *target) {
    TrString path = {0};
    tr_string_format(&path, "%.*s.", tr_posix_folder_length(target), target);
    int folder = open(tr_str(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        flush_to_disk(folder);
        close(folder);
    }
    tr_string_free(&path);
}

// A descriptor that the process inherited, as from `>> log`, is written to, and its file is never replaced.
static int share_descriptor(int descriptor) {
    int flags = fcntl(descriptor, F_GETFL);
    if (flags >= 0 && (flags & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    (void)fflush(stdout); // what the game has printed comes first
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

static int open_draft(TrDraft *draft, const char *path, TrPipeWait wait) {
    int descriptor = tr_posix_descriptor_in(tr_str(draft->target));
    if (descriptor >= 0) {
        return share_descriptor(descriptor);
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    // A rename would replace even a file that the user has made read-only.
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return -1;
    }
    // And it would destroy a device or a pipe.
    if (exists && !S_ISREG(old.st_mode)) {
        return wait == TR_AWAIT_READER ? open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY)
                                       : tr_posix_open_at_once(path, O_WRONLY);
    }
    int file = create_temporary(tr_str(draft->target), exists ? 0600 : 0666, &draft->temporary);
    if (file < 0) {
        tr_string_free(&draft->temporary);
    } else if (exists) {
        copy_permissions(file, &old);
    }
    return file;
}

bool tr_draft_begin(TrDraft *draft, const char *path, TrPipeWait wait) {
    *draft = (TrDraft){.target = tr_posix_follow_links(path)};
    int file = open_draft(draft, path, wait);
    draft->stream = file < 0 ? NULL : fdopen(file, "wb");
    if (!draft->stream) {
        tr_draft_discard(draft);
        if (file >= 0) {
            tr_posix_close_keeping_errno(file);
        }
    }
    return draft->stream != NULL;
}

// The stream stays open until after the rename, since it holds the lock.
bool tr_draft_put_in_place(const TrDraft *draft) {
    if (!flush_to_disk(fileno(draft->stream)) || rename(tr_str(draft->temporary), tr_str(draft->target)) != 0) {
        return false;
    }
    flush_folder(tr_str(draft->target));
    return true;
}

void tr_draft_discard(TrDraft *draft) {
    int cause = errno;
    if (tr_string_length(draft->temporary) > 0) {
        (void)remove(tr_str(draft->temporary));
    }
    if (draft->stream) {
        (void)fclose(draft->stream);
    }
    tr_string_free(&draft->temporary);
    tr_string_free(&draft->target);
    draft->stream = NULL;
    errno = cause;
}
