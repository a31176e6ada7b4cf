#include "object/path.h"

#include "base/text.h"
#include "object/value.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

// A path being followed. It has reached `object` if that is set, and otherwise `at`.
typedef struct Trail {
    const TrObject *root;
    const char *path, *rest;
    const TrObject *object;
    TrPathTarget at;
    TrString *why;
} Trail;

typedef struct Word {
    const char *text;
    size_t length;
} Word;

TR_PRINTF_(2, 3) static bool refuse(const Trail *trail, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_string_vformat(trail->why, format, arguments);
    va_end(arguments);
    tr_string_format(trail->why, "\"%s\" in %s: %s", trail->path, tr_class_name(trail->root->tr_class),
                     tr_str(*trail->why));
    return false;
}

static const char *reached(const Trail *trail) {
    return trail->object ? tr_class_name(trail->object->tr_class) : trail->at.type->name.text;
}

static bool is(Word word, const char *name) {
    return strncmp(name, word.text, word.length) == 0 && name[word.length] == '\0';
}

static bool enter(Trail *trail, const TrType *type, size_t offset) {
    trail->at.value = (char *)trail->at.value + offset;
    trail->at.type = type;
    trail->object = NULL;
    return true;
}

static bool enter_field(Trail *trail, const TrField *fields, uint32_t count, Word word) {
    for (uint32_t i = 0; i < count; i++) {
        const TrField *field = &fields[i];
        if (is(word, field->name.text) && field->type && field->type->kind != TR_KIND_OPAQUE &&
            !(field->flags & TR_FIELD_PRIVATE)) {
            trail->at.flags |= field->flags;
            return enter(trail, field->type, field->offset);
        }
    }
    return false;
}

// A game's components and fields are tried first, since they may have taken the name of a built-in field.
static bool enter_object_member(Trail *trail, Word word) {
    const TrClass *type = trail->object->tr_class;
    for (uint32_t i = 0; i < type->component_count; i++) {
        if (is(word, type->components[i].name.text)) {
            trail->object = trail->at.value = (char *)trail->at.value + type->components[i].offset;
            return true;
        }
    }
    for (uint32_t depth = type->depth + 1; depth-- > 0;) {
        if (enter_field(trail, type->ancestors[depth]->fields, type->ancestors[depth]->field_count, word)) {
            return true;
        }
    }
    return type->options && is(word, "options") && enter(trail, type->options, type->options_offset);
}

static bool enter_value_member(Trail *trail, Word word) {
    const TrType *type = trail->at.type;
    if (type->kind == TR_KIND_UNION && is(word, "kind")) {
        trail->at.kind_of = type;
        return enter(trail, &tr_type_int32_t, 0);
    }
    if (type->kind == TR_KIND_STRUCT || type->kind == TR_KIND_UNION) {
        return enter_field(trail, type->fields, type->count, word);
    }
    if (type->kind == TR_KIND_VECTOR || type->kind == TR_KIND_COLOR) {
        const char *letters = type->kind == TR_KIND_COLOR ? "rgba" : "xyzw";
        const char *letter = word.length == 1 ? memchr(letters, *word.text, type->size / sizeof(float)) : NULL;
        return letter && enter(trail, &tr_type_float, (size_t)(letter - letters) * sizeof(float));
    }
    return false;
}

static bool follow_name(Trail *trail) {
    Word word = {trail->rest, strcspn(trail->rest, ".[")};
    if (!word.length) {
        return refuse(trail, "a name is missing at character %td", trail->rest - trail->path + 1);
    }
    trail->rest += word.length;
    bool found = trail->object ? enter_object_member(trail, word) : enter_value_member(trail, word);
    return found || refuse(trail, "%s has no field '%.*s'", reached(trail), (int)word.length, word.text);
}

static bool follow_index(Trail *trail) {
    Word number = {trail->rest, strspn(trail->rest, DIGITS)};
    if (!number.length || number.text[number.length] != ']') {
        return refuse(trail, "the '[' at character %td needs a whole number and a ']'", trail->rest - trail->path);
    }
    trail->rest += number.length + 1;
    const TrType *type = trail->at.type;
    if (trail->object || (type->kind != TR_KIND_LIST && type->kind != TR_KIND_ARRAY)) {
        return refuse(trail, "%s is not a list or an array", reached(trail));
    }
    TrAnyList list = type->kind == TR_KIND_LIST ? tr_list_read(trail->at.value)
                                                : (TrAnyList){.items = trail->at.value, .count = type->count};
    unsigned long long index = strtoull(number.text, NULL, 10); // too many digits give the largest there is
    if (index >= list.count) {
        return refuse(trail, "there is no item %.*s among %zu", (int)number.length, number.text, list.count);
    }
    trail->at.value = list.items;
    return enter(trail, type->element, (size_t)index * type->element->size);
}

static bool follow(Trail *trail, const TrObject *object, const char *path, TrString *why) {
    *trail = (Trail){object, tr_str(path), tr_str(path), object, {.value = (void *)object}, why};
    if (!object) {
        tr_string_format(why, "\"%s\": there is no object", trail->path);
        return false;
    }
    bool going = follow_name(trail);
    while (going && *trail->rest) {
        char mark = *trail->rest++;
        if (mark != '.' && mark != '[') {
            return refuse(trail, "character %td should be '.' or '['", trail->rest - trail->path);
        }
        going = mark == '.' ? follow_name(trail) : follow_index(trail);
    }
    return going && (!trail->object || refuse(trail, "it is a whole %s; name one of its fields", reached(trail)));
}

bool tr_path_find(const TrObject *object, const char *path, TrPathTarget *target, TrString *why) {
    Trail trail;
    if (!follow(&trail, object, path, why)) {
        return false;
    }
    *target = trail.at;
    return true;
}
