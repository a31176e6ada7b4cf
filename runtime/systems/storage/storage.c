#include "systems/storage/storage.h"

#include "base/memory.h"
#include "os/disk.h"
#include "os/file_names.h"
#include "os/folders.h"
#include "systems/storage/memory_files.h"
#include "systems/storage/prediction.h"

#include <string.h>

struct TrStorage {
    TrStorageTap tap;
    TrStorageWitness witness;
    void *witness_user;
    TrPrediction prediction;
    char *user_folder; // NULL while "user://" is in memory
    TrMemoryFiles files;
    uint64_t settings_edition;
};

TrStorage *tr_storage_create(void) {
    return tr_alloc_zeroed(1, sizeof(TrStorage));
}

static void clear(TrStorage *storage) {
    tr_memory_files_free(&storage->files);
    free(storage->user_folder);
}

void tr_storage_destroy(TrStorage *storage) {
    clear(storage);
    free(storage);
}

void tr_storage_set_tap(TrStorage *storage, TrStorageTap tap) {
    storage->tap = tap;
}

void tr_storage_set_witness(TrStorage *storage, TrStorageWitness witness, void *user) {
    storage->witness = witness;
    storage->witness_user = user;
}

TrPrediction *tr_prediction_of(const TrEngine *engine) {
    return &tr_storage_of(engine)->prediction;
}

bool tr_storage_reaches_files(const TrStorage *storage, TrFileOwner owner) {
    return owner == TR_FOR_HOST || !storage->tap.answer;
}

void tr_storage_set_user_folder(TrStorage *storage, const char *folder) {
    free(storage->user_folder);
    storage->user_folder = tr_duplicate_text(folder);
}

void tr_storage_note_setting(TrEngine *engine) {
    tr_storage_of(engine)->settings_edition++;
}

uint64_t tr_storage_settings_edition(const TrEngine *engine) {
    return tr_storage_of(engine)->settings_edition;
}

// What follows "user://", or NULL for any other path.
static const char *user_name(const char *path) {
    size_t length = strlen(TR_USER_PREFIX);
    return strncmp(path, TR_USER_PREFIX, length) == 0 ? path + length : NULL;
}

// A name that a player typed cannot lead out of the folder, and each file has one name, on disk as in memory.
static bool is_plain(const char *name) {
    for (;; name++) {
        size_t length = strcspn(name, "/\\");
        if (length <= 2 && strspn(name, ".") == length) {
            return false;
        }
        name += length;
        if (*name != '/') {
            return *name == '\0';
        }
    }
}

const char *tr_storage_name_fault(const char *name) {
    return is_plain(name) ? NULL
                          : "after " TR_USER_PREFIX
                            " come names with '/' between them, and none may be empty, '.' or '..'";
}

// Why the path cannot be used, or NULL.
static const char *path_fault(const TrStorage *storage, const char *path) {
    const char *name = user_name(path);
    if (!*path) {
        return "the path is empty";
    }
    if (name && !is_plain(name)) {
        return tr_storage_name_fault(name);
    }
    if (name && storage->user_folder && !*storage->user_folder) {
        return "the user has no data folder: set XDG_DATA_HOME or HOME";
    }
    return NULL;
}

static TrString disk_path(const TrStorage *storage, const char *path) {
    TrString whole = tr_string_view(path);
    if (user_name(path)) {
        whole = tr_os_path_in(storage->user_folder, user_name(path));
    }
    return whole;
}

static bool is_in_memory(const TrStorage *storage, const char *path) {
    return user_name(path) && !storage->user_folder;
}

typedef struct Access {
    TrFileAccess kind;
    const char *path;
    const void *bytes;
    size_t size;
    TrFileGate gate;
} Access;

static TrFileOutcome found_if(bool exists) {
    return (TrFileOutcome){.status = exists ? TR_FILE_OK : TR_FILE_MISSING};
}

static TrFileOutcome access_disk(const TrStorage *storage, Access access) {
    TrString whole = disk_path(storage, access.path);
    if (access.kind == TR_FILE_WRITE && user_name(access.path)) {
        tr_disk_make_folders(tr_str(whole));
    }
    TrFileOutcome outcome = access.kind == TR_FILE_FIND     ? found_if(tr_disk_is_file(tr_str(whole)))
                            : access.kind == TR_FILE_DELETE ? tr_disk_delete(tr_str(whole))
                            : access.kind == TR_FILE_READ   ? tr_disk_read(tr_str(whole), access.gate)
                                                            : tr_disk_replace(tr_str(whole), access.bytes, access.size);
    tr_string_free(&whole);
    return outcome;
}

