// cgltf refuses a document without saying where or why, takes some wrong values for others, and refuses a few slips
// that exporters make and that harm nothing. So this names the first two kinds, and mends the third.
#include "assets/model/gltf.h"

#include <float.h>
#include <jansson.h>
#include <string.h>

typedef enum Kind {
    INDEX,        // into the section `of`
    UNUSED_INDEX, // the same, but nothing is lost without it
    INDICES,      // lists or objects of them
    WHOLE,
    FLOATS, // `count` of them, or any number of them for 0
    LIST,
    WORD, // one of those in `of`
} Kind;

// A rule holds for a key at any depth within a section's items.
typedef struct Rule {
    const char *section, *key;
    Kind kind;
    const char *of;
    size_t count;
} Rule;

static const Rule RULES[] = {
    {"accessors", "bufferView", INDEX, .of = "bufferViews"},
    {"accessors", "byteOffset", .kind = WHOLE},
    {"accessors", "componentType", .kind = WHOLE},
    {"accessors", "count", .kind = WHOLE},
    {"animations", "channels", .kind = LIST},
    {"animations", "samplers", .kind = LIST},
    {"animations", "input", INDEX, .of = "accessors"},
    {"animations", "output", INDEX, .of = "accessors"},
    {"animations", "node", INDEX, .of = "nodes"},
    {"animations", "sampler", INDEX, .of = "samplers"},
    {"animations", "interpolation", WORD, .of = "LINEAR, STEP or CUBICSPLINE"},
    {"buffers", "byteLength", .kind = WHOLE},
    {"bufferViews", "buffer", INDEX, .of = "buffers"},
    {"bufferViews", "byteLength", .kind = WHOLE},
    {"bufferViews", "byteOffset", .kind = WHOLE},
    {"bufferViews", "byteStride", .kind = WHOLE},
    {"bufferViews", "count", .kind = WHOLE},
    {"images", "bufferView", INDEX, .of = "bufferViews"},
    {"materials", "index", INDEX, .of = "textures"},
    {"materials", "texCoord", .kind = WHOLE},
    {"materials", "alphaCutoff", FLOATS, .count = 1},
    {"materials", "baseColorFactor", FLOATS, .count = 4},
    {"materials", "diffuseFactor", FLOATS, .count = 4},
    {"materials", "emissiveFactor", FLOATS, .count = 3},
    {"materials", "emissiveStrength", FLOATS, .count = 1},
    {"materials", "glossinessFactor", FLOATS, .count = 1},
    {"materials", "metallicFactor", FLOATS, .count = 1},
    {"materials", "offset", FLOATS, .count = 2},
    {"materials", "rotation", FLOATS, .count = 1},
    {"materials", "roughnessFactor", FLOATS, .count = 1},
    {"materials", "scale", .kind = FLOATS},
    {"materials", "specularFactor", .kind = FLOATS},
    {"materials", "strength", FLOATS, .count = 1},
    {"materials", "transmissionFactor", FLOATS, .count = 1},
    {"meshes", "primitives", .kind = LIST},
    {"meshes", "attributes", INDICES, .of = "accessors"},
    {"meshes", "targets", INDICES, .of = "accessors"},
    {"meshes", "bufferView", INDEX, .of = "bufferViews"},
    {"meshes", "indices", INDEX, .of = "accessors"},
    {"meshes", "material", INDEX, .of = "materials"},
    {"meshes", "mode", .kind = WHOLE},
    {"meshes", "weights", .kind = FLOATS},
    {"nodes", "attributes", INDICES, .of = "accessors"},
    {"nodes", "camera", UNUSED_INDEX, .of = "cameras"},
    {"nodes", "children", INDICES, .of = "nodes"},
    {"nodes", "mesh", INDEX, .of = "meshes"},
    {"nodes", "skin", INDEX, .of = "skins"},
    {"nodes", "matrix", FLOATS, .count = 16},
    {"nodes", "rotation", FLOATS, .count = 4},
    {"nodes", "scale", FLOATS, .count = 3},
    {"nodes", "translation", FLOATS, .count = 3},
    {"nodes", "weights", .kind = FLOATS},
    {"samplers", "magFilter", .kind = WHOLE},
    {"samplers", "wrapS", .kind = WHOLE},
    {"samplers", "wrapT", .kind = WHOLE},
    {"scenes", "nodes", INDICES, .of = "nodes"},
    {"skins", "inverseBindMatrices", INDEX, .of = "accessors"},
    {"skins", "joints", INDICES, .of = "nodes"},
    {"skins", "skeleton", UNUSED_INDEX, .of = "nodes"},
    {"textures", "sampler", INDEX, .of = "samplers"},
    {"textures", "source", INDEX, .of = "images"},
};

