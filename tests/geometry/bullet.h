// Bullet's opinion of two convex shapes.
#ifndef GEOMETRY_BULLET_H
#define GEOMETRY_BULLET_H

typedef enum Kind { SPHERE, CAPSULE, BOX, TRIANGLE } Kind;

// A shape as a game gives it, at scale 1.
typedef struct Figure {
    Kind kind;
    float position[3], rotation[4];
    float radius, height, size[3], corners[3][3];
} Figure;

// The distance between them, or minus the depth.
double bullet_gap(const Figure *a, const Figure *b);

#endif
