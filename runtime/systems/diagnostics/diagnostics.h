// The diagnostics' part in the life of an engine.
#ifndef TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H
#define TR_SYSTEMS_DIAGNOSTICS_DIAGNOSTICS_H

#include "object/tape.h"

#include <troupe/diagnostics.h>

typedef struct TrDiagnostics TrDiagnostics;

TrDiagnostics *tr_diagnostics_create(TrEngine *engine);
void tr_diagnostics_destroy(TrDiagnostics *diagnostics);

// Forgets the values of a level that is closing.
void tr_diagnostics_drop_world(TrEngine *engine);

// After a load: the world's values whose owner had this object's serial number and class are now this object's.
void tr_diagnostics_adopt(TrEngine *engine, const TrObject *object);

// The world's values go back with it, since what added them will not run again. The instance's stay.
void tr_diagnostics_tape(TrEngine *engine, TrTape *tape);

#endif
