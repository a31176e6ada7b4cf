// The descriptors that the generator writes and the runtime reads. Not for games: they may change in any release.
#ifndef TR_INTERNAL_REFLECT_H
#define TR_INTERNAL_REFLECT_H

#include <troupe/keys.h>
#include <troupe/maths.h>
#include <troupe/text.h>

struct TrObject;
struct TrActor;
struct TrObjectVTable;

typedef struct TrName {
    const char *text;       // as the schema spells it
    const char *const *was; // earlier names, ending in NULL; or NULL
} TrName;

typedef enum TrKind {
    TR_KIND_BOOL,
    TR_KIND_INT,   // signed, of the type's size
    TR_KIND_UINT,  // unsigned, of the type's size
    TR_KIND_FLOAT, // float or double, by the type's size
    TR_KIND_STRING,
    TR_KIND_VECTOR, // `count` floats: vec2, vec3, vec4 or quat
    TR_KIND_COLOR,
    TR_KIND_TAG,
    TR_KIND_CHANNEL,
    TR_KIND_ACTION,
    TR_KIND_CUE,
    TR_KIND_ASSET,
    TR_KIND_LEVEL,
    TR_KIND_TIMER,
    TR_KIND_RESPONSES,
    TR_KIND_ENUM,   // `count` names; the size of an int32_t
    TR_KIND_STRUCT, // `count` fields
    TR_KIND_UNION,  // an int32_t kind at offset 0, and `count` fields: each a variant, of a struct type or of none
    TR_KIND_REF,    // to `target`
    TR_KIND_CLASS,  // `target` or a subclass
    TR_KIND_LIST,   // of `element`
    TR_KIND_ARRAY,  // `count` of `element`
    TR_KIND_OBJECT, // a pointer to a `target`
    TR_KIND_TEXT,   // a borrowed `const char *`
    TR_KIND_OPAQUE, // a `c_type`
} TrKind;

enum {
    TR_TYPE_OWNS = 1,     // a string or a list lies somewhere inside
    TR_TYPE_HAS_REFS = 2, // a reference lies somewhere inside
};

enum {
    TR_FIELD_TRANSIENT = 1,
    TR_FIELD_PRIVATE = 2,
    TR_FIELD_READONLY = 4,
    TR_FIELD_LOCAL = 8,
};

typedef struct TrType TrType;

typedef struct TrField {
    TrName name;
    const TrType *type; // NULL for a union's variant that has no fields
    uint32_t offset;
    uint32_t flags;
} TrField;

struct TrType {
    TrKind kind;
    uint32_t flags;
    uint32_t size;
    uint32_t count;
    TrName name;
    const TrField *fields;
    const TrName *names;
    const TrType *element;
    const TrClass *target;
    const void *defaults; // of a struct or a union
};

// Each is named after its C type, as generated ones are.
extern const TrType tr_type_bool, tr_type_int8_t, tr_type_int16_t, tr_type_int32_t, tr_type_int64_t, tr_type_uint8_t,
    tr_type_uint16_t, tr_type_uint32_t, tr_type_uint64_t, tr_type_float, tr_type_double, tr_type_TrString,
    tr_type_vec2s, tr_type_vec3s, tr_type_vec4s, tr_type_versors, tr_type_TrColor, tr_type_TrTransform, tr_type_TrTag,
    tr_type_TrChannel, tr_type_TrAction, tr_type_TrCue, tr_type_TrAsset, tr_type_TrLevel, tr_type_TrTimer,
    tr_type_TrResponses, tr_type_text, tr_type_opaque;

typedef struct TrEventType {
    const TrType *type; // a struct, named as the event is
    uint32_t index;     // the framework's events first, then the game's
    void (*call_host)(void (*handler)(void), const void *event, void *user);
} TrEventType;

typedef struct TrListener {
    const TrEventType *event;
    const char *method; // "on_ship_sunk"
    void (*call)(struct TrObject *self, const void *event);
} TrListener;

