// How a load says what went wrong, and where.
#include "state/save/load.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NOTES = 200, LINE_SIZE = 400 };

typedef struct Line {
    char text[LINE_SIZE];
} Line;

static void append_list(Line *line, const char *format, va_list arguments) TR_PRINTF_(2, 0);
static void append_list(Line *line, const char *format, va_list arguments) {
    size_t used = strlen(line->text);
    (void)vsnprintf(line->text + used, LINE_SIZE - used, format, arguments);
}

static void append(Line *line, const char *format, ...) TR_PRINTF_(2, 3);
static void append(Line *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_list(line, format, arguments);
    va_end(arguments);
}

// A note leaves out the numbers of items, so that it is the same for each of them.
static void append_place(Line *line, const TrPlace *place, bool numbered) {
    if (!place) {
        return;
    }
    append_place(line, place->parent, numbered);
    if (place->name) {
        append(line, "%s%.80s", place->parent ? "." : "", place->name);
    } else if (numbered) {
        append(line, "[%zu]", place->item);
    }
}

static Line compose(const TrPlace *place, bool numbered, const char *format, va_list arguments) TR_PRINTF_(3, 0);
static Line compose(const TrPlace *place, bool numbered, const char *format, va_list arguments) {
    Line line = {""};
    append_place(&line, place, numbered);
    append(&line, "%s", place ? ": " : "");
    append_list(&line, format, arguments);
    // Names from the file may hold anything, and a schema's are ASCII.
    for (char *at = line.text; *at; at++) {
        *at = *at >= ' ' && *at <= '~' ? *at : '?';
    }
    return line;
}

void tr_load_refuse(TrLoader *loader, const TrPlace *place, const char *format, ...) {
    if (loader->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    Line line = compose(place, true, format, arguments);
    va_end(arguments);
    tr_string_format(loader->cause, "%s%s", place ? "it is damaged at " : "", line.text);
    loader->failed = true;
}

void tr_load_hold(TrLoader *loader, const TrPlace *place, const char *fault) {
    if (fault) {
        tr_load_refuse(loader, place, "%s", fault);
    }
}

void tr_load_note(TrLoader *loader, const TrPlace *place, const char *format, ...) {
    if (loader->quiet) {
        loader->notes_unsaid++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    Line line = compose(place, false, format, arguments);
    va_end(arguments);
    if (json_object_get(loader->notes, line.text)) {
        return;
    }
    if (json_object_size(loader->notes) == MAX_NOTES || json_object_set_new(loader->notes, line.text, json_null())) {
        loader->notes_left_out++;
    }
}

static const char *describe(json_type type) {
    switch (type) {
    case JSON_OBJECT:
        return "a record";
    case JSON_ARRAY:
        return "a list";
    case JSON_STRING:
        return "a string";
    case JSON_INTEGER:
    case JSON_REAL:
        return "a number";
    case JSON_NULL:
        return "null";
    default:
        return "true or false";
    }
}

static bool is_handle_of(const json_t *json, const TrType *type) {
    return json_object_get(json, tr_handle_key(type)) != NULL;
}

bool tr_load_is_handle(const json_t *json) {
    return is_handle_of(json, &tr_type_bare_serial) || is_handle_of(json, &tr_type_TrTimer);
}

bool tr_load_holds_handle(json_t *json) {
    bool holds = json_is_object(json) && tr_load_is_handle(json);
    for (size_t i = 0; i < json_array_size(json) && !holds; i++) {
        holds = tr_load_holds_handle(json_array_get(json, i));
    }
    for (void *at = json_object_iter(json); at && !holds; at = json_object_iter_next(json, at)) {
        holds = tr_load_holds_handle(json_object_iter_value(at));
    }
    return holds;
}

void tr_load_misfit(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type) {
    const char *handle = is_handle_of(json, &tr_type_TrTimer) ? "a timer" : "a reference";
    const char *found = tr_load_is_handle(json) ? handle : describe(json_typeof(json));
    const char *name = type->name.text ? type->name.text : "of this field";
    if (loader->strict) {
        tr_load_refuse(loader, place, "it holds %s that does not fit the type %s", found, name);
    } else {
        tr_load_note(loader, place, "the save has %s that does not fit the type %s; it takes its default", found, name);
    }
}

void tr_load_print_notes(const TrLoader *loader, TrString *notes) {
    tr_string_set(notes, "");
    for (void *at = json_object_iter(loader->notes); at; at = json_object_iter_next(loader->notes, at)) {
        tr_string_format(notes, "%s%s\n", tr_str(*notes), json_object_iter_key(at));
    }
    if (loader->notes_left_out) {
        tr_string_format(notes, "%sand %zu more values\n", tr_str(*notes), loader->notes_left_out);
    }
}

bool tr_load_spend(TrLoader *loader, size_t count, size_t size) {
    TrRuleRoom room;
    loader->memory += size && count > TR_SAVE_MAX_MEMORY / size ? TR_SAVE_MAX_MEMORY + 1 : count * size;
    tr_load_hold(loader, NULL, tr_rule_limits(loader->memory, 0, &room));
    return !loader->failed;
}

json_t *tr_load_member(TrLoader *loader, const json_t *object, const TrPlace *place, json_type type) {
    json_t *member = json_object_get(object, place->name);
    if (!member || json_typeof(member) != type) {
        tr_load_refuse(loader, place, "%s is expected", describe(type));
        return NULL;
    }
    return member;
}

bool tr_load_flag(TrLoader *loader, const json_t *object, const TrPlace *place) {
    const json_t *member = json_object_get(object, place->name);
    if (!json_is_boolean(member)) {
        tr_load_refuse(loader, place, "%s is expected", describe(JSON_TRUE));
    }
    return json_is_true(member);
}

uint64_t tr_load_serial(TrLoader *loader, const TrPlace *place, const json_t *json, uint64_t limit) {
    json_int_t serial = json_integer_value(json);
    if (serial < 1 || (uint64_t)serial >= limit) {
        tr_load_refuse(loader, place, "a serial number that has been given out is expected");
        return 0;
    }
    return (uint64_t)serial;
}
