#include "state/save_text.h"

#include "state/checksum.h"

#include <inttypes.h>
#include <string.h>

#define VERSION_KEY "troupe_save"
#define OPENING "{\n  \"" VERSION_KEY "\""
#define BLANK_CHECKSUM "0000000000000000"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { DIGITS = sizeof BLANK_CHECKSUM - 1 };

// `size` if it is not there.
static size_t position_of(const char *text, size_t size, const char *sought) {
    size_t length = strlen(sought);
    for (size_t at = 0; at + length <= size; at++) {
        if (memcmp(text + at, sought, length) == 0) {
            return at;
        }
    }
    return size;
}

// Of all but its own digits, and but carriage returns, which a copy between systems may add.
static void print_checksum(char digits[DIGITS + 1], const char *text, size_t size, size_t digits_at) {
    uint64_t sum = TR_CHECKSUM_START;
    for (size_t at = 0; at < size; at++) {
        if (text[at] != '\r' && (at < digits_at || at >= digits_at + DIGITS)) {
            sum = tr_checksum(sum, text + at, 1);
        }
    }
    (void)snprintf(digits, DIGITS + 1, "%016" PRIx64, sum);
}

// One pass that allocates nothing, so that the parser never meets what it would choke on.
static bool is_within_limits(const char *text, size_t size, TrString *cause) {
    if (size > TR_SAVE_MAX_BYTES) {
        tr_string_format(cause, "it is larger than the limit of %d MiB", TR_SAVE_MAX_BYTES >> 20);
        return false;
    }
    int depth = 0;
    int values = 0;
    bool quoted = false;
    for (size_t at = 0; at < size && depth <= TR_SAVE_MAX_DEPTH && values <= TR_SAVE_MAX_VALUES; at++) {
        char byte = text[at];
        if (quoted) {
            at += byte == '\\';
            quoted = byte != '"';
            continue;
        }
        bool opens = byte == '[' || byte == '{';
        quoted = byte == '"';
        depth += opens - (byte == ']' || byte == '}');
        values += opens || byte == ',';
    }
    if (depth > TR_SAVE_MAX_DEPTH) {
        tr_string_format(cause, "it is nested deeper than the limit of %d", TR_SAVE_MAX_DEPTH);
    } else if (values > TR_SAVE_MAX_VALUES) {
        tr_string_format(cause, "it holds more than the limit of %d values", TR_SAVE_MAX_VALUES);
    } else {
        return true;
    }
    return false;
}

void tr_save_text_begin(TrJsonWriter *json) {
    tr_json_begin_object(json, NULL, TR_JSON_LINES);
    tr_json_signed(json, VERSION_KEY, TR_SAVE_VERSION);
    tr_json_text(json, "checksum", BLANK_CHECKSUM);
}

bool tr_save_text_finish(TrJsonWriter *json, TrString *cause) {
    tr_json_end_object(json);
    if (!tr_json_finish(json)) {
        tr_string_set(cause, "there is not enough memory");
        return false;
    }
    char *text = json->text.items;
    size_t digits_at = position_of(text, json->text.count, BLANK_CHECKSUM);
    char digits[DIGITS + 1];
    print_checksum(digits, text, json->text.count, digits_at);
    memcpy(text + digits_at, digits, DIGITS);
    return is_within_limits(text, json->text.count, cause);
}

// Judged before parsing, so that any other kind of file is turned away at once.
static bool looks_like_a_save(const char *text, size_t size) {
    if (size < strlen(OPENING)) {
        return memcmp(text, OPENING, size) == 0;
    }
    size_t at = 0;
    while (at < size && text[at] && strchr(" \t\r\n", text[at])) {
        at++;
    }
    return at < size && text[at] == '{' && position_of(text, size, "\"" VERSION_KEY "\"") < size;
}

static bool has_known_version(const json_t *root, TrString *cause) {
    const json_t *version = json_object_get(root, VERSION_KEY);
    if (!version) {
        tr_string_set(cause, "it is not a Troupe save");
    } else if (json_integer_value(version) < 1) {
        tr_string_set(cause, "it is damaged: its version is not a whole number from 1 up");
    } else if (json_integer_value(version) > TR_SAVE_VERSION) {
        tr_string_format(cause, "it is from a newer Troupe: its format is version %lld, and this one reads up to %d",
                         (long long)json_integer_value(version), TR_SAVE_VERSION);
    } else {
        return true;
    }
    return false;
}

static bool has_right_checksum(const json_t *root, const char *text, size_t size, TrString *cause) {
    const char *stated = tr_text_or_empty_(json_string_value(json_object_get(root, "checksum")));
    if (strcmp(stated, "none") == 0) {
        return true;
    }
    if (strlen(stated) == DIGITS) {
        char digits[DIGITS + 1];
        print_checksum(digits, text, size, position_of(text, size, stated));
        if (strcmp(digits, stated) == 0) {
            return true;
        }
    }
    tr_string_set(cause, text[size - 1] == '}'
                             ? "it is cut short or damaged: its last line has no end, and its checksum does not match"
                             : "it is damaged: its checksum does not match");
    return false;
}

static void explain(const json_error_t *error, size_t size, TrString *cause) {
    if (json_error_code(error) == json_error_premature_end_of_input || (size_t)error->position >= size) {
        tr_string_format(cause, "it is cut short, at line %d", error->line);
        return;
    }
    // What jansson quotes from the file may be any bytes.
    int length = (int)position_of(error->text, strlen(error->text), " near ");
    tr_string_format(cause, "it is damaged at line %d, column %d: %.*s", error->line, error->column, length,
                     error->text);
}

json_t *tr_save_text_parse(const char *text, size_t size, bool ignore_checksum, TrString *cause) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (size > mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        text += mark;
        size -= mark;
    }
    if (size == 0) {
        tr_string_set(cause, "it is empty");
        return NULL;
    }
    if (!is_within_limits(text, size, cause)) {
        return NULL;
    }
    if (!looks_like_a_save(text, size)) {
        tr_string_set(cause, "it is not a Troupe save");
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        explain(&error, size, cause);
    } else if (!has_known_version(root, cause) || !(ignore_checksum || has_right_checksum(root, text, size, cause))) {
        json_decref(root);
        return NULL;
    }
    return root;
}
