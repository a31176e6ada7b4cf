#include "gamepad_mappings.h"

#include "content/asset_data.h"
#include "glfw.h"
#include "systems/storage/storage.h"
#include "world/engine.h"

#include <stdio.h>
#include <string.h>

#define FILE_NAME "gamecontrollerdb.txt"

enum { FILE_LIMIT = 16 << 20 };

// GLFW reads a trigger on the negative half of an axis backwards, as pulled while it rests. A '~' turns it round.
static bool is_backwards(const char *field, size_t length) {
    static const char *const STARTS[] = {"lefttrigger:-a", "righttrigger:-a"};
    for (size_t i = 0; i < TR_COUNT_OF(STARTS); i++) {
        if (strncmp(field, STARTS[i], strlen(STARTS[i])) == 0) {
            return field[length - 1] != '~';
        }
    }
    return false;
}

static void add_mappings(const char *text) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        text += strlen(BYTE_ORDER_MARK);
    }
    TR_ARRAY(char) mended = {0};
    while (*text) {
        size_t length = strcspn(text, ",\r\n");
        TR_RESERVE(mended, mended.count + length + 1);
        memcpy(mended.items + mended.count, text, length);
        mended.count += length;
        if (is_backwards(text, length)) {
            TR_PUSH(mended, '~');
        }
        text += length;
        if (*text) {
            TR_PUSH(mended, *text++);
        }
    }
    TR_PUSH(mended, '\0');
    glfwUpdateGamepadMappings(mended.items);
    free(mended.items);
}

static void add_file(const TrEngine *engine, const char *path) {
    TrFileOutcome file = tr_storage_read(tr_storage_of(engine), TR_FOR_HOST, path, (TrFileGate){.limit = FILE_LIMIT});
    if (file.status == TR_FILE_OK) {
        add_mappings(file.bytes);
    } else if (file.status == TR_FILE_FAILED) {
        (void)fprintf(stderr, "%s: note: cannot read %s: %s\n", engine->game->name, path, tr_str(file.cause));
    }
    tr_file_outcome_free(&file);
}

static void add_asset(const TrEngine *engine) {
    TrString path = {0};
    if (engine->options.asset_root) {
        tr_string_set(&path, engine->options.asset_root);
    } else if (engine->options.tr_decoders) {
        engine->options.tr_decoders->find_root(engine->game->name, &path);
    }
    if (tr_string_length(path) > 0) {
        tr_string_format(&path, "%s/" FILE_NAME, tr_str(path));
        add_file(engine, tr_str(path));
    }
    tr_string_free(&path);
}

void tr_gamepad_mappings_load(TrEngine *engine) {
    add_asset(engine);
    TrString path = {0};
    if (!tr_storage_locate(tr_storage_of(engine), TR_USER_PREFIX FILE_NAME, &path)) {
        add_file(engine, tr_str(path));
    }
    tr_string_free(&path);
    add_mappings(tr_text_or_empty_(getenv("SDL_GAMECONTROLLERCONFIG")));
}
