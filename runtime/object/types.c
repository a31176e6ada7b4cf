// The descriptors of the types that no schema declares.
#include <troupe/internal/reflect.h>

#define PLAIN(T, schema_name, type_kind) \
    const TrType tr_type_##T = {.kind = (type_kind), .size = sizeof(T), .name = {schema_name, NULL}}

#define VECTOR(T, schema_name)   \
    const TrType tr_type_##T = { \
        .kind = TR_KIND_VECTOR, .size = sizeof(T), .count = sizeof(T) / sizeof(float), .name = {schema_name, NULL}}

PLAIN(bool, "bool", TR_KIND_BOOL);
PLAIN(int8_t, "int8", TR_KIND_INT);
PLAIN(int16_t, "int16", TR_KIND_INT);
PLAIN(int32_t, "int", TR_KIND_INT);
PLAIN(int64_t, "int64", TR_KIND_INT);
PLAIN(uint8_t, "uint8", TR_KIND_UINT);
PLAIN(uint16_t, "uint16", TR_KIND_UINT);
PLAIN(uint32_t, "uint32", TR_KIND_UINT);
PLAIN(uint64_t, "uint64", TR_KIND_UINT);
PLAIN(float, "float", TR_KIND_FLOAT);
PLAIN(double, "double", TR_KIND_FLOAT);
PLAIN(TrColor, "color", TR_KIND_COLOR);
PLAIN(TrTag, "tag", TR_KIND_TAG);
PLAIN(TrChannel, "channel", TR_KIND_CHANNEL);
PLAIN(TrAction, "action", TR_KIND_ACTION);
PLAIN(TrCue, "cue", TR_KIND_CUE);
PLAIN(TrAsset, "asset", TR_KIND_ASSET);
PLAIN(TrLevel, "level", TR_KIND_LEVEL);
PLAIN(TrTimer, "timer", TR_KIND_TIMER);
PLAIN(TrResponses, "responses", TR_KIND_RESPONSES);
VECTOR(vec2s, "vec2");
VECTOR(vec3s, "vec3");
VECTOR(vec4s, "vec4");
VECTOR(versors, "quat");

const TrType tr_type_TrString = {
    .kind = TR_KIND_STRING, .flags = TR_TYPE_OWNS, .size = sizeof(TrString), .name = {"string", NULL}};
const TrType tr_type_text = {.kind = TR_KIND_TEXT, .size = sizeof(const char *), .name = {"string", NULL}};
const TrType tr_type_opaque = {.kind = TR_KIND_OPAQUE, .name = {"c_type", NULL}};

static const TrField TRANSFORM_FIELDS[] = {
    {{"position", NULL}, &tr_type_vec3s, offsetof(TrTransform, position), 0},
    {{"rotation", NULL}, &tr_type_versors, offsetof(TrTransform, rotation), 0},
    {{"scale", NULL}, &tr_type_vec3s, offsetof(TrTransform, scale), 0},
};

static const TrTransform IDENTITY = {.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};

const TrType tr_type_TrTransform = {.kind = TR_KIND_STRUCT,
                                    .size = sizeof(TrTransform),
                                    .count = 3,
                                    .name = {"transform", NULL},
                                    .fields = TRANSFORM_FIELDS,
                                    .defaults = &IDENTITY};
