#include "systems/assets/files.h"

#include "base/memory.h"
#include "os/disk.h"

#include <string.h>

_Static_assert((int)TR_FILE_TEXTURE == TR_ASSET_TEXTURE && (int)TR_FILE_MODEL == TR_ASSET_MODEL &&
                   (int)TR_FILE_FONT == TR_ASSET_FONT,
               "a TrAssetKind is a TrFileKind");

static bool is_absolute(const char *path) {
    bool starts_with_letter = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z';
    return path[0] == '/' || path[0] == '\\' || (starts_with_letter && path[1] == ':');
}

// Adds the steps of `path` to `joined`, which has room for them. Gives what is wrong, or NULL.
static const char *follow(char *joined, const char *path, bool may_climb) {
    if (!*path) {
        return "the path is empty";
    }
    if (is_absolute(path)) {
        return "the path is absolute, and must be relative to the asset root";
    }
    for (; *path; path += strspn(path, "/\\")) {
        size_t length = strcspn(path, "/\\");
        if (length == 2 && memcmp(path, "..", 2) == 0) {
            if (!may_climb || !*joined) {
                return may_climb ? "the path's '..' leaves the asset root" : "a path cannot hold '..'";
            }
            char *slash = strrchr(joined, '/');
            *(slash ? slash : joined) = '\0';
        } else if (length != 1 || *path != '.') {
            char *end = joined + strlen(joined);
            if (end != joined) {
                *end++ = '/';
            }
            memcpy(end, path, length);
            end[length] = '\0';
        }
        path += length;
    }
    return *joined ? NULL : "the path names a folder, not a file";
}

const char *tr_asset_files_root(TrAssetFiles *files) {
    if (!tr_string_length(files->root) && files->decoders) {
        files->decoders->find_root(files->game_name, &files->root);
    }
    return tr_str(files->root);
}

// `from` is the file that names the path, or NULL if the game does. Only a file may use "..", within the root.
static char *resolve(const char *from, const char *path, TrString *cause) {
    char *joined = tr_alloc_zeroed((from ? strlen(from) : 0) + strlen(path) + 2, 1);
    if (from) {
        (void)follow(joined, from, false);
        (void)follow(joined, "..", true);
    }
    const char *fault = follow(joined, path, from != NULL);
    if (fault) {
        tr_string_set(cause, fault);
        free(joined);
        return NULL;
    }
    return joined;
}

char *tr_asset_path_normalize(const char *path, TrString *cause) {
    return resolve(NULL, path, cause);
}

// Sets `full` to where the file lies.
static bool locate(const TrAssetFiles *files, const char *from, const char *path, TrString *full, TrString *cause) {
    char *relative = resolve(from, path, cause);
    if (!relative) {
        return false;
    }
    tr_string_format(full, "%s/%s", tr_str(files->root), relative);
    if (from && files->on_read) {
        files->on_read(files->on_read_user, relative);
    }
    free(relative);
    return true;
}

static void explain(TrFileOutcome *file, const char *full, TrString *cause) {
    if (file->status == TR_FILE_MISSING) {
        tr_string_format(cause, "there is no such file as %s", full);
    } else if (file->status != TR_FILE_OK) {
        tr_string_format(cause, "cannot read %s: %s", full, tr_str(file->cause));
    }
    tr_string_free(&file->cause);
}

static uint8_t *read_file(const TrAssetFiles *files, const char *from, const char *path, size_t *size,
                          TrString *cause) {
    TrString full = {0};
    if (!locate(files, from, path, &full, cause)) {
        return NULL;
    }
    TrFileOutcome file = tr_disk_read_regular(tr_str(full), (TrFileGate){.limit = TR_ASSET_FILE_LIMIT});
    explain(&file, tr_str(full), cause);
    tr_string_free(&full);
    *size = file.size;
    return (uint8_t *)file.bytes;
}

static uint8_t *read_beside(const TrAssetFile *file, const char *relative_path, size_t *size, TrString *cause) {
    return read_file(file->reader, file->path, tr_str(relative_path), size, cause);
}

