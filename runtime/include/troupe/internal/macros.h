// The machinery behind the public macros. Not for games: it may change in any release.
#ifndef TR_INTERNAL_MACROS_H
#define TR_INTERNAL_MACROS_H

// Stands in for an object argument where only its type matters, so that NULL passes as a T.
#define TR_TYPED_(T, object) _Generic((object), void * : (T *)0, default : (object))

struct TrClass;

// Each gives the object back if it is NULL or a `type`. Otherwise it reports an error; the first then gives NULL, and
// the second a dead object of that class.
void *tr_object_vet_(const void *object, const struct TrClass *type);
void *tr_object_vet_or_replace_(const void *object, const struct TrClass *type);

// The compiler knows nothing of a void *, so its class is checked when it is passed. A debug build checks every object,
// since C turns a void * into any pointer without a cast.
#ifdef NDEBUG
#define TR_VETTED_(type, object) _Generic((object), void * : tr_object_vet_(object, type), default : (object))
#else
#define TR_VETTED_(type, object) tr_object_vet_(object, type)
#endif

// Upcasts. A wrong class fails with "has no member named tr_is_T"; TR_UP_ also refuses a const object.
#define TR_UP_(T, object) _Generic(&TR_TYPED_(T, object)->tr_is_##T, char * : (T *)TR_VETTED_(&tr_class_##T, object))
#define TR_UP_CONST_(T, object) \
    _Generic(&TR_TYPED_(T, object)->tr_is_##T, default : (const T *)TR_VETTED_(&tr_class_##T, object))

// Wraps a whole call whose options are a compound literal: the defaults, then the caller's designators, which
// override them. Only a statement expression can scope the pragma, and literals inside it live no longer than it.
// clang-format off
#if defined(__clang__)
#define TR_ALLOW_OVERRIDE_ _Pragma("clang diagnostic ignored \"-Winitializer-overrides\"")
#else
#define TR_ALLOW_OVERRIDE_ _Pragma("GCC diagnostic ignored \"-Woverride-init\"")
#endif

#if defined(__GNUC__)
#define TR_NAMED_CALL_(...)                                                                                            \
    __extension__({                                                                                                    \
        _Pragma("GCC diagnostic push") TR_ALLOW_OVERRIDE_                                                              \
        __VA_ARGS__;                                                                                                   \
        _Pragma("GCC diagnostic pop")                                                                                  \
    })
#define TR_NAMED_STEPS_(...) TR_NAMED_CALL_(__VA_ARGS__)
#define TR_RARELY_(condition) __builtin_expect(!!(condition), 0)
#define TR_PRINTF_(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define TR_NAMED_CALL_(...) (__VA_ARGS__)
#define TR_NAMED_STEPS_(...) do { __VA_ARGS__; } while (0)
#define TR_RARELY_(condition) (condition)
#define TR_PRINTF_(format_at, first_at)
#endif
// clang-format on

#endif
