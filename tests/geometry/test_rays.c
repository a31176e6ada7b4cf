#include "figures.h"

#include <ode/ode.h>

enum { RAYS = 10000 };

static dGeomID geom_of(const Figure *figure) {
    dGeomID geom = figure->kind == SPHERE    ? dCreateSphere(NULL, figure->radius)
                   : figure->kind == CAPSULE ? dCreateCapsule(NULL, figure->radius, figure->height)
                                             : dCreateBox(NULL, figure->size[0], figure->size[1], figure->size[2]);
    versors q = pose_of(figure).rotation;
    if (figure->kind == CAPSULE) {
        // ODE's lie along Z.
        q = tr_quat_mul(q, tr_quat_from_euler(0, GLM_PI_2f, 0));
    }
    dGeomSetPosition(geom, figure->position[0], figure->position[1], figure->position[2]);
    dGeomSetQuaternion(geom, (dQuaternion){q.w, q.x, q.y, q.z});
    return geom;
}

static bool ode_raycast(const Figure *figure, TrRay ray, float distance, dContactGeom *contact) {
    dGeomID target = geom_of(figure), line = dCreateRay(NULL, distance);
    dGeomRaySet(line, ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z);
    int count = dCollide(line, target, 1, contact, sizeof *contact);
    dGeomDestroy(line);
    dGeomDestroy(target);
    return count > 0;
}

static bool agrees_with_ode(Figure figure) {
    TrRay ray = {.origin = random_vec3(4)};
    ray.direction = tr_vec3_normalize(glms_vec3_sub(random_vec3(1.2f), ray.origin));
    float distance = random_between(1, 10);
    TrSolid solid = solid_of(&figure);
    TrImpact impact;
    bool hits = tr_solid_raycast(&solid, ray, distance, &impact);
    Figure origin = point_figure(ray.origin);
    if (bullet_gap(&figure, &origin) < 0) {
        assert_true(hits && impact.started_inside && impact.distance == 0);
        assert_vec3(impact.normal, -ray.direction.x, -ray.direction.y, -ray.direction.z);
        return false;
    }
    dContactGeom contact;
    assert_int_equal(hits, ode_raycast(&figure, ray, distance, &contact));
    if (hits) {
        assert_false(impact.started_inside);
        assert_near(impact.distance, contact.depth, 1e-4);
        for (int i = 0; i < 3; i++) {
            assert_near(impact.point.raw[i], contact.pos[i], 1e-4);
            assert_near(impact.normal.raw[i], contact.normal[i], 1e-3);
        }
        assert_true(tr_solid_raycast(&solid, ray, impact.distance, &impact));
        assert_false(tr_solid_raycast(&solid, ray, nextafterf(impact.distance, 0), &impact));
    }
    return hits;
}

TEST(rays_agree_with_ode) {
    dInitODE();
    for (Kind kind = SPHERE; kind <= BOX; kind++) {
        int count = 0;
        for (int i = 0; i < RAYS; i++) {
            count += agrees_with_ode(random_figure(kind, 0.5f));
        }
        assert_in_range(count, RAYS / 8, RAYS * 7 / 8);
    }
    dCloseODE();
}

TEST(a_ray_from_the_surface_hits_only_inwards) {
    for (Kind kind = SPHERE; kind <= BOX; kind++) {
        TrSolid solid = mover_at(kind, pose_at(0, -0.5f, 0));
        TrImpact impact;
        assert_false(tr_solid_raycast(&solid, (TrRay){.direction = TR_UP}, 9, &impact));
        assert_false(tr_solid_raycast(&solid, (TrRay){.direction = TR_RIGHT}, 9, &impact));
        assert_true(tr_solid_raycast(&solid, (TrRay){.direction = {{0, -1, 0}}}, 9, &impact));
        assert_true(impact.distance == 0 && !impact.started_inside);
    }
}

TEST(a_ray_finds_a_small_shape_far_away) {
    for (Kind kind = SPHERE; kind <= BOX; kind++) {
        TrSolid solid = mover_at(kind, pose_at(0, -1e12f, 0));
        TrImpact impact;
        assert_true(tr_solid_raycast(&solid, (TrRay){.direction = {{0, -1, 0}}}, INFINITY, &impact));
        assert_vec3(impact.normal, 0, 1, 0);
    }
}

TEST(no_ray_slips_between_boxes_that_touch) {
    TrSolid box = box_at(pose_at(0.5f, -2, 0.5f), 1, 1, 1);
    TrImpact impact;
    assert_true(tr_solid_raycast(&box, (TrRay){.direction = {{0, -1, 0}}}, 9, &impact));
    assert_vec3(impact.point, 0, -1.5f, 0);
}
