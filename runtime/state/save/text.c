#include "state/save/text.h"

#include "state/checksum.h"

#include <inttypes.h>
#include <string.h>

#define VERSION_KEY "troupe_save"
#define OPENING "{\n  \"" VERSION_KEY "\""
#define SPACES " \t\r\n"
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
    int containers = 0;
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
        containers += opens;
        values += opens || byte == ',';
    }
    if (depth > TR_SAVE_MAX_DEPTH) {
        tr_string_format(cause, "it is nested deeper than the limit of %d", TR_SAVE_MAX_DEPTH);
    } else if (values > TR_SAVE_MAX_VALUES) {
        tr_string_format(cause, "it holds more than the limit of %d values", TR_SAVE_MAX_VALUES);
    } else if (containers > TR_SAVE_MAX_CONTAINERS) {
        tr_string_format(cause, "it holds more than the limit of %d arrays and objects", TR_SAVE_MAX_CONTAINERS);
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

static TrSaveText without_mark(const char *text, size_t size) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    return size > mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? (TrSaveText){text + mark, size - mark, false}
                                                                   : (TrSaveText){text, size, false};
}

static bool is_among(char byte, const char *bytes) {
    return byte && strchr(bytes, byte);
}

static size_t skip(TrSaveText text, size_t at, const char *bytes) {
    while (at < text.size && is_among(text.start[at], bytes)) {
        at++;
    }
    return at;
}

size_t tr_save_text_skip_spaces(TrSaveText text, size_t at) {
    return skip(text, at, SPACES);
}

// The quote that ends the string that starts at `at`; or a place at or past the text's end.
static size_t closing_quote(TrSaveText text, size_t at) {
    for (at++; at < text.size && text.start[at] != '"'; at++) {
        at += text.start[at] == '\\';
    }
    return at;
}

size_t tr_save_text_closing(TrSaveText text, size_t at) {
    for (int depth = 0; at < text.size; at++) {
        char byte = text.start[at];
        if (byte == '"') {
            at = closing_quote(text, at);
        } else if (byte == '[' || byte == '{') {
            depth++;
        } else if ((byte == ']' || byte == '}') && --depth == 0) {
            return at;
        }
    }
    return text.size;
}

static bool is_string_at(TrSaveText text, size_t at, const char *string) {
    size_t length = strlen(string);
    return text.size - at >= length + 2 && text.start[at] == '"' && text.start[at + length + 1] == '"' &&
           memcmp(text.start + at + 1, string, length) == 0;
}

// An edited save may have it anywhere.
size_t tr_save_text_member(TrSaveText text, const char *key) {
    for (size_t at = skip(text, 0, SPACES) + 1; at < text.size; at++) {
        if (is_string_at(text, at, key)) {
            size_t colon = skip(text, at + strlen(key) + 2, SPACES);
            if (colon < text.size && text.start[colon] == ':') {
                return skip(text, colon + 1, SPACES);
            }
        }
        if (text.start[at] == '"') {
            at = closing_quote(text, at);
        } else if (text.start[at] == '[' || text.start[at] == '{') {
            at = tr_save_text_closing(text, at);
        }
    }
    return text.size;
}

bool tr_save_text_member_is(TrSaveText text, const char *key, const char *value) {
    return is_string_at(text, tr_save_text_member(text, key), value);
}

static bool refuse(TrString *cause, const char *why) {
    tr_string_set(cause, why);
    return false;
}

bool tr_save_text_refuse_as_cut(TrSaveText text, TrString *cause) {
    size_t line = 1;
    for (size_t at = 0; at < text.size; at++) {
        line += text.start[at] == '\n';
    }
    tr_string_format(cause, "it is cut short, at line %zu", line);
    return false;
}

// `whole` is false if more text follows.
static bool has_known_version(TrSaveText text, bool whole, TrString *cause) {
    size_t first = skip(text, 0, SPACES);
    size_t at = tr_save_text_member(text, VERSION_KEY);
    size_t end = skip(text, at, "0123456789");
    if (text.size == 0) {
        return refuse(cause, "it is empty");
    }
    if (first < text.size && text.start[first] != '{') {
        return refuse(cause, "it is not a Troupe save");
    }
    if (end == text.size) {
        size_t shared = text.size < strlen(OPENING) ? text.size : strlen(OPENING);
        return !whole || (memcmp(text.start, OPENING, shared) == 0 ? tr_save_text_refuse_as_cut(text, cause)
                                                                   : refuse(cause, "it is not a Troupe save"));
    }
    long long version = end > at && is_among(text.start[end], ",}" SPACES) ? strtoll(text.start + at, NULL, 10) : 0;
    if (version > TR_SAVE_VERSION) {
        tr_string_format(cause, "it is from a newer Troupe: its format is version %lld, and this one reads up to %d",
                         version, TR_SAVE_VERSION);
        return false;
    }
    return version >= 1 || refuse(cause, "it is damaged: its version is not a whole number from 1 up");
}

bool tr_save_text_names_itself(const char *head, size_t size) {
    return position_of(head, size, "\"" VERSION_KEY "\"") < size;
}

bool tr_save_text_accepts_head(const char *head, size_t size, TrString *cause) {
    return has_known_version(without_mark(head, size), false, cause);
}

// Whether the top object is closed.
static bool has_an_end(TrSaveText text) {
    int depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size; at++) {
        char byte = text.start[at];
        at += quoted && byte == '\\';
        depth += quoted ? 0 : (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        quoted = quoted != (byte == '"');
    }
    return depth <= 0 || (text.size > 3 && memcmp(text.start + text.size - 3, "\n}\n", 3) == 0);
}

static bool is_at(TrSaveText text, size_t at, const char *sought) {
    return text.size - at >= strlen(sought) && memcmp(text.start + at, sought, strlen(sought)) == 0;
}

static bool has_right_checksum(TrSaveText text, size_t at, TrString *cause) {
    if (text.size - at > DIGITS + 1 && text.start[at] == '"') {
        char digits[DIGITS + 1];
        print_checksum(digits, text.start, text.size, at + 1);
        if (is_at(text, at + 1, digits)) {
            return true;
        }
    }
    if (!has_an_end(text)) {
        return tr_save_text_refuse_as_cut(text, cause);
    }
    return refuse(cause, text.start[text.size - 1] == '}'
                             ? "it is cut short or damaged: its last line has no end, and its checksum does not match"
                             : "it is damaged: its checksum does not match");
}

bool tr_save_text_open(TrSaveText *text, const char *bytes, size_t size, bool ignore_checksum, TrString *cause) {
    *text = without_mark(bytes, size);
    if (!is_within_limits(text->start, text->size, cause) || !has_known_version(*text, true, cause)) {
        return false;
    }
    size_t checksum = tr_save_text_member(*text, "checksum");
    text->sealed = !ignore_checksum && !is_string_at(*text, checksum, "none");
    return !text->sealed || has_right_checksum(*text, checksum, cause);
}
