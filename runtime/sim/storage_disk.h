// Whole files on disk. This is all that the core asks of the operating system beyond C11.
#ifndef TR_SIM_STORAGE_DISK_H
#define TR_SIM_STORAGE_DISK_H

#include "sim/storage.h"

TrFileOutcome tr_disk_read(const char *path, size_t limit);

// Whatever happens, even to the process or the power, the file is the old one or the new one, whole.
TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size);

// Creates the folders that lead to a file, for the user alone. A failure shows when the file is written.
void tr_disk_make_folders(const char *path);

TrFileOutcome tr_file_failure(TrFileStatus status, const char *format, ...) TR_PRINTF_(2, 3);
TrFileOutcome tr_file_too_large(size_t limit);

#endif
