#include "state/json_value.h"

void tr_json_plain_leaf(TrJsonWriter *json, const char *key, const TrType *type, const void *value) {
    if (type->kind == TR_KIND_BOOL) {
        tr_json_bool(json, key, *(const bool *)value);
    } else if (type->kind == TR_KIND_INT) {
        tr_json_signed(json, key, tr_walk_signed(type, value));
    } else if (type->kind == TR_KIND_UINT) {
        tr_json_unsigned(json, key, tr_walk_unsigned(type, value));
    } else {
        tr_json_text(json, key, tr_walk_pointer(value));
    }
}

void tr_json_end_record(void *user) {
    tr_json_end_object(user);
}

void tr_json_end_items(void *user) {
    tr_json_end_array(user);
}
