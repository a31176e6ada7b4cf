// Numbers, colours and text.
#include "live/inspector/panels/widgets.h"

#include "live/inspector/edits/writes.h"
#include "object/walk.h"
#include "state/save/identical.h"
#include "systems/input/text.h"

#include <troupe/troupe.h>

#include <float.h>
#include <stdio.h>
#include <string.h>

static double bound_of(json_t *note, const char *key, double otherwise) {
    json_t *bound = json_object_get(note, key);
    return bound ? json_number_value(bound) : otherwise;
}

// `digits` follow the point. An angle is shown in degrees, whichever it is kept in.
static bool edit_real(double *value, json_t *note, double largest, int digits) {
    const char *unit = tr_str(json_string_value(json_object_get(note, "unit")));
    double factor = strcmp(unit, "radians") == 0 ? 180 / GLM_PI : 1, shown = *value * factor;
    double least = bound_of(note, "min", -largest), most = bound_of(note, "max", largest);
    double magnitude = isfinite(shown) && shown != 0 ? floor(log10(fabs(shown))) : 0;
    double speed = *unit ? 0.5 : most - least <= 2 ? 0.005 : pow(10, fmax(magnitude, 0) - 2);
    char format[16];
    (void)snprintf(format, sizeof format, "%%.%dg%s", (int)fmin(fmax(magnitude + 1, 0) + digits, 15), *unit ? "°" : "");
    if (!tr_ui_number(&shown, speed, least * factor, most * factor, format) || !isfinite(shown)) {
        return false;
    }
    *value = fmin(fmax(shown / factor, least), most);
    return true;
}

// Side by side.
static bool edit_reals(double *values, size_t count, json_t *note, const char *const *names) {
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        if (i) {
            tr_ui_same_line();
        }
        float left = (float)(count - i);
        tr_ui_push_id(names[i]);
        tr_ui_next_width(i + 1 == count ? -FLT_MIN : tr_ui_room() / left - 3);
        changed |= edit_real(&values[i], note, FLT_MAX, count > 1 ? 3 : 5);
        tr_ui_tip(count > 1 ? names[i] : "");
        tr_ui_pop_id();
    }
    return changed;
}

static bool edit_floats(float *floats, size_t count, json_t *note) {
    double values[4];
    for (size_t i = 0; i < count; i++) {
        values[i] = floats[i];
    }
    bool changed = edit_reals(values, count, note, (const char *const[]){"x", "y", "z", "w"});
    for (size_t i = 0; i < count; i++) {
        floats[i] = (float)values[i];
    }
    return changed;
}

static bool edit_rotation(TrInspector *inspector, versors *rotation) {
    double degrees[3];
    if (tr_values_are_identical(&tr_type_versors, rotation, &inspector->rotation)) {
        memcpy(degrees, inspector->degrees, sizeof degrees);
    } else {
        tr_degrees_of_rotation(*rotation, degrees);
    }
    json_t *note = json_pack("{ss}", "unit", "degrees");
    bool changed = edit_reals(degrees, 3, note, (const char *const[]){"pitch", "yaw", "roll"});
    json_decref(note);
    if (changed) {
        for (int i = 0; i < 3; i++) {
            inspector->degrees[i] = isfinite(degrees[i]) ? degrees[i] : 0;
        }
        *rotation = inspector->rotation = tr_rotation_of_degrees(inspector->degrees);
    }
    return changed;
}

// A part that changes lands on a value that "#rrggbb" can spell.
static bool edit_color(TrColor *color) {
    float before[4], parts[4];
    memcpy(before, color, sizeof before);
    for (int i = 0; i < 4; i++) {
        parts[i] = fminf(fmaxf(before[i], 0), 1);
    }
    if (!tr_ui_color(parts)) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        parts[i] = parts[i] == before[i] ? before[i] : roundf(parts[i] * 255) / 255;
    }
    memcpy(color, parts, sizeof parts);
    return true;
}

