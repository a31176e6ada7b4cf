#include "state/json_writer.h"

#include "base/memory.h"
#include "state/decimal.h"

#include <troupe/memory.h>

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { NUMBER_SIZE = 48, MAX_UTF8_SEQUENCE = 4 };

static void note_write(TrJsonWriter *json, bool written) {
    if (!written && !json->error) {
        json->error = errno ? errno : EIO;
    }
}

static int put_bytes(const char *bytes, size_t length, void *writer) {
    TrJsonWriter *json = writer;
    if (json->file) {
        note_write(json, fwrite(bytes, 1, length, json->file) == length);
    } else if (length) {
        TR_RESERVE(json->text, json->text.count + length);
        memcpy(json->text.items + json->text.count, bytes, length);
        json->text.count += length;
    }
    return 0;
}

static void put(TrJsonWriter *json, const char *text) {
    put_bytes(text, strlen(text), json);
}

static void new_line(TrJsonWriter *json) {
    put(json, "\n");
    for (int i = 0; i < json->depth; i++) {
        put(json, "  ");
    }
}

// Nearly every string needs no escape, and so no visit to jansson's allocator.
static bool is_plain(const char *bytes, size_t length) {
    size_t at = 0;
    while (at < length && bytes[at] >= ' ' && bytes[at] <= '~' && bytes[at] != '"' && bytes[at] != '\\') {
        at++;
    }
    return at == length;
}

bool tr_json_is_utf8(const char *bytes, size_t length) {
    if (is_plain(bytes, length)) {
        return true;
    }
    json_t *string = json_stringn(bytes, length);
    bool valid = string != NULL;
    json_decref(string);
    return valid;
}

// jansson gives NULL for what is not UTF-8, so the shortest prefix that it takes is one whole character.
static size_t character_length(const char *bytes, size_t length) {
    for (size_t n = 1; n <= length && n <= MAX_UTF8_SEQUENCE; n++) {
        json_t *character = json_stringn(bytes, n);
        if (character) {
            json_decref(character);
            return n;
        }
    }
    return 0;
}

static json_t *repaired_string(const char *bytes, size_t length) {
    static const char REPLACEMENT[] = {'\xef', '\xbf', '\xbd'};
    char *repaired = tr_alloc_zeroed(length + 1, sizeof REPLACEMENT);
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        size_t whole = character_length(bytes + at, length - at);
        size_t added = whole ? whole : sizeof REPLACEMENT;
        memcpy(repaired + used, whole ? bytes + at : REPLACEMENT, added);
        used += added;
        at += whole ? whole : 1;
    }
    json_t *string = json_stringn(repaired, used);
    free(repaired);
    if (!string) {
        tr_out_of_memory(used);
    }
    return string;
}

static void put_string(TrJsonWriter *json, const char *bytes, size_t length) {
    if (is_plain(bytes, length)) {
        put(json, "\"");
        put_bytes(bytes, length, json);
        put(json, "\"");
        return;
    }
    json_t *string = json_stringn(bytes, length);
    if (!string) {
        string = repaired_string(bytes, length);
    }
    note_write(json, json_dump_callback(string, put_bytes, json, JSON_ENCODE_ANY) == 0);
    json_decref(string);
}

static void begin_value(TrJsonWriter *json, const char *key) {
    if (json->follows) {
        put(json, json->flat_depth ? ", " : ",");
    }
    if (json->depth > 0 && !json->flat_depth) {
        new_line(json);
    }
    if (key) {
        put_string(json, key, strlen(key));
        put(json, ": ");
    }
    json->follows = true;
}

static void put_value(TrJsonWriter *json, const char *key, const char *text) {
    begin_value(json, key);
    put(json, text);
}

static void begin_container(TrJsonWriter *json, const char *key, const char *bracket, TrJsonLayout layout) {
    put_value(json, key, bracket);
    json->depth++;
    json->follows = false;
    if (layout == TR_JSON_FLAT && !json->flat_depth) {
        json->flat_depth = json->depth;
    }
}

