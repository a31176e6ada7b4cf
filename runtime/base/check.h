// Invariants of the runtime's own. A game's misuse is not one: that is an error, in every build.
#ifndef TR_BASE_CHECK_H
#define TR_BASE_CHECK_H

// CMake's TROUPE_CHECKS sets it. The code is compiled either way, so that it cannot go stale.
#ifndef TR_CHECKING
#define TR_CHECKING 0
#endif

// Prints the condition and its place, and ends the process, if it is false.
#define TR_CHECK(condition) (!TR_CHECKING || (condition) ? (void)0 : tr_check_failed(#condition, __FILE__, __LINE__))

_Noreturn void tr_check_failed(const char *condition, const char *file, int line);

#endif
