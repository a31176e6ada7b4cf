#include "figures.h"

#include "base/random.h"

#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

float random_between(float low, float high) {
    static uint64_t seed = 1;
    return low + (high - low) * (float)tr_random_unit(&seed);
}

vec3s random_vec3(float reach) {
    vec3s v;
    for (int i = 0; i < 3; i++) {
        v.raw[i] = random_between(-reach, reach);
    }
    return v;
}

vec3s random_direction(void) {
    return tr_vec3_normalize(random_vec3(1));
}

versors random_rotation(void) {
    vec3s angles = random_vec3(GLM_PIf);
    return tr_quat_from_euler(angles.x, angles.y, angles.z);
}

static float random_step(float low, float high, float step) {
    float value = random_between(low, high);
    return step > 0 ? roundf(value / step) * step : value;
}

Figure random_figure(Kind kind, float reach) {
    float step = random_between(0, 4) < 1 ? 0.25f : 0;
    Figure figure = {.kind = kind};
    figure.radius = random_step(0.15f, 1, step);
    figure.height = random_step(0.15f, 3, step);
    vec3s angles;
    for (int i = 0; i < 3; i++) {
        angles.raw[i] = random_step(-1, 1, 2 * step) * GLM_PIf;
        figure.position[i] = random_step(-reach, reach, step);
        figure.size[i] = random_step(0.15f, 3, step);
        memcpy(figure.corners[i], random_vec3(2).raw, sizeof figure.corners[i]);
    }
    memcpy(figure.rotation, tr_quat_from_euler(angles.x, angles.y, angles.z).raw, sizeof figure.rotation);
    return figure;
}

Figure point_figure(vec3s point) {
    return (Figure){.kind = SPHERE, .position = {point.x, point.y, point.z}, .rotation = {0, 0, 0, 1}};
}

Figure moved_figure(Figure figure, vec3s direction, float distance) {
    for (int i = 0; i < 3; i++) {
        figure.position[i] += direction.raw[i] * distance;
    }
    return figure;
}

TrTransform pose_of(const Figure *figure) {
    TrTransform pose = pose_at(figure->position[0], figure->position[1], figure->position[2]);
    memcpy(pose.rotation.raw, figure->rotation, sizeof figure->rotation);
    return pose;
}

TrSolid solid_of(const Figure *figure) {
    TrTransform pose = pose_of(figure);
    if (figure->kind == TRIANGLE) {
        vec3s corners[3];
        memcpy(corners, figure->corners, sizeof corners);
        return mesh_at(pose, corners, 3);
    }
    if (figure->kind == BOX) {
        return box_at(pose, figure->size[0], figure->size[1], figure->size[2]);
    }
    return figure->kind == SPHERE ? sphere_at(pose, figure->radius) : capsule_at(pose, figure->radius, figure->height);
}

void release_solid(const TrSolid *solid) {
    tr_triangle_mesh_destroy((TrTriangleMesh *)solid->mesh);
}

TrTransform pose_at(float x, float y, float z) {
    return (TrTransform){tr_vec3(x, y, z), TR_QUAT_IDENTITY, tr_vec3(1, 1, 1)};
}

TrSolid sphere_at(TrTransform pose, float radius) {
    TrSolid solid;
    assert_true(tr_solid_sphere(&solid, &pose, radius));
    return solid;
}

TrSolid capsule_at(TrTransform pose, float radius, float height) {
    TrSolid solid;
    assert_true(tr_solid_capsule(&solid, &pose, radius, height));
    return solid;
}

TrSolid box_at(TrTransform pose, float x, float y, float z) {
    TrSolid solid;
    assert_true(tr_solid_box(&solid, &pose, tr_vec3(x, y, z)));
    return solid;
}

TrSolid mesh_at(TrTransform pose, const vec3s *corners, size_t count) {
    TrSolid solid;
    size_t bad_index;
    assert_true(tr_solid_mesh(&solid, &pose, tr_triangle_mesh_create(corners, count, NULL, 0, &bad_index)));
    return solid;
}

TrSolid mover_at(Kind kind, TrTransform pose) {
    if (kind == BOX) {
        return box_at(pose, 1, 1, 1);
    }
    return kind == SPHERE ? sphere_at(pose, 0.5f) : capsule_at(pose, 0.375f, 0.25f);
}
