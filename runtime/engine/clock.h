// What the engine needs to know about a clock.
#ifndef TR_ENGINE_CLOCK_H
#define TR_ENGINE_CLOCK_H

#include <troupe/clock.h>

// Why a clock cannot be used, or NULL if its parameters are sound.
const char *tr_clock_fault(const TrClock *clock);

// Whether it looks at the host's time.
bool tr_clock_is_real_time(const TrClock *clock);

// Whether it is a paced clock that owes a frame at this time.
bool tr_clock_is_behind(const TrClock *clock, double now);

bool tr_clock_is_paced(const TrClock *clock);

// How much has passed, from 0 to 1, of the slot whose frame a paced clock last gave. 1 for any other clock.
double tr_clock_fraction(const TrClock *clock, double now);

#endif
