#include "state/save/difference.h"

#include "base/memory.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_VALUE = 200, MOST_DIGITS = 17 };

typedef struct Search {
    const json_t *defaults; // by class
    TrString *found;
} Search;

// What two saves have in one place, and what one that has nothing there means.
typedef struct Pair {
    const json_t *one, *other, *usual;
} Pair;

static void add_value(TrString *text, const json_t *value) {
    if (json_is_real(value)) {
        char digits[MOST_DIGITS + 16];
        int precision = 6;
        do {
            (void)snprintf(digits, sizeof digits, "%.*g", precision, json_real_value(value));
        } while (strtod(digits, NULL) != json_real_value(value) && ++precision <= MOST_DIGITS);
        tr_string_format(text, "%s%s", tr_str(*text), digits);
    } else if (json_is_number(json_array_get(value, 0)) && json_array_size(value) <= 4) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            tr_string_format(text, "%s%s", tr_str(*text), i ? ", " : "[");
            add_value(text, json_array_get(value, i));
        }
        tr_string_format(text, "%s]", tr_str(*text));
    } else {
        char *dumped = value ? json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(9)) : NULL;
        tr_string_format(text, "%s%.*s%s", tr_str(*text), LONGEST_VALUE, dumped ? dumped : "nothing",
                         dumped && strlen(dumped) > LONGEST_VALUE ? "..." : "");
        free(dumped);
    }
}

static bool note(const Search *search, const char *path, Pair pair) {
    tr_string_format(search->found, "%s: ", path);
    add_value(search->found, pair.one);
    tr_string_format(search->found, "%s -> ", tr_str(*search->found));
    add_value(search->found, pair.other);
    return true;
}

static bool differs(const Search *search, const char *path, Pair pair);

// A person has no use for these in a path.
static bool is_heading(const char *key) {
    return strcmp(key, "fields") == 0 || strcmp(key, "builtin") == 0 || strcmp(key, "components") == 0;
}

static bool member_differs(const Search *search, const char *path, Pair pair, const char *key) {
    TrString inner = {0};
    bool is_first = path[strlen(path) - 1] == ':';
    tr_string_format(&inner, "%s%s%s", path, is_heading(key) ? "" : is_first ? " " : ".", is_heading(key) ? "" : key);
    bool found = differs(
        search, tr_str(inner),
        (Pair){json_object_get(pair.one, key), json_object_get(pair.other, key), json_object_get(pair.usual, key)});
    tr_string_free(&inner);
    return found;
}

// The game's own fields come first, since they are the likelier cause.
static bool members_differ(const Search *search, const char *path, Pair pair) {
    const char *class_name = json_string_value(json_object_get(pair.one, "class"));
    pair.usual = !pair.usual && class_name ? json_object_get(search->defaults, class_name) : pair.usual;
    bool found = member_differs(search, path, pair, "fields");
    for (int side = 0; side < 2; side++) {
        json_t *object = (json_t *)(side ? pair.other : pair.one);
        for (void *at = json_object_iter(object); at && !found; at = json_object_iter_next(object, at)) {
            const char *key = json_object_iter_key(at);
            found = strcmp(key, "fields") != 0 && !(side && json_object_get(pair.one, key)) &&
                    member_differs(search, path, pair, key);
        }
    }
    return found;
}

static bool items_differ(const Search *search, const char *path, Pair pair) {
    size_t one = json_array_size(pair.one), other = json_array_size(pair.other);
    bool is_short = one <= 4 && other <= 4 && json_is_number(json_array_get(pair.one, 0)), found = false;
    TrString inner = {0};
    for (size_t i = 0; (i < one || i < other) && !found; i++) {
        tr_string_format(&inner, "%s[%zu]", path, i);
        found =
            differs(search, tr_str(inner), (Pair){json_array_get(pair.one, i), json_array_get(pair.other, i), NULL});
    }
    tr_string_free(&inner);
    return found && (!is_short || note(search, path, pair));
}

static bool is_same(const json_t *one, const json_t *other) {
    const char *texts[] = {json_string_value(one), json_string_value(other)};
    if (texts[0] && texts[1] && strncmp(texts[0], "NaN", 3) == 0 && strncmp(texts[1], "NaN", 3) == 0) {
        return true;
    }
    return one == other ||
           (json_equal(one, other) && !signbit(json_real_value(one)) == !signbit(json_real_value(other)));
}

