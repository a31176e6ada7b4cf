// What the POSIX files share about paths and descriptors.
#ifndef TR_OS_POSIX_PATHS_H
#define TR_OS_POSIX_PATHS_H

#include <troupe/text.h>

#include <sys/stat.h>

// Never waits for the other end of a named pipe, as open() would.
int tr_posix_open_at_once(const char *path, int mode);
void tr_posix_close_keeping_errno(int file);

// The length of the path up to and including its last slash.
int tr_posix_folder_length(const char *path);

// The number in a path such as /dev/fd/1, which is where /dev/stdout leads; or -1.
int tr_posix_descriptor_in(const char *path);

// Unlike realpath, this follows a link to a file that does not exist yet, and stops at a descriptor.
TrString tr_posix_follow_links(const char *start);

bool tr_posix_is_same_node(const struct stat *a, const struct stat *b);

#endif
