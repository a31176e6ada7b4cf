// An empty level, drawn with no display through an orthographic camera that gives 10 pixels to a unit.
// Its edges are not smoothed.
#ifndef STUDIO_H
#define STUDIO_H

#include "render/capture.h"
#include "studio.gen.h"

#include <math.h>

#include "support/test.h"

enum { BACKGROUND = 0x102030, BLACK = 0, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };

typedef struct Studio {
    TrRenderer *renderer;
    TrEngine *engine;
    TrWorld *world;
    TrImage image;
} Studio;

extern Studio studio;

int studio_open(void **state);
int studio_close(void **state);
FIXTURE(studio, studio_open, studio_close);

// An unlit primitive of its default size, scaled by 4.
TrMeshComponent *add_mesh(TrGeometryKind kind, uint32_t color, vec3s position);

// An unlit triangle of the game's own, facing +Z, that covers its position.
TrMeshComponent *add_triangle(uint32_t color, vec3s position);

// At (0, 0, 2), facing -Z.
TrLightComponent *add_light(TrLightKind kind, float intensity);

// Each loads a file that make_assets.py wrote.
TrModelComponent *add_model(const char *path, vec3s position);
TrEnvironmentComponent *add_sky(const char *path);

// Blue and linear.
TrFogComponent *add_fog(float start, float end);

// A matt white plane at z = 0 that fills the picture.
TrMeshComponent *add_backdrop(void);

// Casts shadows, and shines at 45 degrees so that they fall as far to the right as the caster is from the wall.
// It shows the wall as white.
TrLightComponent *add_sun(void);

// Closes the level and opens it again.
void reopen_level(void);

// Each takes a picture, and checks that OpenGL reported no error.
void shoot(void);
void shoot_at_size(int width, int height);

// 0xRRGGBB, counted from the top left.
uint32_t pixel(int x, int y);

// Where the camera says that (x, y, 0) lands.
uint32_t color_at(float x, float y);

// How many pixels are not the background.
int covered(void);

// The mean green, from 0 to 1, of the pixels within a unit of (x, y, 0).
float green_around(float x, float y);

// The sRGB grey of a linear brightness.
uint32_t grey(float linear);

// Each channel may be off by 2.
#define assert_color(actual, expected) assert_color_(actual, expected, __FILE__, __LINE__)
void assert_color_(uint32_t actual, uint32_t expected, const char *file, int line);

#endif
