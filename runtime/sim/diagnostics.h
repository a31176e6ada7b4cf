// The diagnostics' part in the life of an engine.
#ifndef TR_SIM_DIAGNOSTICS_H
#define TR_SIM_DIAGNOSTICS_H

#include <troupe/diagnostics.h>

typedef struct TrDiagnostics TrDiagnostics;

TrDiagnostics *tr_diagnostics_create(TrEngine *engine);
void tr_diagnostics_destroy(TrDiagnostics *diagnostics);

// Forgets the values of a level that is closing.
void tr_diagnostics_drop_world(TrEngine *engine);

#endif
