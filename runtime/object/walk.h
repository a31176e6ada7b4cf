// The one walk over reflected data. It knows how values and objects are laid out, and visits them in declaration
// order; a visitor says what becomes of them.
#ifndef TR_OBJECT_WALK_H
#define TR_OBJECT_WALK_H

#include <troupe/object.h>

// Beside the TR_FIELD_ flags: a built-in field that is hidden, because the game's class declares the same name.
enum { TR_FIELD_SHADOWED = 1 << 16 };

// Where a member is NULL, the value is an item of a list or an array.
typedef struct TrVisitor {
    void *user;
    uint32_t skipped; // fields with any of these flags are left out, as transient ones always are

    // A value of any kind but struct, union, list and array.
    void (*leaf)(void *user, const TrField *member, const TrType *type, const void *value);

    // A struct's fields; or a union's `kind`, as a leaf of an enum type, and then the fields of that variant.
    void (*begin_record)(void *user, const TrField *member);
    void (*end_record)(void *user);

    void (*begin_items)(void *user, const TrField *member, const TrType *element, size_t count);
    void (*end_items)(void *user);

    // A union holds all its variants at once. With this, its `kind` is a leaf of the union's own type, and then comes
    // a record for the variant in use and for each other that this accepts.
    bool (*keeps_variant)(void *user, const TrType *variant, const void *value);

    // How many of an array's items to visit, if not all.
    size_t (*array_length)(void *user, const TrType *array, const void *value);
} TrVisitor;

// The field of `record`, unless it is left out.
void tr_walk_field(const TrVisitor *visitor, const TrField *field, const void *record);
void tr_walk_struct_fields(const TrVisitor *visitor, const TrType *type, const void *value);

void tr_walk_value(const TrVisitor *visitor, const TrField *member, const TrType *type, const void *value);

// An object's fields, a base class's first, and then a mode's `options`. Components are objects of their own.
void tr_walk_fields(const TrVisitor *visitor, const TrObject *object);

// Whether a game gave this class, or one above it, a field or a component of this name.
bool tr_walk_game_declares(const TrClass *type, const char *name);

// The number in a leaf of an integer, enum or named kind, whatever its size.
int64_t tr_walk_signed(const TrType *type, const void *value);
uint64_t tr_walk_unsigned(const TrType *type, const void *value);

// Gives such a leaf as many of these low bits as it holds.
void tr_walk_set_whole(const TrType *type, void *value, uint64_t bits);

// The pointer in a leaf of a text, object or class kind.
const void *tr_walk_pointer(const void *value);

#endif