typedef struct TrTimerMethod {
    TrName name;
    const TrType *arguments; // a struct, or NULL if there are none
    void (*fire)(struct TrObject *owner, const void *arguments);
} TrTimerMethod;

typedef struct TrComponentSlot {
    TrName name;
    const TrClass *type;
    uint32_t offset;
} TrComponentSlot;

// The callback that is running, for errors to cite.
typedef struct TrCall {
    const struct TrObject *object;
    const char *method;
    bool failed;
} TrCall;

typedef enum TrRoot {
    TR_ROOT_OBJECT,
    TR_ROOT_ACTOR,
    TR_ROOT_COMPONENT,
    TR_ROOT_CONTROLLER,
    TR_ROOT_GAME_MODE,
    TR_ROOT_GAME_STATE,
    TR_ROOT_PLAYER_STATE,
    TR_ROOT_GAME_INSTANCE,
} TrRoot;

enum {
    TR_CLASS_ABSTRACT = 1,
    TR_CLASS_BUILTIN = 2,
    TR_CLASS_FIXED = 8,
    TR_CLASS_OWNS = 4, // a string or a list lies in a field, own or inherited, or in the options; components aside
};

enum { TR_NEAR_COMPONENTS = 64 };

// Ticks an actor, then its schema components.
typedef void TrTickTree(struct TrActor *actor, float dt, TrCall *call);

struct TrClass {
    TrTickTree *tick_tree; // NULL if none of them ticks
    const struct TrObjectVTable *vtable;
    const TrClass *const *ancestors; // from Object, at 0, down to this class, at `depth`
    uint32_t depth;
    uint32_t index; // among all classes: the framework's first, then the game's
    // Of a component class: tr_component_index_T, where T is the nearest built-in class that it is or extends.
    uint32_t builtin_component;
    uint32_t size;
    uint32_t flags;
    TrRoot root;
    uint32_t field_count, component_count, listener_count, timer_method_count, tag_count;
    uint32_t options_offset;
    const void *defaults;
    const TrField *fields;                     // not inherited ones, nor options
    const TrComponentSlot *components;         // all, in attachment order
    const TrListener *listeners;               // inherited ones too
    const TrTimerMethod *const *timer_methods; // not inherited ones
    const TrTag *tags;                         // inherited ones too
    const TrType *options;                     // a struct of all a mode's options, or NULL
    TrName name;
    // At [tr_component_index_T], the offset in the actor of its first schema component that is a T, or 0 for none. The
    // first classes' offsets lie in the descriptor itself, which saves following a pointer.
    uint32_t near_offsets[TR_NEAR_COMPONENTS];
    uint32_t far_offset_end;
    const uint32_t *far_offsets; // from TR_NEAR_COMPONENTS on
};

// The controls that one seat has in place of an action's own.
typedef struct TrSeatInfo {
    int seat;
    bool own_keyboard, own_gamepad;
    uint32_t key_count, mouse_count, gamepad_count;
    const TrKey *keys;
    const TrMouseButton *mouse;
    const TrGamepadControl *gamepad;
} TrSeatInfo;

typedef struct TrActionInfo {
    TrName name;
    bool analog;
    uint32_t key_count, mouse_count, gamepad_count, touch_count;
    const TrKey *keys;
    const TrMouseButton *mouse;
    const TrGamepadControl *gamepad;
    const TrTouchControl *touch;
    uint32_t seat_count;
    const TrSeatInfo *seats;
    TrAction vector[4]; // left, right, down and up; zeros unless it is a vector
} TrActionInfo;

// All zeros is an ordinary window.
typedef struct TrWindowInfo {
    int width, height; // 0 for the game's size
    int cursor;        // a TrCursorShape
    bool full_screen, no_vsync, fills, fixed_size;
    const char *icon; // among the assets, or NULL
} TrWindowInfo;

// A stick or a button on the screen. One that the game lacks has no radius.
typedef struct TrTouchInfo {
    const char *label;
    vec2s position;
    float radius;
} TrTouchInfo;