static const TrDecoder *decoder_of(const TrDecoders *decoders, TrFileKind kind) {
    const TrDecoder *const all[] = {decoders->image, decoders->model, decoders->font, decoders->sound};
    return all[kind];
}

// Gives what keeps any file of this kind from loading, or NULL.
static const char *prepare(TrAssetFiles *files, TrFileKind kind) {
    static const char *const left_out[] = {
        [TR_FILE_TEXTURE] = "this build has no textures: it was configured with TROUPE_GRAPHICS=OFF",
        [TR_FILE_MODEL] = "this build has no models: it was configured with TROUPE_MODELS=OFF",
        [TR_FILE_SOUND] = "this build has no sound: it was configured with TROUPE_SOUND=OFF",
    };
    if (!files->decoders) {
        return "this program reads no files: it does not link Troupe::assets";
    }
    if (!decoder_of(files->decoders, kind)->decode) {
        return left_out[kind];
    }
    return *tr_asset_files_root(files) ? NULL : "the asset root is unknown, as the executable cannot be found";
}

// A sound may be long, so it is never read whole.
static void *load_sound(const TrAssetFiles *files, const char *path, TrString *cause) {
    TrString full = {0};
    if (!locate(files, NULL, path, &full, cause)) {
        return NULL;
    }
    TrAssetFile file = {.path = path, .disk_path = tr_str(full)};
    TrFileOutcome opened = tr_disk_open_regular(file.disk_path, TR_ASSET_FILE_LIMIT, &file.stream);
    explain(&opened, file.disk_path, cause);
    file.size = opened.size;
    void *data = NULL;
    if (file.stream && !file.size) {
        tr_string_set(cause, "the file is empty");
    } else if (file.stream) {
        data = files->decoders->sound->decode(&file, cause);
    }
    if (file.stream) {
        (void)fclose(file.stream);
    }
    tr_string_free(&full);
    return data;
}

void *tr_asset_files_load(TrAssetFiles *files, TrFileKind kind, const char *path, TrString *cause) {
    const char *fault = prepare(files, kind);
    if (fault) {
        tr_string_set(cause, fault);
        return NULL;
    }
    if (kind == TR_FILE_SOUND) {
        return load_sound(files, path, cause);
    }
    size_t size = 0;
    uint8_t *bytes = read_file(files, NULL, path, &size, cause);
    void *data = NULL;
    if (bytes && !size) {
        tr_string_set(cause, "the file is empty");
    } else if (bytes) {
        TrAssetFile file = {.path = path, .bytes = bytes, .size = size, .read_beside = read_beside, .reader = files};
        data = decoder_of(files->decoders, kind)->decode(&file, cause);
    }
    free(bytes);
    return data;
}

void *tr_asset_files_acquire(TrAssetFiles *files, TrFileKind kind, const char *path, uint64_t *serial,
                             TrString *cause) {
    const TrAssetLender *lender = files->lender;
    return lender ? lender->lend(lender->user, kind, path, serial, cause)
                  : tr_asset_files_load(files, kind, path, cause);
}

void tr_asset_files_give_up(const TrAssetFiles *files, TrFileKind kind, void *data) {
    if (files->lender && data) {
        files->lender->take_back(files->lender->user, data);
    } else {
        tr_asset_files_release(files, kind, data);
    }
}

TrFontData *tr_asset_files_load_builtin_font(const TrAssetFiles *files) {
    const TrDecoders *decoders = files->decoders;
    if (!decoders) {
        return NULL;
    }
    TrString cause = {0};
    TrAssetFile file = {.path = "", .bytes = decoders->builtin_font, .size = *decoders->builtin_font_size};
    TrFontData *font = decoders->font->decode(&file, &cause);
    tr_string_free(&cause);
    return font;
}

void tr_asset_files_release(const TrAssetFiles *files, TrFileKind kind, void *data) {
    if (data) {
        decoder_of(files->decoders, kind)->release(data);
    }
}
