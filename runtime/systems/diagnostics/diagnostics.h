// The values that a game shows in the overlay.
#ifndef TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H
#define TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H

#include "world/system.h"

#include <troupe/diagnostics.h>

extern const TrSystem tr_diagnostics_system;

// What a value was added with. The name is NULL past the last, and the source is NULL if its owner has gone.
typedef struct TrAddedDiagnostic {
    const char *name;
    TrDiagnosticSource source;
    const TrObject *owner;
} TrAddedDiagnostic;

TrAddedDiagnostic tr_diagnostics_added(const TrEngine *engine, bool of_world, size_t n);

#endif
