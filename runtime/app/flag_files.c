#include "app/flag_files.h"

#include "app/report.h"
#include "app/saves.h"
#include "os/disk.h"
#include "os/folders.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

enum { INPUT, LOAD, REPLAY, SCREENSHOT, VIDEO, AUDIO, DUMP, SAVE, RECORD };

static const struct {
    const char *name;
    size_t offset;
    const char *writing; // what the flag does to its file; NULL if it reads it
    const char *dash;    // what "-" stands for, if anything
} FILE_FLAGS[TR_FILE_FLAG_COUNT] = {
    [INPUT] = {"--input", offsetof(TrFlags, input), NULL, tr_disk_stdin_path},
    [LOAD] = {"--load", offsetof(TrFlags, load), NULL, NULL},
    [REPLAY] = {"--replay", offsetof(TrFlags, replay), NULL, NULL},
    [SCREENSHOT] = {"--screenshot", offsetof(TrFlags, screenshot), "write", NULL},
    [VIDEO] = {"--video", offsetof(TrFlags, video), "record", NULL},
    [AUDIO] = {"--audio", offsetof(TrFlags, audio), "record", NULL},
    [DUMP] = {"--dump", offsetof(TrFlags, dump), "write the dump to", tr_disk_stdout_path},
    [SAVE] = {"--save", offsetof(TrFlags, save), "save", NULL},
    [RECORD] = {"--record", offsetof(TrFlags, record), "record to", NULL},
};

static bool is_dash(const TrFlagFiles *files, int flag) {
    return FILE_FLAGS[flag].dash && strcmp(tr_str(files->paths[flag]), "-") == 0;
}

// Empty if the flag was not given.
static const char *path_of(const TrFlagFiles *files, int flag) {
    return is_dash(files, flag) ? FILE_FLAGS[flag].dash : tr_str(files->paths[flag]);
}

static bool locate(TrFlagFiles *files, TrFlags *flags, const TrGame *game, const TrStorage *storage, int flag) {
    const char **path = (const char **)((char *)flags + FILE_FLAGS[flag].offset);
    if (!*path) {
        return true;
    }
    const char *fault = tr_storage_locate(storage, *path, &files->paths[flag]);
    if (fault) {
        return tr_report_error(game, "%s %s: %s", FILE_FLAGS[flag].name, *path, fault);
    }
    if (FILE_FLAGS[flag].writing && strncmp(*path, TR_USER_PREFIX, strlen(TR_USER_PREFIX)) == 0) {
        tr_disk_make_folders(tr_str(files->paths[flag]));
    }
    *path = tr_str(files->paths[flag]);
    return true;
}

// Two flags may not name one file, or a typing mistake could write over it. Only --load and --save may share one.
static bool are_apart(const TrFlagFiles *files, const TrGame *game, int first, int second) {
    const char *a = path_of(files, first);
    const char *b = path_of(files, second);
    return !*a || !*b || (first == LOAD && second == SAVE) || !tr_disk_same_file(a, b) ||
           tr_report_error(game, "%s and %s cannot both name %s", FILE_FLAGS[first].name, FILE_FLAGS[second].name, a);
}

bool tr_flag_files_locate(TrFlagFiles *files, TrFlags *flags, const TrGame *game) {
    TrStorage *storage = tr_storage_create();
    tr_saves_use_data_folder(storage, game);
    bool sound = true;
    for (int flag = 0; sound && flag < TR_FILE_FLAG_COUNT; flag++) {
        sound = locate(files, flags, game, storage, flag);
    }
    tr_storage_destroy(storage);
    for (int second = 1; sound && second < TR_FILE_FLAG_COUNT; second++) {
        for (int first = 0; sound && first < second; first++) {
            sound = are_apart(files, game, first, second);
        }
    }
    return sound;
}

bool tr_flag_files_check_outputs(const TrFlagFiles *files, const TrGame *game) {
    for (int flag = 0; flag < TR_FILE_FLAG_COUNT; flag++) {
        const char *path = path_of(files, flag);
        if (FILE_FLAGS[flag].writing && *path && !is_dash(files, flag) && !tr_disk_can_replace(path)) {
            return tr_report_error(game, "cannot %s %s: %s", FILE_FLAGS[flag].writing, path, strerror(errno));
        }
    }
    return true;
}

void tr_flag_files_free(TrFlagFiles *files) {
    for (int flag = 0; flag < TR_FILE_FLAG_COUNT; flag++) {
        tr_string_free(&files->paths[flag]);
    }
}
