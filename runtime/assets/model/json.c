// Checked reads of a glTF document's JSON.
#include "assets/model/gltf.h"
#include "base/text.h"

#include <float.h>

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

json_t *tr_gltf_list(TrGltf *gltf, const json_t *object, const char *key) {
    json_t *list = json_object_get(object, key);
    size_t count = 0;
    if (list && !json_is_array(list)) {
        tr_gltf_fail(gltf, "\"%s\" is not a list", key);
    }
    return tr_gltf_spend(gltf, &count, json_array_size(list), TR_GLTF_MAX_ITEMS, key) ? list : NULL;
}

uint32_t tr_gltf_count(TrGltf *gltf, const char *section) {
    gltf->section = NULL;
    return (uint32_t)json_array_size(tr_gltf_list(gltf, gltf->root, section));
}

json_t *tr_gltf_item(const TrGltf *gltf, const char *section, int64_t index) {
    return index < 0 ? NULL : json_array_get(json_object_get(gltf->root, section), (size_t)index);
}

json_t *tr_gltf_enter(TrGltf *gltf, const char *section, size_t index) {
    gltf->section = section;
    gltf->item = index;
    json_t *item = tr_gltf_item(gltf, section, (int64_t)index);
    if (!json_is_object(item)) {
        tr_gltf_fail(gltf, "it is not an object");
    }
    return item;
}

json_t *tr_gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

const char *tr_gltf_text(const json_t *object, const char *key, const char *absent) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : absent;
}

static bool is_whole(const json_t *value) {
    double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= INT32_MAX && number == floor(number);
}

uint32_t tr_gltf_whole(TrGltf *gltf, const json_t *object, const char *key, uint32_t absent) {
    const json_t *value = json_object_get(object, key);
    if (value && !is_whole(value)) {
        tr_gltf_fail(gltf, "\"%s\" is not a whole number from 0 to %d", key, INT32_MAX);
    }
    return is_whole(value) ? (uint32_t)json_number_value(value) : absent;
}

void tr_gltf_floats(TrGltf *gltf, const json_t *object, const char *key, float *values, size_t count) {
    const json_t *given = json_object_get(object, key);
    for (size_t i = 0; given && i < count; i++) {
        const json_t *value = count == 1 ? given : json_array_get(given, i);
        if (!json_is_number(value) || fabs(json_number_value(value)) > FLT_MAX) {
            tr_gltf_fail(gltf, "\"%s\" needs %zu finite number%s", key, count, count == 1 ? "" : "s");
            return;
        }
        values[i] = (float)json_number_value(value);
    }
}

int32_t tr_gltf_index(TrGltf *gltf, const json_t *value, const char *section) {
    size_t count = json_array_size(json_object_get(gltf->root, section));
    if (value && !is_whole(value)) {
        tr_gltf_fail(gltf, "an index into \"%s\" is not a whole number", section);
    } else if (value && json_number_value(value) >= (double)count) {
        tr_gltf_fail(gltf, "it names %s[%.0f], but the file has only %zu", section, json_number_value(value), count);
    }
    return value && !gltf->failed ? (int32_t)json_number_value(value) : TR_MODEL_NONE;
}
