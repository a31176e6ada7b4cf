# cgltf reads numbers with atof, which would stop at the point in a locale that writes a comma.
troupe_write_(cgltf.c [[
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double read_number(const char *text) {
    const char *point = strchr(text, '.'), *local = localeconv()->decimal_point;
    char spelt[160];
    if (!point || strcmp(local, ".") == 0) {
        return atof(text);
    }
    snprintf(spelt, sizeof spelt, "%.*s%s%s", (int)(point - text), text, local, point + 1);
    return atof(spelt);
}

#define CGLTF_ATOF(text) read_number(text)
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
]])
troupe_static_(FILES "${made}/cgltf.c" HEADERS extern)
