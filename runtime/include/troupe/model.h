// Playing a model's clips, setting its morphs, and reading, driving and riding its nodes.
// An unknown clip, morph or node is an error that lists the model's. A model that is not loaded takes any name and
// shows nothing.
#ifndef TR_MODEL_H
#define TR_MODEL_H

#include <troupe/actor.h>

/// The named options of tr_model_play.
typedef struct TrClipOptions {
    bool once;    ///< Holds the last pose, sets `finished` and emits ClipFinished, instead of looping.
    float speed;  ///< 1 by default. Below 0 the clip plays backwards from its end.
    float fade;   ///< Seconds over which the present pose gives way to the clip.
    bool restart; ///< Starts the clip afresh even if it is the one playing.
} TrClipOptions;

/// `tr_model_play(model, clip, options...)`: starts a clip; "" is the rest pose. If it is the component's clip already,
/// only `speed` and `once` are taken, so a tick can ask for the same clip every frame.
#define tr_model_play(model, ...) TR_MODEL_PLAY_(model, __VA_ARGS__, )

/// `bool tr_model_finished(model)`: whether a clip that plays once is at its end. Unlike the field `finished`, which is
/// updated at the end of the frame, it allows at once for a write to `speed`, `clip_time`, `looping` or `clip`.
#define tr_model_finished(model) tr_model_finished_(TR_UP_CONST_(TrModelComponent, model))

/// `float tr_model_clip_duration(model, clip)`: in seconds.
#define tr_model_clip_duration(model, clip) tr_model_clip_duration_(TR_UP_CONST_(TrModelComponent, model), clip)

/// `bool tr_model_has_clip(model, clip)`
#define tr_model_has_clip(model, clip) tr_model_has_clip_(TR_UP_CONST_(TrModelComponent, model), clip)

/// `bool tr_model_has_morph(model, morph)`
#define tr_model_has_morph(model, morph) tr_model_has_morph_(TR_UP_CONST_(TrModelComponent, model), morph)

/// `tr_model_set_morph(model, morph, weight)`: holds every morph target of that name at this weight, whatever the clips
/// say. "node/morph" names one node's alone.
#define tr_model_set_morph(model, morph, weight) tr_model_set_morph_(TR_UP_(TrModelComponent, model), morph, weight)

/// `tr_model_release_morph(model, morph)`: gives a morph that was set back to the clips.
#define tr_model_release_morph(model, morph) tr_model_release_morph_(TR_UP_(TrModelComponent, model), morph)

/// `float tr_model_morph_weight(model, morph)`: its weight now, whether that is from rest, clips or code.
#define tr_model_morph_weight(model, morph) tr_model_morph_weight_(TR_UP_CONST_(TrModelComponent, model), morph)

/// `bool tr_model_has_node(model, node)`
#define tr_model_has_node(model, node) tr_model_has_node_(TR_UP_CONST_(TrModelComponent, model), node)

/// `TrTransform tr_model_node_world_transform(model, node)`: where a node is now, in world space.
#define tr_model_node_world_transform(model, node) \
    tr_model_node_world_transform_(TR_UP_CONST_(TrModelComponent, model), node)

/// `tr_model_drive_node(model, node, transform)`: gives a node this pose in its parent's space, whatever the clips say.
/// A rotation or a scale that is left out, and so is all zeros, is the identity.
#define tr_model_drive_node(model, node, ...) \
    tr_model_drive_node_(TR_UP_(TrModelComponent, model), node, (__VA_ARGS__), true)

/// `tr_model_turn_node(model, node, rotation)`: keeps a node turned from its animated pose, about its own axes.
#define tr_model_turn_node(model, node, ...)                    \
    tr_model_drive_node_(TR_UP_(TrModelComponent, model), node, \
                         (TrTransform){.rotation = (__VA_ARGS__), .scale = {{1, 1, 1}}}, false)

/// `tr_model_release_node(model, node)`: gives a driven or turned node back to the clips.
#define tr_model_release_node(model, node) tr_model_release_node_(TR_UP_(TrModelComponent, model), node)

/// `tr_model_mount(model, node, rider)`: from now on, writes the component's `offset` so that it follows the node. The
/// offset that it has at this call is kept as its grip: its place in the node's space. It may be another actor's.
/// It leaves any model that it was riding, and keeps the grip that it had there.
#define tr_model_mount(model, node, rider) \
    tr_model_mount_(TR_UP_(TrModelComponent, model), node, TR_UP_(TrComponent, rider))

/// `tr_model_unmount(model, rider)`: stops that, and gives the component its grip back as its offset.
#define tr_model_unmount(model, rider) tr_model_unmount_(TR_UP_(TrModelComponent, model), TR_UP_(TrComponent, rider))

#define TR_MODEL_PLAY_(model, clip, ...) \
    TR_NAMED_CALL_(                      \
        tr_model_play_(TR_UP_(TrModelComponent, model), clip, &(const TrClipOptions){.speed = 1, __VA_ARGS__}))

void tr_model_play_(TrModelComponent *self, const char *clip, const TrClipOptions *options);
bool tr_model_finished_(const TrModelComponent *self);
float tr_model_clip_duration_(const TrModelComponent *self, const char *clip);
bool tr_model_has_clip_(const TrModelComponent *self, const char *clip);
bool tr_model_has_morph_(const TrModelComponent *self, const char *morph);
void tr_model_set_morph_(TrModelComponent *self, const char *morph, float weight);
void tr_model_release_morph_(TrModelComponent *self, const char *morph);
float tr_model_morph_weight_(const TrModelComponent *self, const char *morph);
bool tr_model_has_node_(const TrModelComponent *self, const char *node);
TrTransform tr_model_node_world_transform_(const TrModelComponent *self, const char *node);
void tr_model_drive_node_(TrModelComponent *self, const char *node, TrTransform pose, bool replaces);
void tr_model_release_node_(TrModelComponent *self, const char *node);
void tr_model_mount_(TrModelComponent *self, const char *node, TrComponent *rider);
void tr_model_unmount_(TrModelComponent *self, TrComponent *rider);

#endif