typedef enum TrWave { TR_WAVE_SINE, TR_WAVE_SQUARE, TR_WAVE_SAWTOOTH, TR_WAVE_TRIANGLE } TrWave;

typedef struct TrCueInfo {
    TrName name;
    const char *file; // NULL if it is synthesised
    TrWave wave;
    float frequency;
    float sweep; // the frequency at its end, or 0 for a steady one
    float duration;
    float gain;
    float range; // or 0 for none
    TrBus bus;
} TrCueInfo;

typedef enum TrAssetKind { TR_ASSET_TEXTURE, TR_ASSET_MODEL, TR_ASSET_FONT } TrAssetKind;

typedef struct TrAssetInfo {
    TrName name;
    TrAssetKind kind;
    const char *path;
    uint32_t fallback_count; // of a font
    const TrAsset *fallbacks;
} TrAssetInfo;

// Inside a level's values, a reference names a row of the level and a schema component (0 for the actor itself).
#define TR_LEVEL_REF_(row, component_order) ((uint64_t)(component_order) << 32 | ((uint64_t)(row) + 1))

typedef struct TrLevelValue {
    const TrType *type;
    const void *value;
    uint32_t offset; // in the actor, the mode or the camera
} TrLevelValue;

typedef struct TrLevelActor {
    const TrClass *type;
    uint32_t first_value, value_count; // in the level's `values`
    uint32_t first_tag, tag_count;     // in the level's `tags`
    uint32_t parent;                   // its row, counting from 1; 0 for none
    uint32_t name;                     // in the level's `names`, counting from 1; 0 for none
} TrLevelActor;

// Some of a level's `values`.
typedef struct TrLevelSpan {
    uint32_t first, count;
} TrLevelSpan;

typedef struct TrLevelInfo {
    TrName name;
    const TrClass *mode;
    void (*load)(TrEngine *engine);
    uint32_t actor_count, asset_count;
    const TrLevelActor *actors;
    const TrLevelValue *values;
    TrLevelSpan mode_values, camera_values;
    const void *options; // the defaults of its mode's options, or NULL for the class's
    const TrTag *tags;
    const TrAsset *assets;
    const char *const *names; // of its actors
} TrLevelInfo;

// What one run of the generator declared, each in index order.
typedef struct TrModule {
    uint32_t class_count, event_count;
    const TrClass *const *classes;
    const TrEventType *const *events;
} TrModule;

extern const TrModule tr_framework_;

struct TrGame {
    const char *name;
    const char *title;
    vec2s size;
    TrColor background;
    TrWindowInfo window;
    bool forgets_settings;
    const TrClass *instance;
    bool debug;   // it was compiled without NDEBUG
    bool overlay; // its packages keep the key of the overlay
    double step;  // in seconds; 0 if the schema sets none
    TrLevel start_level;
    TrModule module;
    uint32_t tag_count, channel_count, action_count, cue_count, bus_count, asset_count, level_count;
    const TrName *tags;
    const TrName *channels;
    const TrName *buses;
    const struct TrMenuTheme *menu_theme; // NULL for the defaults
    const TrActionInfo *actions;
    const TrCueInfo *cues;
    const TrAssetInfo *assets;
    const TrLevelInfo *levels;
    const TrTouchInfo *touch; // for each TrTouchControl, with a stick at its first; NULL if no action has any
    // NULL unless a class has an agent, so that other games link no navigation.
    void (*steer)(void *agent, float dt);
};

// Called by generated code. Both copy what they are given.
TrTimer tr_timer_start_(struct TrObject *owner, const TrTimerMethod *method, double seconds, bool repeats,
                        const void *arguments);
void tr_world_open_with_(TrWorld *world, TrLevel level, const void *options);

// For the options of `mode`, which the level's own mode may extend. The first gives their defaults in that level.
const void *tr_level_options_(const TrWorld *world, TrLevel level, const TrClass *mode);
void tr_world_open_as_(TrWorld *world, TrLevel level, const TrClass *mode, const void *options);

#endif
