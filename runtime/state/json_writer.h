// Writes indented JSON as it goes. jansson encodes the strings; its own writer prints every real at one precision,
// which would turn 0.1 into 0.10000000000000001.
#ifndef TR_STATE_JSON_WRITER_H
#define TR_STATE_JSON_WRITER_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Start it as `{.file = file}`; or as `{0}`, and free `text.items` afterwards.
typedef struct TrJsonWriter {
    FILE *file;
    TR_ARRAY(char) text; // what has been written, if there is no file
    int error;           // the errno of the first write that failed
    int depth;           // containers open
    int flat_depth;      // of the outermost container that stays on one line, or 0
    bool follows;        // the open container already has a value
} TrJsonWriter;

typedef enum TrJsonLayout { TR_JSON_LINES, TR_JSON_FLAT } TrJsonLayout;

// Everywhere, `key` is NULL for the top value and for an item of an array.
void tr_json_begin_object(TrJsonWriter *json, const char *key, TrJsonLayout layout);
void tr_json_end_object(TrJsonWriter *json);
void tr_json_begin_array(TrJsonWriter *json, const char *key, TrJsonLayout layout);
void tr_json_end_array(TrJsonWriter *json);

void tr_json_null(TrJsonWriter *json, const char *key);
void tr_json_bool(TrJsonWriter *json, const char *key, bool value);
void tr_json_signed(TrJsonWriter *json, const char *key, int64_t value);

// A string beyond INT64_MAX, which many readers refuse as a number.
void tr_json_unsigned(TrJsonWriter *json, const char *key, uint64_t value);

// The fewest digits that read back as the same value; or the string "NaN", "Infinity" or "-Infinity".
void tr_json_float(TrJsonWriter *json, const char *key, float value);
void tr_json_double(TrJsonWriter *json, const char *key, double value);

bool tr_json_is_utf8(const char *bytes, size_t length);

// Each byte that is not part of valid UTF-8 becomes U+FFFD.
void tr_json_bytes(TrJsonWriter *json, const char *key, const char *bytes, size_t length);

// The same; NULL is null.
void tr_json_text(TrJsonWriter *json, const char *key, const char *text);

// Ends the line and flushes. False, setting errno, if any write failed.
bool tr_json_finish(TrJsonWriter *json);

#endif
