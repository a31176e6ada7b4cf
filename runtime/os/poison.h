// Marks the pool's unused memory for AddressSanitizer.
#ifndef TR_OS_POISON_H
#define TR_OS_POISON_H

#include <stdbool.h>
#include <stddef.h>

// Found at link time, so that a game built with AddressSanitizer is checked even if the runtime was built without.
#if defined(__GNUC__) && defined(__ELF__)
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *address, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *address, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#define TR_SANITIZED (__asan_poison_memory_region != NULL)
#define TR_POISON(address, size) (TR_SANITIZED ? __asan_poison_memory_region(address, size) : (void)0)
#define TR_UNPOISON(address, size) (TR_SANITIZED ? __asan_unpoison_memory_region(address, size) : (void)0)
#else
#define TR_SANITIZED false
#define TR_POISON(address, size) ((void)0)
#define TR_UNPOISON(address, size) ((void)0)
#endif

#endif
