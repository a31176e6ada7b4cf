// An empty level of 200 by 100 logical units, on black.
#ifndef STAGE_H
#define STAGE_H

#include "stage.gen.h"

#include <math.h>

#include "support/test.h"

enum { BLACK = 0, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };

typedef struct Stage {
    TrEngine *engine;
    TrWorld *world;
    void (*paint)(TrCanvas *canvas); // what every Brush draws
} Stage;

extern Stage stage;

int stage_open(void **state);
int stage_close(void **state);
FIXTURE(stage, stage_open, stage_close);

// Centred on (x, y).
TrShapeComponent *add_rect(float x, float y, float width, float height, uint32_t color);

// A red U, 60 wide and 60 high about (100, 50), with a notch 20 wide and 40 deep.
TrShapeComponent *add_horseshoe(void);

TrTextComponent *add_text(float x, float y, const char *text);
Brush *add_brush(void (*paint)(TrCanvas *canvas));

void assert_rect(TrRect actual, float x, float y, float width, float height);

#endif