typedef struct Check {
    TrGltf *gltf;
    json_t *root, *item;
    const Rule *rules, *rules_end; // of the section
    bool mended;
} Check;

static bool is_whole(const json_t *value) {
    double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= INT32_MAX && number == floor(number);
}

// A clip has samplers of its own.
static size_t count_of(const Check *check, const char *section) {
    bool own = strcmp(section, "samplers") == 0 && strcmp(check->rules->section, "animations") == 0;
    return json_array_size(json_object_get(own ? check->item : check->root, section));
}

static void check_index(Check *check, const json_t *value, const char *section) {
    size_t count = count_of(check, section);
    if (!is_whole(value)) {
        tr_gltf_fail(check->gltf, "an index into \"%s\" is not a whole number", section);
    } else if (json_number_value(value) >= (double)count) {
        tr_gltf_fail(check->gltf, "it names %s[%.0f], but the file has only %zu", section, json_number_value(value),
                     count);
    }
}

static void check_indices(Check *check, json_t *values, const char *section) {
    if (!json_is_array(values) && !json_is_object(values)) {
        check_index(check, values, section);
    }
    for (size_t i = 0; i < json_array_size(values); i++) {
        check_indices(check, json_array_get(values, i), section);
    }
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        check_indices(check, json_object_iter_value(at), section);
    }
}

static void check_floats(Check *check, json_t *given, const Rule *rule) {
    bool bare = rule->count == 1 || (!rule->count && !json_is_array(given));
    size_t count = bare ? 1 : rule->count ? rule->count : json_array_size(given);
    for (size_t i = 0; i < count; i++) {
        const json_t *value = bare ? given : json_array_get(given, i);
        if (!json_is_number(value) || fabs(json_number_value(value)) > FLT_MAX) {
            tr_gltf_fail(check->gltf, "\"%s\" needs %zu finite number%s", rule->key, count, count == 1 ? "" : "s");
        }
    }
    while (json_array_size(given) > count) {
        json_array_remove(given, json_array_size(given) - 1);
        check->mended = true;
    }
}

static void check_list(TrGltf *gltf, const json_t *list, const char *key, size_t limit) {
    size_t count = 0;
    if (list && !json_is_array(list)) {
        tr_gltf_fail(gltf, "\"%s\" is not a list", key);
    }
    tr_gltf_spend(gltf, &count, json_array_size(list), limit, key);
}

static bool is_among(const char *word, const char *words) {
    const char *found = *word ? strstr(words, word) : NULL;
    return found && (found == words || found[-1] == ' ') && strchr(", ", found[strlen(word)]);
}

