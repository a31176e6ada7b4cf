// Turns a world's screen components into marks on a canvas.
#ifndef TR_SYSTEMS_SCREEN_SCREEN_H
#define TR_SYSTEMS_SCREEN_SCREEN_H

#include "systems/screen/canvas.h"

// Room for sorting, kept from picture to picture. All zeros is empty.
typedef struct TrScreenOrder {
    TR_ARRAY(TrScreenComponent *) components;
    TR_ARRAY(uint64_t) keys;
} TrScreenOrder;

void tr_screen_order_free(TrScreenOrder *order);

// In spawn order, every actor that shows a screen component. Others do no harm.
typedef TR_ARRAY(const TrActor *) TrScreenActors;

// By layer, then spawn order, then attachment order. It runs each canvas component's `draw`.
void tr_screen_record(TrCanvas *canvas, TrScreenOrder *order, const TrScreenActors *actors);

// From a component's own space to logical units.
TrAffine tr_screen_placement(const TrScreenComponent *component);

#endif
