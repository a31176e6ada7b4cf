// Actors: their birth and destruction, their tags and their components.
#ifndef TR_ACTOR_H
#define TR_ACTOR_H

#include <troupe/lookup.h>

/// Some tags, as tr_tags gives them.
typedef struct TrTags {
    const TrTag *items;
    size_t count;
} TrTags;

/// One or more tags, for a spawn's `.tags`: `tr_tags(TAG_ENEMY, TAG_BOSS)`.
#define tr_tags(...) ((TrTags){(const TrTag[]){__VA_ARGS__}, sizeof((const TrTag[]){__VA_ARGS__}) / sizeof(TrTag)})

/// The named options of a spawn.
typedef struct TrSpawnOptions {
    TrTransform transform;                         ///< A part that is left out keeps the class's default.
    TrTags tags;                                   ///< Added to the class's.
    void (*configure)(TrActor *actor, void *user); ///< Runs before the actor joins the world.
    void *user;
} TrSpawnOptions;

/// `T *tr_world_spawn(world, T, options...)`: builds an actor, adds it to the world and begins its play.
/// It first ticks in the next frame. A spawn that is refused gives a dead actor; only a NULL world gives NULL.
#define tr_world_spawn(...) TR_WORLD_SPAWN_(__VA_ARGS__, )

/// `TrActor *tr_world_spawn_class(world, type, options...)`: the same, for a `class<T>` value.
#define tr_world_spawn_class(...) TR_WORLD_SPAWN_CLASS_(__VA_ARGS__, )

/// Builds an actor for the caller to configure and pass to tr_actor_spawn. If it is not spawned, it is released at
/// the end of the frame.
#define tr_world_create(world, T) ((T *)tr_world_create_class(world, TR_CLASS_IN_(TrActor, T)))

/// The same, for a `class<T>` value.
TrActor *tr_world_create_class(TrWorld *world, const TrClass *type);

/// Adds an actor from tr_world_create to the world, and begins its play.
#define tr_actor_spawn(actor) tr_actor_spawn_(TR_UP_(TrActor, actor))

/// Takes the actor out of play at once, and out of the world at the end of the frame.
/// Its pointer is good until then; keep a reference to look at it later.
#define tr_actor_destroy(actor) tr_actor_destroy_(TR_UP_(TrActor, actor))

/// Call it in the frame in which you change an actor of a `fixed` class after all. It refreshes its colliders too.
#define tr_actor_refresh(actor) tr_actor_refresh_(TR_UP_(TrActor, actor))

/// Puts the actor somewhere else, with its children. Their arms skip their lag, their emitters leave no trail, and
/// nothing is drawn on the way.
#define tr_actor_teleport(actor, ...) tr_actor_teleport_(TR_UP_(TrActor, actor), __VA_ARGS__)

/// A tag shows in lookups at once. Adding one that the actor has, or removing one that it lacks, does nothing.
#define tr_actor_add_tag(actor, tag) tr_actor_set_tag_(TR_UP_(TrActor, actor), tag, true)
#define tr_actor_remove_tag(actor, tag) tr_actor_set_tag_(TR_UP_(TrActor, actor), tag, false)
#define tr_actor_has_tag(actor, tag) tr_actor_has_tag_(TR_UP_CONST_(TrActor, actor), tag)