typedef TR_ARRAY(char) Bytes;

static void append(Bytes *bytes, const char *text) {
    for (; *text; text++) {
        TR_PUSH(*bytes, *text);
    }
}

// Dear ImGui would lose a character beyond 16 bits, such as an emoji, so it is shown as \U0001F600.
static char *escaped(const char *text) {
    Bytes bytes = {0};
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        char piece[16] = {(char)*at};
        if (*at >= 0xF0 && at[1] && at[2] && at[3]) {
            (void)snprintf(piece, sizeof piece, "\\U%08X",
                           (at[0] & 7U) << 18 | (at[1] & 63U) << 12 | (at[2] & 63U) << 6 | (at[3] & 63U));
            at += 3;
        }
        append(&bytes, piece);
    }
    TR_PUSH(bytes, '\0');
    return bytes.items;
}

static char *unescaped(const char *text) {
    Bytes bytes = {0};
    for (; *text; text++) {
        char piece[TR_CHARACTER_SIZE], digits[9] = "";
        if (text[0] == '\\' && text[1] == 'U' && strspn(text + 2, "0123456789ABCDEF") >= 8) {
            memcpy(digits, text + 2, 8);
        }
        unsigned long character = strtoul(digits, NULL, 16);
        if (character > 0xFFFF && tr_encode_character((uint32_t)character, piece)) {
            append(&bytes, piece);
            text += 9;
        } else {
            TR_PUSH(bytes, *text);
        }
    }
    TR_PUSH(bytes, '\0');
    return bytes.items;
}

bool tr_edit_text(TrString *value, const char *hint) {
    char *shown = escaped(tr_str(*value));
    const char *typed = tr_ui_string(shown, hint);
    free(shown);
    if (typed) {
        char *text = unescaped(typed);
        tr_string_set(value, text);
        free(text);
    }
    return typed != NULL;
}

static void show_timer(TrWorld *world, TrTimer timer) {
    char text[48] = "not running";
    if (tr_world_timer_active(world, timer)) {
        (void)snprintf(text, sizeof text, "%.2f s left", tr_world_timer_remaining(world, timer));
    }
    tr_ui_label(TR_UI_DIM, text);
}

bool tr_edit_leaf(TrInspector *inspector, const TrType *type, json_t *note, void *value) {
    TrEngine *engine = tr_live_engine(inspector->live);
    TrCaption room;
    switch (type->kind) {
    case TR_KIND_BOOL:
        return tr_ui_checkbox("##bool", value);
    case TR_KIND_INT:
    case TR_KIND_UINT:
        return tr_ui_integer(value, type->size, type->kind == TR_KIND_INT);
    case TR_KIND_FLOAT:
        return type->size == sizeof(float) ? edit_floats(value, 1, note) : edit_real(value, note, DBL_MAX / 64, 9);
    case TR_KIND_VECTOR:
        return type == &tr_type_versors ? edit_rotation(inspector, value) : edit_floats(value, type->count, note);
    case TR_KIND_COLOR:
        return edit_color(value);
    case TR_KIND_STRING:
        return tr_edit_text(value, NULL);
    case TR_KIND_RESPONSES:
        return tr_edit_responses(tr_engine_game(engine), value);
    case TR_KIND_REF:
        return tr_edit_reference(inspector, type->target, value);
    case TR_KIND_CLASS:
        return tr_edit_class(inspector, type->target, value);
    case TR_KIND_TIMER:
        show_timer(tr_engine_world(engine), *(TrTimer *)value);
        return false;
    case TR_KIND_OBJECT:
        tr_ui_label(TR_UI_PLAIN, tr_object_caption(tr_walk_pointer(value), &room));
        return false;
    case TR_KIND_TEXT:
    case TR_KIND_OPAQUE:
        tr_ui_label(TR_UI_DIM, "a C value");
        return false;
    default:
        return tr_edit_name(inspector, type, note, value);
    }
}
