// Random and hand-placed shapes, and assertions that NaN fails.
#ifndef GEOMETRY_FIGURES_H
#define GEOMETRY_FIGURES_H

#include "bullet.h"
#include "geometry/solid.h"

#include <math.h>

#include "support/test.h"

#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_vec3(actual, x, y, z) assert_near(glms_vec3_distance(actual, tr_vec3(x, y, z)), 0, 2e-4)
void check_near(double actual, double expected, double tolerance, const char *file, int line);

float random_between(float low, float high);
vec3s random_vec3(float reach);
vec3s random_direction(void);
versors random_rotation(void);

// Within `reach` of the origin on each axis. One in four is lined up on a grid, where parallels and ties abound.
Figure random_figure(Kind kind, float reach);
Figure point_figure(vec3s point);
Figure moved_figure(Figure figure, vec3s direction, float distance);
TrTransform pose_of(const Figure *figure);

// A triangle's solid holds a mesh, which release_solid frees.
TrSolid solid_of(const Figure *figure);
void release_solid(const TrSolid *solid);

TrTransform pose_at(float x, float y, float z);
TrSolid sphere_at(TrTransform pose, float radius);
TrSolid capsule_at(TrTransform pose, float radius, float height);
TrSolid box_at(TrTransform pose, float x, float y, float z);
TrSolid mesh_at(TrTransform pose, const vec3s *corners, size_t count);

// A sphere, capsule or box that reaches 0.5 above and below its centre.
TrSolid mover_at(Kind kind, TrTransform pose);

#endif
