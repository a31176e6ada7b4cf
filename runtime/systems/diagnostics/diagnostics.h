// The values that a game shows in the overlay.
#ifndef TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H
#define TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H

#include "world/system.h"

#include <troupe/diagnostics.h>

extern const TrSystem tr_diagnostics_system;

#endif
