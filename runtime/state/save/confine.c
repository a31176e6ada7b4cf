#include "state/save/confine.h"

#include "systems/storage/storage.h"

#include <string.h>

enum { MAX_PATH_BYTES = 1024 };

// Capitals make no difference on Windows. `word` has none.
static bool starts_with(const char *text, const char *word) {
    for (; *word; text++, word++) {
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *word) {
            return false;
        }
    }
    return true;
}

// Windows also knows a file by a short name such as SETTIN~1.JSO.
static bool may_be_the_engines(const char *name) {
    bool found = starts_with(name, "settings.json") || starts_with(name, "instance.save");
    for (; *name && !found; name++) {
        found = starts_with(name, ".unread-") || starts_with(name, ".unread.") ||
                (name[0] == '~' && name[1] >= '0' && name[1] <= '9');
    }
    return found;
}

const char *tr_confined_path_fault(const char *path, bool is_folder) {
    if (strncmp(path, TR_USER_PREFIX, strlen(TR_USER_PREFIX)) != 0) {
        return "a game that is played over a network can use only paths that start with " TR_USER_PREFIX;
    }
    const char *name = path + strlen(TR_USER_PREFIX);
    if (strlen(name) > MAX_PATH_BYTES) {
        return "the path is longer than 1,024 bytes";
    }
    TrString whole = {0};
    tr_string_format(&whole, "%s%s", name, is_folder ? "x" : "");
    const char *fault = tr_storage_name_fault(tr_str(whole));
    tr_string_free(&whole);
    return fault || !may_be_the_engines(name) ? fault : "the name is kept for the engine's own files";
}