/// The first attached component that is a T, or NULL.
#define tr_actor_component(actor, T) \
    ((T *)tr_actor_component_(TR_UP_CONST_(TrActor, actor), TR_CLASS_IN_(TrComponent, T), tr_component_index_##T))

/// A lookup of every attached component that is a T, in attachment order.
#define tr_actor_components_of(actor, T) \
    ((TrComponentLookup){{TR_UP_CONST_(TrActor, actor), TR_CLASS_IN_(TrComponent, T), 0, TR_QUERY_COMPONENTS}})

/// Builds a component for the caller to configure and pass to tr_actor_attach. If it is not attached, it is released
/// at the end of the frame.
#define tr_component_create(actor, T) ((T *)tr_component_create_(TR_UP_(TrActor, actor), TR_CLASS_IN_(TrComponent, T)))

/// The same, for a `class<T>` value.
#define tr_component_create_class(actor, type) tr_component_create_(TR_UP_(TrActor, actor), type)

/// Gives a component to an actor for life. If the actor has begun play, the component begins before this returns.
/// It first ticks in the next frame.
#define tr_actor_attach(actor, component) tr_actor_attach_(TR_UP_(TrActor, actor), TR_UP_(TrComponent, component))

/// Ends a component's play and removes it. Does nothing if the actor does not hold it.
#define tr_actor_detach(actor, component) tr_actor_detach_(TR_UP_(TrActor, actor), TR_UP_(TrComponent, component))

/// The actor's transform composed with the component's offset.
#define tr_component_world_transform(component) tr_component_world_transform_(TR_UP_CONST_(TrComponent, component))

/// The matrix of that transform.
#define tr_component_world_matrix(component) tr_transform_matrix(tr_component_world_transform(component))

// Marks a number of a spawn's transform that the caller left out. 0 cannot, since a caller may mean it; this is a float
// that no game would write.
#define TR_UNSET_ (-0x1.badbacp+127f)
#define TR_SPAWN_DEFAULTS_                                                                                   \
    .transform.position.x = TR_UNSET_, .transform.position.y = TR_UNSET_, .transform.position.z = TR_UNSET_, \
    .transform.rotation.x = TR_UNSET_, .transform.rotation.y = TR_UNSET_, .transform.rotation.z = TR_UNSET_, \
    .transform.rotation.w = TR_UNSET_, .transform.scale.x = TR_UNSET_, .transform.scale.y = TR_UNSET_,       \
    .transform.scale.z = TR_UNSET_
#define TR_CLASS_IN_(Base, T) _Generic(((T *)0)->tr_is_##Base, default : &tr_class_##T)
#define TR_WORLD_SPAWN_(world, T, ...)                                   \
    TR_NAMED_CALL_((T *)tr_world_spawn_(world, TR_CLASS_IN_(TrActor, T), \
                                        &(const TrSpawnOptions){TR_SPAWN_DEFAULTS_, __VA_ARGS__}))
#define TR_WORLD_SPAWN_CLASS_(world, type, ...) \
    TR_NAMED_CALL_(tr_world_spawn_(world, type, &(const TrSpawnOptions){TR_SPAWN_DEFAULTS_, __VA_ARGS__}))

// Set on an actor once its class's table of offsets no longer lists all its components.
enum { TR_FLAG_RECOMPOSED_ = 1 };

TrActor *tr_world_spawn_(TrWorld *world, const TrClass *type, const TrSpawnOptions *options);
void tr_actor_spawn_(TrActor *actor);
void tr_actor_destroy_(TrActor *actor);
void tr_actor_refresh_(TrActor *actor);
void tr_actor_teleport_(TrActor *actor, vec3s position);
void tr_actor_set_tag_(TrActor *actor, TrTag tag, bool present);
bool tr_actor_has_tag_(const TrActor *actor, TrTag tag);
TrComponent *tr_component_create_(TrActor *actor, const TrClass *type);
void tr_actor_attach_(TrActor *actor, TrComponent *component);
void tr_actor_detach_(TrActor *actor, TrComponent *component);
void *tr_actor_search_components_(const TrActor *actor, const TrClass *type);
TrTransform tr_component_world_transform_(const TrComponent *component);

static inline void *tr_actor_component_(const TrActor *actor, const TrClass *type, uint32_t index) {
    if (!actor) {
        return NULL;
    }
    if (TR_RARELY_(actor->tr_flags & TR_FLAG_RECOMPOSED_)) {
        return tr_actor_search_components_(actor, type);
    }
    const TrClass *own = actor->tr_class;
    uint32_t offset = index < TR_NEAR_COMPONENTS    ? own->near_offsets[index]
                      : index < own->far_offset_end ? own->far_offsets[index - TR_NEAR_COMPONENTS]
                                                    : 0;
    return TR_RARELY_(!offset) ? NULL : (char *)actor + offset;
}

static inline bool tr_component_enter_tick_(const TrActor *actor, const TrComponent *component, TrCall *call) {
    call->object = (const TrObject *)component;
    return component->enabled && !call->failed && (!TR_RARELY_(actor->tr_irregular) || component->alive);
}

#endif
