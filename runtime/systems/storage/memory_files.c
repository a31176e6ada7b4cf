#include "systems/storage/memory_files.h"

#include "systems/storage/storage.h"

#include <string.h>

static TrMemoryFile *find(const TrMemoryFiles *files, const char *path) {
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].name, path) == 0) {
            return &files->items[i];
        }
    }
    return NULL;
}

TrFileOutcome tr_memory_files_read(const TrMemoryFiles *files, const char *path, TrFileGate gate) {
    const TrMemoryFile *file = find(files, path);
    if (!file) {
        return tr_file_failure(TR_FILE_MISSING, "there is no such file (this run keeps " TR_USER_PREFIX " in memory)");
    }
    if (file->size > gate.limit) {
        return tr_file_too_large(gate.limit);
    }
    TrFileOutcome refusal = {.status = TR_FILE_FAILED};
    size_t head = file->size < TR_FILE_HEAD ? file->size : TR_FILE_HEAD;
    if (gate.accepts && !gate.accepts(gate.user, file->bytes, head, &refusal.cause)) {
        return refusal;
    }
    return (TrFileOutcome){.bytes = tr_duplicate_bytes(file->bytes, file->size), .size = file->size};
}

TrFileOutcome tr_memory_files_write(TrMemoryFiles *files, const char *path, const void *bytes, size_t size) {
    TrMemoryFile *file = find(files, path);
    if (!file) {
        TR_PUSH(*files, (TrMemoryFile){.name = tr_duplicate_text(path)});
        file = &files->items[files->count - 1];
    }
    free(file->bytes);
    file->bytes = tr_duplicate_bytes(bytes, size);
    file->size = size;
    return (TrFileOutcome){0};
}

TrFileOutcome tr_memory_files_delete(TrMemoryFiles *files, const char *path) {
    TrMemoryFile *file = find(files, path);
    if (file) {
        free(file->name);
        free(file->bytes);
        *file = files->items[--files->count];
    }
    return (TrFileOutcome){0};
}

bool tr_memory_files_have(const TrMemoryFiles *files, const char *path) {
    return find(files, path) != NULL;
}

void tr_memory_files_list(const TrMemoryFiles *files, const char *folder, void (*add)(void *user, const char *name),
                          void *user) {
    for (size_t i = 0; i < files->count; i++) {
        if (strncmp(files->items[i].name, folder, strlen(folder)) == 0) {
            add(user, files->items[i].name + strlen(folder));
        }
    }
}

void tr_memory_files_free(TrMemoryFiles *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].bytes);
    }
    free(files->items);
}
