// Numbers and strings, as whatever type their field has now.
#include "object/walk.h"
#include "state/save/load.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdef"

typedef struct Whole {
    uint64_t magnitude;
    bool negative;
} Whole;

static bool consists_of(const char *text, const char *digits) {
    return text && *text && text[strspn(text, digits)] == '\0';
}

static bool read_whole(const json_t *json, Whole *whole) {
    if (json_is_integer(json)) {
        json_int_t number = json_integer_value(json);
        *whole = (Whole){number < 0 ? 0 - (uint64_t)number : (uint64_t)number, number < 0};
        return true;
    }
    if (json_is_real(json)) {
        double real = json_real_value(json);
        bool fits = real == trunc(real) && fabs(real) < 0x1p64;
        *whole = (Whole){fits ? (uint64_t)fabs(real) : 0, real < 0};
        return fits;
    }
    const char *text = tr_text_or_empty_(json_string_value(json));
    bool negative = *text == '-';
    if (!consists_of(text + negative, "0123456789")) {
        return false;
    }
    errno = 0;
    *whole = (Whole){strtoull(text + negative, NULL, 10), negative};
    return errno == 0 && whole->magnitude > TR_SAVE_MAX_BARE_INTEGER;
}

static bool load_integer(const json_t *json, const TrType *type, void *value) {
    Whole whole;
    if (!read_whole(json, &whole)) {
        return false;
    }
    bool is_signed = type->kind == TR_KIND_INT;
    uint64_t highest = UINT64_MAX >> (64 - 8 * type->size + is_signed);
    if (whole.negative ? !is_signed || whole.magnitude - 1 > highest : whole.magnitude > highest) {
        return false;
    }
    tr_walk_set_whole(type, value, whole.negative ? 0 - whole.magnitude : whole.magnitude);
    return true;
}

// Its bits are kept if they are those of a NaN of this size.
static bool load_nan(const char *digits, size_t size, void *value) {
    uint64_t wide = strtoull(digits, NULL, 16);
    uint32_t narrow = (uint32_t)wide;
    bool single = size == sizeof(float);
    bool is_nan = single ? (narrow & INT32_MAX) > 0x7f800000 : (wide & INT64_MAX) > UINT64_C(0x7ff0000000000000);
    if (strlen(digits) != 2 * size || !is_nan) {
        return false;
    }
    memcpy(value, single ? (void *)&narrow : (void *)&wide, size);
    return true;
}

static bool load_real(TrLoader *loader, const TrPlace *place, const json_t *json, size_t size, void *value) {
    const char *text = tr_text_or_empty_(json_string_value(json));
    bool single = size == sizeof(float);
    double real = json_number_value(json);
    Whole whole;
    if (strncmp(text, "NaN:", 4) == 0 && consists_of(text + 4, HEX_DIGITS)) {
        if (load_nan(text + 4, size, value)) {
            return true;
        }
        real = NAN;
    } else if (strcmp(text, "NaN") == 0) {
        real = NAN;
    } else if (strcmp(text + (*text == '-'), "Infinity") == 0) {
        real = *text == '-' ? -INFINITY : INFINITY;
    } else if (json_is_real(json)) {
        // From halfway between the largest float and 2^128, it would round to infinity.
        if (single && fabs(real) >= 0x1.ffffffp127) {
            return false;
        }
    } else if (read_whole(json, &whole)) {
        double magnitude = single ? (float)whole.magnitude : (double)whole.magnitude;
        if (magnitude >= 0x1p64 || (uint64_t)magnitude != whole.magnitude) {
            tr_load_note(loader, place, "a whole number is rounded to the nearest %s", single ? "float" : "double");
        }
        real = whole.negative ? -magnitude : magnitude;
    } else {
        return false;
    }
    if (single) {
        *(float *)value = (float)real;
    } else {
        *(double *)value = real;
    }
    return true;
}

bool tr_load_number(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type, void *value) {
    return type->kind == TR_KIND_FLOAT ? load_real(loader, place, json, type->size, value)
                                       : load_integer(json, type, value);
}

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

bool tr_load_string(const json_t *json, TrString *string) {
    if (json_is_string(json)) {
        tr_string_set(string, json_string_value(json));
        string->tr_keeper = NULL; // a load may yet move it
        return true;
    }
    const char *hex = json_string_value(json_object_get(json, "bytes"));
    if (!consists_of(hex, HEX_DIGITS) || strlen(hex) % 2) {
        return false;
    }
    size_t length = strlen(hex) / 2;
    unsigned char *bytes = tr_alloc_zeroed(length + 1, 1);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = (unsigned char)(hex_value(hex[2 * i]) * 16 + hex_value(hex[2 * i + 1]));
    }
    tr_string_free(string);
    *string = (TrString){(const char *)bytes, (uint32_t)length, (uint32_t)length + 1, NULL};
    return true;
}