static TrFileOutcome perform(TrStorage *storage, TrFileOwner owner, Access access) {
    TrStorageTap tap = owner == TR_FOR_GAME ? storage->tap : (TrStorageTap){0};
    const char *fault = path_fault(storage, access.path);
    TrFileOutcome outcome = {0};
    if (tap.answer) {
        tap.answer(tap.user, access.kind, access.path, &outcome);
    } else if (fault) {
        outcome = tr_file_failure(TR_FILE_FAILED, "%s", fault);
    } else if (!is_in_memory(storage, access.path)) {
        outcome = access_disk(storage, access);
    } else if (access.kind == TR_FILE_FIND) {
        outcome = found_if(tr_memory_files_have(&storage->files, access.path));
    } else if (access.kind == TR_FILE_DELETE) {
        outcome = tr_memory_files_delete(&storage->files, access.path);
    } else if (access.kind == TR_FILE_READ) {
        outcome = tr_memory_files_read(&storage->files, access.path, access.gate);
    } else {
        outcome = tr_memory_files_write(&storage->files, access.path, access.bytes, access.size);
    }
    if (access.kind != TR_FILE_READ) {
        tr_storage_report(storage, owner, access.kind, access.path, &outcome);
    }
    return outcome;
}

TrFileOutcome tr_storage_read(TrStorage *storage, TrFileOwner owner, const char *path, TrFileGate gate) {
    return perform(storage, owner, (Access){TR_FILE_READ, path, .gate = gate});
}

void tr_storage_report(TrStorage *storage, TrFileOwner owner, TrFileAccess access, const char *path,
                       const TrFileOutcome *outcome) {
    if (owner == TR_FOR_GAME && storage->tap.observe) {
        storage->tap.observe(storage->tap.user, access, path, outcome);
    }
    if (owner == TR_FOR_GAME && storage->witness) {
        storage->witness(storage->witness_user, access, path, outcome);
    }
}

bool tr_storage_has(TrStorage *storage, TrFileOwner owner, const char *path) {
    TrFileOutcome outcome = perform(storage, owner, (Access){.kind = TR_FILE_FIND, .path = path});
    bool found = outcome.status == TR_FILE_OK;
    tr_file_outcome_free(&outcome);
    return found;
}

TrFileOutcome tr_storage_write(TrStorage *storage, TrFileOwner owner, const char *path, const void *bytes,
                               size_t size) {
    return perform(storage, owner, (Access){TR_FILE_WRITE, path, .bytes = bytes, .size = size});
}

bool tr_storage_delete(TrStorage *storage, TrFileOwner owner, const char *path) {
    TrFileOutcome outcome = perform(storage, owner, (Access){.kind = TR_FILE_DELETE, .path = path});
    bool gone = outcome.status != TR_FILE_FAILED;
    tr_file_outcome_free(&outcome);
    return gone;
}

typedef struct Listing {
    const char *ending;
    TR_ARRAY(char *) names;
    size_t size;
} Listing;

static void add_name(void *user, const char *name) {
    Listing *listing = user;
    size_t length = strlen(name), ending = strlen(listing->ending);
    if (length > ending && strcmp(name + length - ending, listing->ending) == 0 && !strpbrk(name, "/\\")) {
        TR_PUSH(listing->names, tr_duplicate_text(name));
        listing->size += length + 1;
    }
}

static void find_names(const TrStorage *storage, const char *folder, Listing *listing) {
    TrString inside = {0};
    tr_string_format(&inside, "%sx", folder);
    bool is_sound = *folder && !path_fault(storage, tr_str(inside));
    tr_string_free(&inside);
    if (is_sound && is_in_memory(storage, folder)) {
        tr_memory_files_list(&storage->files, folder, add_name, listing);
    } else if (is_sound) {
        TrString whole = disk_path(storage, folder);
        tr_disk_list(tr_str(whole), user_name(folder) != NULL, add_name, listing);
        tr_string_free(&whole);
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

TrFileOutcome tr_storage_list(TrStorage *storage, TrFileOwner owner, const char *folder, const char *ending) {
    TrFileOutcome outcome = {0};
    if (!tr_storage_reaches_files(storage, owner)) {
        storage->tap.answer(storage->tap.user, TR_FILE_LIST, folder, &outcome);
        tr_storage_report(storage, owner, TR_FILE_LIST, folder, &outcome);
        return outcome;
    }
    Listing listing = {.ending = ending};
    find_names(storage, folder, &listing);
    if (listing.names.count) {
        qsort((void *)listing.names.items, listing.names.count, sizeof *listing.names.items, compare_names);
    }
    outcome.bytes = tr_alloc_zeroed(listing.size + 1, 1);
    for (size_t i = 0; i < listing.names.count; i++) {
        size_t size = strlen(listing.names.items[i]) + 1;
        memcpy(outcome.bytes + outcome.size, listing.names.items[i], size);
        outcome.size += size;
        free(listing.names.items[i]);
    }
    free((void *)listing.names.items);
    tr_storage_report(storage, owner, TR_FILE_LIST, folder, &outcome);
    return outcome;
}

const char *tr_storage_locate(const TrStorage *storage, const char *path, TrString *on_disk) {
    const char *fault = is_in_memory(storage, path) ? "there is no data folder" : path_fault(storage, path);
    *on_disk = fault ? (TrString){0} : disk_path(storage, path);
    return fault;
}

static void create(TrEngine *engine) {
    if (engine->options.user_folder) {
        tr_storage_set_user_folder(tr_storage_of(engine), engine->options.user_folder);
    }
}

static void destroy(TrEngine *engine) {
    clear(tr_storage_of(engine));
}

const TrSystem tr_storage_system = {.name = "storage", .size = sizeof(TrStorage), .create = create, .destroy = destroy};
