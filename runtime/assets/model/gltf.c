// What all the readers of a document share: faults, omissions, budgets and text.
#include "assets/model/gltf.h"

#include "base/text.h"

#include <jansson.h>
#include <string.h>

enum { MAX_OMISSIONS = 64 };

void tr_gltf_fail(TrGltf *gltf, const char *format, ...) {
    if (gltf->failed) {
        return;
    }
    gltf->failed = true;
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(gltf->cause, format, arguments);
    va_end(arguments);
    if (gltf->section) {
        tr_string_format(gltf->cause, "%s[%zu]: %s", gltf->section, gltf->item, tr_str(*gltf->cause));
    }
}

void tr_gltf_omit(TrGltf *gltf, const char *format, ...) {
    TrString what = {0};
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(&what, format, arguments);
    va_end(arguments);
    bool known = gltf->omitted.count > MAX_OMISSIONS;
    for (size_t i = 0; i < gltf->omitted.count; i++) {
        known |= strcmp(gltf->omitted.items[i], tr_str(what)) == 0;
    }
    if (!known) {
        char *copy = tr_duplicate_text(gltf->omitted.count < MAX_OMISSIONS ? tr_str(what) : "and more");
        TR_PUSH(gltf->omitted, copy);
    }
    tr_string_free(&what);
}

void tr_gltf_forgive(TrGltf *gltf, const char *what) {
    if (gltf->failed) {
        tr_gltf_omit(gltf, "%s (%s)", what, tr_str(*gltf->cause));
        tr_string_set(gltf->cause, "");
        gltf->failed = false;
    }
}

void tr_gltf_enter(TrGltf *gltf, const char *section, size_t item) {
    gltf->section = section;
    gltf->item = item;
}

bool tr_gltf_spend(TrGltf *gltf, size_t *spent, size_t amount, size_t limit, const char *what) {
    if (amount > limit - *spent) {
        tr_gltf_fail(gltf, "the model is too large: the limit is %zu %s", limit, what);
    } else {
        *spent += amount;
    }
    return !gltf->failed;
}

void *tr_gltf_scratch(TrGltf *gltf, size_t count, size_t item_size) {
    void *memory = tr_alloc_zeroed(count + 1, item_size);
    TR_PUSH(gltf->scratch, memory);
    return memory;
}

// cgltf_decode_string would split a character past U+FFFF in two.
const char *tr_gltf_text(TrGltf *gltf, const char *written) {
    if (!written || !strchr(written, '\\')) {
        return tr_str(written);
    }
    TrString quoted = {0};
    tr_string_format(&quoted, "\"%s\"", written);
    json_t *value = json_loads(tr_str(quoted), JSON_DECODE_ANY, NULL);
    char *text = tr_duplicate_text(tr_str(json_string_value(value)));
    TR_PUSH(gltf->scratch, text);
    json_decref(value);
    tr_string_free(&quoted);
    return text;
}

char *tr_gltf_name(TrGltf *gltf, const char *written, const char *kind, size_t number) {
    if (written && *written) {
        return tr_duplicate_text(tr_gltf_text(gltf, written));
    }
    TrString numbered = {0};
    tr_string_format(&numbered, "%s_%zu", kind, number);
    char *name = tr_duplicate_text(tr_str(numbered));
    tr_string_free(&numbered);
    return name;
}

void tr_gltf_close(TrGltf *gltf) {
    cgltf_free(gltf->data);
    tr_gltf_forget_numbers(gltf);
    for (size_t i = 0; i < gltf->scratch.count; i++) {
        free(gltf->scratch.items[i]);
    }
    for (size_t i = 0; i < gltf->omitted.count; i++) {
        free(gltf->omitted.items[i]);
    }
    free(gltf->scratch.items);
    free(gltf->transient.items);
    free(gltf->omitted.items);
}