static void end_container(TrJsonWriter *json, const char *bracket) {
    json->depth--;
    if (json->follows && !json->flat_depth) {
        new_line(json);
    }
    if (json->flat_depth > json->depth) {
        json->flat_depth = 0;
    }
    put(json, bracket);
    json->follows = true;
}

void tr_json_begin_object(TrJsonWriter *json, const char *key, TrJsonLayout layout) {
    begin_container(json, key, "{", layout);
}

void tr_json_end_object(TrJsonWriter *json) {
    end_container(json, "}");
}

void tr_json_begin_array(TrJsonWriter *json, const char *key, TrJsonLayout layout) {
    begin_container(json, key, "[", layout);
}

void tr_json_end_array(TrJsonWriter *json) {
    end_container(json, "]");
}

void tr_json_null(TrJsonWriter *json, const char *key) {
    put_value(json, key, "null");
}

void tr_json_bool(TrJsonWriter *json, const char *key, bool value) {
    put_value(json, key, value ? "true" : "false");
}

void tr_json_signed(TrJsonWriter *json, const char *key, int64_t value) {
    char text[NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "%" PRId64, value);
    put_value(json, key, text);
}

void tr_json_unsigned(TrJsonWriter *json, const char *key, uint64_t value) {
    const char *quote = value > INT64_MAX ? "\"" : "";
    char text[NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "%s%" PRIu64 "%s", quote, value, quote);
    put_value(json, key, text);
}

// Laid out as %g would at the precision that every number of the type keeps, but always as a real.
static void print_decimal(char *text, TrDecimal decimal, int precision) {
    char room[NUMBER_SIZE];
    char *digits = room + sizeof room;
    int count = 0;
    for (uint64_t rest = decimal.digits; rest; rest /= 10, count++) {
        *--digits = (char)('0' + rest % 10);
    }
    int power = decimal.exponent + count - 1; // of the first digit
    bool scientific = power < -4 || (power >= count && power >= precision);
    int first = scientific ? 0 : power;
    int last = first - count + 1;
    int lowest = last < 0 || scientific ? last : -1;
    for (int place = first > 0 ? first : 0; place >= lowest; place--) {
        if (place == -1) {
            *text++ = '.';
        }
        *text++ = (char)(place <= first && place >= last ? digits[first - place] : '0');
    }
    *text = '\0';
    if (scientific) {
        (void)snprintf(text, sizeof "e-2147483648", "e%+03d", power);
    }
}

static void put_real(TrJsonWriter *json, const char *key, double value, bool single) {
    if (isnan(value)) {
        tr_json_text(json, key, "NaN");
        return;
    }
    if (isinf(value)) {
        tr_json_text(json, key, value > 0 ? "Infinity" : "-Infinity");
        return;
    }
    if (value == 0 || value == 1) {
        put_value(json, key, value == 1 ? "1.0" : signbit(value) ? "-0.0" : "0.0");
        return;
    }
    char text[NUMBER_SIZE] = "-";
    TrDecimal decimal = single ? tr_decimal_of_float(fabsf((float)value)) : tr_decimal_of_double(fabs(value));
    print_decimal(text + (value < 0), decimal, single ? FLT_DIG : DBL_DIG);
    put_value(json, key, text);
}

void tr_json_float(TrJsonWriter *json, const char *key, float value) {
    put_real(json, key, value, true);
}

void tr_json_double(TrJsonWriter *json, const char *key, double value) {
    put_real(json, key, value, false);
}

void tr_json_bytes(TrJsonWriter *json, const char *key, const char *bytes, size_t length) {
    begin_value(json, key);
    put_string(json, bytes, length);
}

void tr_json_text(TrJsonWriter *json, const char *key, const char *text) {
    if (text) {
        tr_json_bytes(json, key, text, strlen(text));
    } else {
        tr_json_null(json, key);
    }
}

bool tr_json_finish(TrJsonWriter *json) {
    put(json, "\n");
    note_write(json, !json->file || fflush(json->file) == 0);
    if (json->error) {
        errno = json->error;
    }
    return !json->error;
}
