// The life that every kind of object shares: built, begun, ended, released.
#ifndef TR_WORLD_OBJECT_H
#define TR_WORLD_OBJECT_H

#include "world/call.h"

#include <troupe/actor.h>

typedef enum TrStage { TR_STAGE_NEW, TR_STAGE_BEGUN, TR_STAGE_ENDED } TrStage;

TrEngine *tr_object_engine(const TrObject *object);

// False, with an error, unless `type` is a class of this game, at or below `base`, that is not abstract.
bool tr_class_is_buildable(TrEngine *engine, const TrClass *type, const TrClass *base, const char *purpose);

// An object with its defaults and its engine, for which no game code has run. A component still lacks its actor.
TrObject *tr_object_new(TrEngine *engine, const TrClass *type);

// Runs `construct`, then sets `world`.
void tr_object_construct(TrEngine *engine, TrObject *object, TrWorld *world);

// What a refused spawn gives: it never begins, and is released when the frame ends. It is a `type` if that is
// a `base`, and otherwise a plain `base`.
TrObject *tr_object_stillborn(TrEngine *engine, const TrClass *type, const TrClass *base);

// False, with an error, if a field of the struct points to an object of the wrong class.
bool tr_objects_vet(const TrType *type, const void *value);

// Frees what has left the world, and what never joined it.
void tr_objects_release(TrEngine *engine);

static inline void tr_object_begin(TrEngine *engine, TrObject *object) {
    if (object->tr_stage == TR_STAGE_NEW && object->alive) {
        object->tr_stage = TR_STAGE_BEGUN;
        if (object->tr_class->listener_count && object->tr_class->root != TR_ROOT_GAME_MODE) {
            tr_events_listen(engine, object);
        }
        TR_CALL(engine, TrObjectVTable, object, begin_play, object);
    }
}

static inline void tr_object_end(TrEngine *engine, TrObject *object, TrEndPlayReason reason) {
    bool begun = object->tr_stage == TR_STAGE_BEGUN;
    object->alive = false;
    object->tr_stage = TR_STAGE_ENDED;
    if (begun) {
        TR_CALL(engine, TrObjectVTable, object, end_play, object, reason);
    }
}

static inline void tr_object_depart(TrEngine *engine, TrObject *object) {
    TR_PUSH(engine->departed, object);
}

#endif