// False if the value is to be dropped.
static bool apply(Check *check, const Rule *rule, json_t *value) {
    if (rule->kind == INDEX) {
        check_index(check, value, rule->of);
    } else if (rule->kind == UNUSED_INDEX) {
        return is_whole(value) && json_number_value(value) < (double)count_of(check, rule->of);
    } else if (rule->kind == INDICES) {
        check_indices(check, value, rule->of);
    } else if (rule->kind == FLOATS) {
        check_floats(check, value, rule);
    } else if (rule->kind == LIST) {
        check_list(check->gltf, value, rule->key, TR_GLTF_MAX_ITEMS);
    } else if (rule->kind == WHOLE && !is_whole(value)) {
        tr_gltf_fail(check->gltf, "\"%s\" is not a whole number from 0 to %d", rule->key, INT32_MAX);
    } else if (rule->kind == WORD && !is_among(tr_str(json_string_value(value)), rule->of)) {
        tr_gltf_fail(check->gltf, "\"%s\" is not %s", rule->key, rule->of);
    }
    return true;
}

static void check_within(Check *check, json_t *owner, bool of_extensions);

// False if it is to be dropped.
static bool check_member(Check *check, const char *key, json_t *value) {
    for (const Rule *rule = check->rules; rule < check->rules_end; rule++) {
        if (strcmp(rule->key, key) == 0 && !apply(check, rule, value)) {
            return false;
        }
    }
    bool extensions = strcmp(key, "extensions") == 0;
    if (json_is_null(value) || (extensions && !json_is_object(value)) ||
        (strcmp(key, "name") == 0 && !json_is_string(value))) {
        return false;
    }
    if (strcmp(key, "extras") != 0) {
        check_within(check, value, extensions);
    }
    return true;
}

static void check_within(Check *check, json_t *owner, bool of_extensions) {
    for (size_t i = 0; i < json_array_size(owner); i++) {
        check_within(check, json_array_get(owner, i), false);
    }
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(owner, next, key, value) {
        // Any other extension may mean something else by a key.
        if ((!of_extensions || tr_gltf_reads_extension(key)) && !check_member(check, key, value)) {
            json_object_del(owner, key);
            check->mended = true;
        }
    }
}

static void check_section(Check *check) {
    const char *section = check->rules->section;
    const json_t *items = json_object_get(check->root, section);
    bool unlimited = is_among(section, "accessors, bufferViews, samplers, scenes, textures");
    tr_gltf_enter(check->gltf, NULL, 0);
    check_list(check->gltf, items, section, unlimited ? TR_GLTF_MAX_JSON_VALUES : TR_GLTF_MAX_ITEMS);
    for (size_t i = 0; i < json_array_size(items) && !check->gltf->failed; i++) {
        tr_gltf_enter(check->gltf, section, i);
        check->item = json_array_get(items, i);
        if (!json_is_object(check->item)) {
            tr_gltf_fail(check->gltf, "it is not an object");
        }
        check_within(check, check->item, false);
    }
}

static size_t index_at(const json_t *list, size_t at) {
    return (size_t)json_number_value(json_array_get(list, at));
}

// cgltf lets a scene list only roots, so what the default one lists is noted here.
static void check_parents(Check *check) {
    const json_t *nodes = json_object_get(check->root, "nodes"), *scenes = json_object_get(check->root, "scenes");
    size_t chosen = (size_t)json_number_value(json_object_get(check->root, "scene"));
    bool *has_parent = tr_gltf_scratch(check->gltf, json_array_size(nodes), sizeof *has_parent);
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *children = json_object_get(json_array_get(nodes, i), "children");
        tr_gltf_enter(check->gltf, "nodes", i);
        for (size_t c = 0; c < json_array_size(children); c++) {
            if (has_parent[index_at(children, c)]) {
                tr_gltf_fail(check->gltf, "its child, nodes[%zu], has a parent already", index_at(children, c));
            }
            has_parent[index_at(children, c)] = true;
        }
    }
    check->gltf->listed = tr_gltf_scratch(check->gltf, json_array_size(nodes), sizeof(bool));
    for (size_t i = 0; i < json_array_size(scenes); i++) {
        json_t *scene = json_array_get(scenes, i), *listed = json_object_get(scene, "nodes"), *roots = json_array();
        for (size_t n = 0; n < json_array_size(listed); n++) {
            check->gltf->listed[index_at(listed, n)] |= i == chosen;
            if (!has_parent[index_at(listed, n)]) {
                json_array_append(roots, json_array_get(listed, n));
            }
        }
        if (json_array_size(roots) < json_array_size(listed)) {
            json_object_set(scene, "nodes", roots);
            check->mended = true;
        }
        json_decref(roots);
    }
}