static bool differs(const Search *search, const char *path, Pair pair) {
    if (!pair.one && !pair.other) {
        return false;
    }
    pair.one = pair.one ? pair.one : pair.usual;
    pair.other = pair.other ? pair.other : pair.usual;
    if (json_is_object(pair.one) && json_is_object(pair.other)) {
        return members_differ(search, path, pair);
    }
    if (json_is_array(pair.one) && json_is_array(pair.other)) {
        return items_differ(search, path, pair);
    }
    return !is_same(pair.one, pair.other) && note(search, path, pair);
}

static const char *class_of(const json_t *object) {
    return tr_text_or_empty_(json_string_value(json_object_get(object, "class")));
}

static json_int_t id_of(const json_t *actor) {
    return actor ? json_integer_value(json_object_get(json_object_get(actor, "builtin"), "id")) : INT64_MAX;
}

// Both lists are in the order of their ids.
static bool actors_differ(const Search *search, const json_t *ones, const json_t *others) {
    bool found = false;
    TrString path = {0};
    for (size_t i = 0; (i < json_array_size(ones) || i < json_array_size(others)) && !found; i++) {
        Pair pair = {json_array_get(ones, i), json_array_get(others, i), NULL};
        const json_t *actor = id_of(pair.one) <= id_of(pair.other) ? pair.one : pair.other;
        tr_string_format(&path, "actor %lld (%s):", (long long)id_of(actor), class_of(actor));
        if (id_of(pair.one) != id_of(pair.other)) {
            tr_string_format(search->found, "%s %s", tr_str(path),
                             actor == pair.one ? "there -> not there" : "not there -> there");
            found = true;
        } else {
            found = member_differs(search, tr_str(path), pair, "class") || differs(search, tr_str(path), pair);
        }
    }
    tr_string_free(&path);
    return found;
}

static bool is_among(const char *key, const char *const *keys, size_t count) {
    while (count && strcmp(key, keys[count - 1]) != 0) {
        count--;
    }
    return count > 0;
}

static bool part_differs(const Search *search, Pair saves, const char *key) {
    Pair pair = {json_object_get(saves.one, key), json_object_get(saves.other, key), NULL};
    if (strcmp(key, "actors") == 0) {
        return actors_differ(search, pair.one, pair.other);
    }
    TrString path = {0};
    bool found = false;
    if (strcmp(key, "controllers") == 0 && json_array_size(pair.one) == json_array_size(pair.other)) {
        for (size_t i = 0; i < json_array_size(pair.one) && !found; i++) {
            tr_string_format(&path, "controller %zu (%s):", i, class_of(json_array_get(pair.one, i)));
            found =
                differs(search, tr_str(path), (Pair){json_array_get(pair.one, i), json_array_get(pair.other, i), NULL});
        }
    } else {
        if (*class_of(pair.one)) {
            tr_string_format(&path, "%s (%s):", key, class_of(pair.one));
        } else {
            tr_string_set(&path, key);
        }
        found = differs(search, tr_str(path), pair);
    }
    tr_string_free(&path);
    return found;
}

static bool saves_differ(const Search *search, Pair saves) {
    static const char *const FIRST[] = {"instance", "mode", "state", "actors", "controllers", "timers", "next_level"};
    static const char *const NOT_HASHED[] = {"checksum", "defaults", "assets", "input", "history"};
    bool found = false;
    for (size_t i = 0; i < TR_COUNT_OF(FIRST) && !found; i++) {
        found = part_differs(search, saves, FIRST[i]);
    }
    json_t *root = (json_t *)saves.one;
    for (void *at = json_object_iter(root); at && !found; at = json_object_iter_next(root, at)) {
        const char *key = json_object_iter_key(at);
        found = !is_among(key, FIRST, TR_COUNT_OF(FIRST)) && !is_among(key, NOT_HASHED, TR_COUNT_OF(NOT_HASHED)) &&
                part_differs(search, saves, key);
    }
    return found;
}

bool tr_saves_first_difference(const char *one, const char *other, TrString *difference) {
    json_t *saves[] = {json_loads(one, 0, NULL), json_loads(other, 0, NULL)};
    Search search = {json_object_get(saves[0], "defaults"), difference};
    bool found = saves[0] && saves[1] && saves_differ(&search, (Pair){saves[0], saves[1], NULL});
    json_decref(saves[0]);
    json_decref(saves[1]);
    return found;
}
