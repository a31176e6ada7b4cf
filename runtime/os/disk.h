// The one gateway to files on disk. To write a file bit by bit, see draft.h.
#ifndef TR_OS_DISK_H
#define TR_OS_DISK_H

#include "os/file_outcome.h"

#include <stdio.h>

// Paths that lead to the standard streams, to compare other paths with.
extern const char tr_disk_stdin_path[], tr_disk_stdout_path[];

// Reads a whole file, or what a pipe or a device gives. A named pipe that has no writer reads as empty.
TrFileOutcome tr_disk_read(const char *path, TrFileGate gate);

// The same, but it refuses anything other than a regular file.
TrFileOutcome tr_disk_read_regular(const char *path, TrFileGate gate);

// Opens a regular file to be read at any offset, and gives its size. `*file` is NULL unless it went well.
TrFileOutcome tr_disk_open_regular(const char *path, size_t limit, FILE **file);

// As tr_disk_read, but it waits for a named pipe's writer. A NULL path is standard input.
TrFileOutcome tr_disk_read_input(const char *path, TrFileGate gate);

// Whatever happens, even to the process or the power, the file is the old one or the new one, whole.
TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size);

// Whether the file could be replaced now; if not, errno says why. It changes nothing.
bool tr_disk_can_replace(const char *path);

// Opens an existing file for writing at any offset. NULL sets errno.
FILE *tr_disk_open_in_place(const char *path);

// Drops what lies past `size` in such a file. False sets errno.
bool tr_disk_truncate(FILE *file, size_t size);

// Why the file could not be created and then written at any offset, or NULL. It changes nothing.
const char *tr_disk_in_place_fault(const char *path);

bool tr_disk_is_file(const char *path);

// Deletes a regular file. One that is not there counts as deleted.
TrFileOutcome tr_disk_delete(const char *path);

// Gives `found` the name of each regular file in a folder whose path ends in '/', in no order. With `escaped`, the
// names on disk are of tr_os_path_in's making, and it gives those that they stand for.
void tr_disk_list(const char *folder, bool escaped, void (*found)(void *user, const char *name), void *user);

// Whether two paths lead to one regular file, or would once it is written.
bool tr_disk_same_file(const char *first, const char *second);

#endif