static void check_document(Check *check) {
    TrGltf *gltf = check->gltf;
    const json_t *version = json_object_get(json_object_get(check->root, "asset"), "version");
    if (strncmp(tr_str(json_string_value(version)), "2.", 2) != 0) {
        tr_gltf_fail(gltf, "it is not glTF 2: \"asset\" does not give that version");
    }
    const json_t *required = json_object_get(check->root, "extensionsRequired");
    check_list(gltf, required, "extensionsRequired", TR_GLTF_MAX_ITEMS);
    for (size_t i = 0; i < json_array_size(required); i++) {
        tr_gltf_require_extension(gltf, tr_str(json_string_value(json_array_get(required, i))));
    }
    if (json_object_get(check->root, "scene")) {
        check_index(check, json_object_get(check->root, "scene"), "scenes");
    }
    for (const Rule *end = RULES; end < RULES + TR_COUNT_OF(RULES) && !gltf->failed;) {
        for (check->rules = end;
             end < RULES + TR_COUNT_OF(RULES) && strcmp(end->section, check->rules->section) == 0;) {
            check->rules_end = ++end;
        }
        check_section(check);
    }
    if (!gltf->failed) {
        check_parents(check);
    }
    tr_gltf_enter(gltf, NULL, 0);
    check->rules_end = check->rules;
    check_within(check, json_object_get(check->root, "asset"), false);
}

static json_t *parse(TrGltf *gltf, TrGltfBytes text) {
    // A parsed value takes some fifty times the room of its text.
    size_t separators = 0, values = 0;
    for (size_t i = 0; i < text.size; i++) {
        separators += text.start[i] == ',' || text.start[i] == '[' || text.start[i] == '{';
    }
    if (!tr_gltf_spend(gltf, &values, separators, TR_GLTF_MAX_JSON_VALUES, "JSON values")) {
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(text.size ? (const char *)text.start : "", text.size, JSON_DECODE_INT_AS_REAL, &error);
    if (!root) {
        // The message quotes the file, which may hold any bytes.
        for (char *c = error.text; *c; c++) {
            *c = *c >= ' ' && *c <= '~' ? *c : '?';
        }
        tr_gltf_fail(gltf, "it is not glTF, or is damaged: line %d, column %d: %s", error.line, error.column,
                     error.text);
    }
    return root;
}

static TrGltfBytes print(TrGltf *gltf, const json_t *root) {
    size_t size = json_dumpb(root, NULL, 0, JSON_COMPACT);
    char *text = tr_gltf_scratch(gltf, size, 1);
    return (TrGltfBytes){(const uint8_t *)text, json_dumpb(root, text, size, JSON_COMPACT)};
}

// cgltf reads a whole number only up to its exponent, so 1e3 as 1. Printed afresh, it has none.
static bool has_exponent(TrGltfBytes text) {
    bool quoted = false;
    for (size_t i = 1; i < text.size; i++) {
        uint8_t c = text.start[i], before = text.start[i - 1];
        if (!quoted && (c == 'e' || c == 'E') && before >= '0' && before <= '9') {
            return true;
        }
        quoted ^= c == '"';
        i += c == '\\';
    }
    return false;
}

TrGltfBytes tr_gltf_check_json(TrGltf *gltf, TrGltfBytes text) {
    Check check = {gltf, parse(gltf, text), .rules = RULES};
    if (check.root) {
        check_document(&check);
    }
    text = !gltf->failed && (check.mended || has_exponent(text)) ? print(gltf, check.root) : text;
    json_decref(check.root);
    return text;
}
