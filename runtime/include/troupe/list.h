// Lists stored in fields. Read and write `.items[i]` below `.count`; change the length with these calls.
// A list owns its items: it copies the strings and lists inside a value that it is given, and frees them.
#ifndef TR_LIST_H
#define TR_LIST_H

#include <troupe/internal/reflect.h>

/// Adds a copy of a value at the end. A `list<string>` takes a `const char *` too.
#define tr_list_push(list, ...) tr_list_insert_(TR_LIST_(list), SIZE_MAX, TR_LIST_ITEM_(list, __VA_ARGS__))

/// Adds a copy of a value before `index`, or at the end if `index` is past it.
#define tr_list_insert(list, index, ...) tr_list_insert_(TR_LIST_(list), index, TR_LIST_ITEM_(list, __VA_ARGS__))

/// Removes one item and keeps the order of the rest. False if there is no such item.
#define tr_list_remove(list, index) tr_list_remove_(TR_LIST_(list), index)

/// Removes the last item. False if the list is empty.
#define tr_list_pop(list) tr_list_pop_(TR_LIST_(list))

/// Removes items from the end, or adds zeroed ones, until there are `count`.
#define tr_list_resize(list, count) tr_list_resize_(TR_LIST_(list), count)

/// Removes every item and keeps the memory for reuse.
#define tr_list_clear(list) tr_list_resize_(TR_LIST_(list), 0)

// clang-format off
/// Makes `*list` a copy of `*source`.
#define tr_list_copy(list, source) \
    tr_list_copy_(TR_LIST_(list), _Generic((source)->items, __typeof__(*(list)->items) *: (source)))
// clang-format on

/// Frees a list that no object owns, and leaves it empty.
#define tr_list_free(list) tr_list_free_(TR_LIST_(list))

// clang-format off
/// Makes one schema struct or union a copy of another. Use it instead of `=` when they hold strings or lists.
#define tr_copy(T, target, source) \
    tr_value_assign_(&tr_type_##T, _Generic((target), T *: (target)), _Generic(*(source), T: (source)))
// clang-format on

// Each generated header redefines this with the lists whose items own memory.
#define TR_OWNING_LISTS_
// clang-format off
#define TR_LIST_(list) (list), sizeof *(list)->items, _Generic((list), TR_OWNING_LISTS_ default: (const TrType *)0)
#define TR_LIST_ITEM_(list, ...) \
    ((__typeof__(*(list)->items = TR_TEXT_TO_STRING_((__VA_ARGS__)))[1]){TR_TEXT_TO_STRING_((__VA_ARGS__))})
#define TR_TEXT_TO_STRING_(x) _Generic(x, char *: TR_VIEW_(x), const char *: TR_VIEW_(x), default: x)
#define TR_VIEW_(x) tr_string_view(_Generic(x, char *: x, const char *: x, default: ""))
// clang-format on

void tr_list_insert_(void *list, size_t item_size, const TrType *owning, size_t index, void *item);
bool tr_list_remove_(void *list, size_t item_size, const TrType *owning, size_t index);
bool tr_list_pop_(void *list, size_t item_size, const TrType *owning);
void tr_list_resize_(void *list, size_t item_size, const TrType *owning, size_t count);
void tr_list_copy_(void *list, size_t item_size, const TrType *owning, const void *source);
void tr_list_free_(void *list, size_t item_size, const TrType *owning);
void tr_value_assign_(const TrType *type, void *target, const void *source);

#endif
