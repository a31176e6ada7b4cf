// The files of "user://" while there is no data folder. Each goes by its whole path.
#ifndef TR_SYSTEMS_STORAGE_MEMORY_FILES_H
#define TR_SYSTEMS_STORAGE_MEMORY_FILES_H

#include "base/memory.h"
#include "os/file_outcome.h"

typedef struct TrMemoryFile {
    char *name, *bytes;
    size_t size;
} TrMemoryFile;

typedef TR_ARRAY(TrMemoryFile) TrMemoryFiles;

bool tr_memory_files_have(const TrMemoryFiles *files, const char *path);
TrFileOutcome tr_memory_files_read(const TrMemoryFiles *files, const char *path, TrFileGate gate);
TrFileOutcome tr_memory_files_write(TrMemoryFiles *files, const char *path, const void *bytes, size_t size);
TrFileOutcome tr_memory_files_delete(TrMemoryFiles *files, const char *path);

// Gives `add` the rest of each path that starts with the folder's.
void tr_memory_files_list(const TrMemoryFiles *files, const char *folder, void (*add)(void *user, const char *name),
                          void *user);

void tr_memory_files_free(TrMemoryFiles *files);

#endif
