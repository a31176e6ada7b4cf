// Classes, casts, references and failure: what every kind of object shares.
// An object argument takes a pointer to any subclass, or NULL, with no cast. With NULL a call does nothing.
// A void * may be passed too; if its object is of the wrong class, that is an error, and the call gets NULL.
#ifndef TR_OBJECT_H
#define TR_OBJECT_H

#include <troupe/framework.gen.h>

/// The descriptor of a class, as a `class<T>` field holds it.
#define tr_class(T) (&tr_class_##T)

/// The class that an object really is. NULL for NULL.
#define tr_class_of(object) tr_class_of_(TR_UP_CONST_(TrObject, object))

/// The name that the schema gives a class. "" for NULL.
const char *tr_class_name(const TrClass *type);

/// Whether `type` is `base` or a subclass of it.
static inline bool tr_class_is(const TrClass *type, const TrClass *base) {
    return type && base && type->depth >= base->depth && type->ancestors[base->depth] == base;
}

// clang-format off
/// The object as one of its base classes. Anything else does not compile. A void * to an object that is no T is an
/// error, and gives a dead T.
#define tr_as(T, object)                                                                         \
    _Generic((object), void *: (T *)tr_object_vet_or_replace_(object, &tr_class_##T), default:   \
        _Generic(&TR_TYPED_(T, object)->tr_is_##T, char *: (T *)(object), const char *: (const T *)(object)))

/// The object as a T, or NULL if it is none. One that could never be, such as a component as an actor, does not
/// compile.
#define tr_cast(T, object)                                                                        \
    ((T *)_Generic(TR_TYPED_(T, object)->tr_root, tr_root_##T *: tr_cast_, TrObject *: tr_cast_)( \
        (const TrObject *)(object), &tr_class_##T))
// clang-format on

/// A reference that is safe to keep for ever. NULL and dead objects give the reference that is all zeros.
#define tr_ref(T, object) ((T##Ref){tr_ref_handle_((const TrObject *)TR_UP_CONST_(T, object))})

/// The object behind a reference, or NULL once it is destroyed, detached or removed, its level has closed, or a
/// rewind, a restore or a load has undone it.
#define tr_get(T, world, ref)                                                          \
    ((T *)tr_cast_(tr_ref_resolve_(world, _Generic((ref).tr_target->tr_is_##T, default \
                                                   : (ref).tr_handle)),                \
                   &tr_class_##T))

/// Whether two references were made from the same object, living or not.
#define tr_ref_equal(a, b) tr_ref_equal_((a).tr_handle, (b).tr_handle)

// clang-format off
/// Reports a failure with a message in printf's format; the caller then returns. The frame starts no further tick
/// or timer, and the host gets the first error. `subject` is the object at fault, or else a world or an engine.
#define tr_fail(subject, ...)                                                                              \
    _Generic((subject), TrWorld *: tr_world_fail_, TrEngine *: tr_engine_fail_, default: tr_object_fail_)( \
        _Generic(TR_FAULTY_OBJECT_(subject)->tr_is_TrObject, default: (subject)), __VA_ARGS__)

#define TR_FAULTY_OBJECT_(subject)                                                                         \
    _Generic((subject), TrWorld *: (TrObject *)0, TrEngine *: (TrObject *)0, void *: (TrObject *)0, default: (subject))
// clang-format on

void tr_object_fail_(const void *object, const char *format, ...) TR_PRINTF_(2, 3);
void tr_world_fail_(TrWorld *world, const char *format, ...) TR_PRINTF_(2, 3);
void tr_engine_fail_(TrEngine *engine, const char *format, ...) TR_PRINTF_(2, 3);
uint64_t tr_ref_handle_(const TrObject *object);
TrObject *tr_ref_resolve_(const TrWorld *world, uint64_t handle);
bool tr_ref_equal_(uint64_t a, uint64_t b);

static inline const TrClass *tr_class_of_(const TrObject *object) {
    return object ? object->tr_class : NULL;
}

static inline void *tr_cast_(const TrObject *object, const TrClass *type) {
    return object && tr_class_is(object->tr_class, type) ? (void *)object : NULL;
}

#endif
