#include "os/file_names.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

// Such a name is a device whatever its ending, as in "nul.json".
static bool is_device(const char *name) {
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, "./");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < TR_COUNT_OF(DEVICES); i++) {
        if (length == strlen(DEVICES[i]) && _strnicmp(name, DEVICES[i], length) == 0) {
            return true;
        }
    }
    // A port's digit may be a superscript, which takes two bytes.
    bool has_digit = (length == 4 && name[3] >= '0' && name[3] <= '9') || (length == 5 && name[3] == '\xc2');
    return has_digit && (_strnicmp(name, "COM", 3) == 0 || _strnicmp(name, "LPT", 3) == 0);
}

// Windows drops a dot or a space from the end of a name.
static bool needs_escape(const char *at, bool is_first) {
    bool is_last = at[1] == '/' || at[1] == '\0';
    return (unsigned char)*at < ' ' || strchr("<>:\"|?*%", *at) || (is_last && strchr(". ", *at)) ||
           (is_first && is_device(at));
}

// Escapes as a web address does, so that no two names share a file.
TrString tr_os_path_in(const char *folder, const char *names) {
    char *escaped = tr_alloc_zeroed(strlen(names) + 1, sizeof "%00");
    char *end = escaped;
    for (const char *at = names; *at; at++) {
        if (needs_escape(at, at == names || at[-1] == '/')) {
            end += snprintf(end, sizeof "%00", "%%%02X", (unsigned char)*at);
        } else {
            *end++ = *at;
        }
    }
    TrString path = {0};
    tr_string_format(&path, "%s/%s", folder, escaped);
    free(escaped);
    return path;
}
