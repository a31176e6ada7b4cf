#include "collider_overlay.h"

#include "finite.h"
#include "geometry/solid.h"
#include "systems/assets/assets.h"
#include "systems/model/pose.h"

#include <troupe/collision.h>
#include <troupe/world.h>

enum { HALF_CIRCLE_SEGMENTS = 16 };

static const uint32_t RESPONSE_COLORS[] = {
    [TR_RESPONSE_IGNORE] = 0xa0a0a0,
    [TR_RESPONSE_OVERLAP] = 0x40ff60,
    [TR_RESPONSE_BLOCK] = 0xff4040,
};

typedef struct Pen {
    TrLines *lines;
    vec3s center; // of the collider, relative to the camera; points are given relative to it
    TrColor color;
} Pen;

static void draw_line(const Pen *pen, vec3s from, vec3s to) {
    from = glms_vec3_add(pen->center, from);
    to = glms_vec3_add(pen->center, to);
    if (tr_vec3_finite(from) && tr_vec3_finite(to)) {
        TR_PUSH(*pen->lines, (TrLineVertex){from, pen->color});
        TR_PUSH(*pen->lines, (TrLineVertex){to, pen->color});
    }
}

// From `middle + start` through `middle + top`.
static void draw_half_circle(const Pen *pen, vec3s middle, vec3s start, vec3s top) {
    vec3s from = glms_vec3_add(middle, start);
    for (int i = 1; i <= HALF_CIRCLE_SEGMENTS; i++) {
        float angle = GLM_PIf * (float)i / HALF_CIRCLE_SEGMENTS;
        vec3s to = glms_vec3_muladds(top, sinf(angle), glms_vec3_muladds(start, cosf(angle), middle));
        draw_line(pen, from, to);
        from = to;
    }
}

// A sphere is a capsule whose half segment is zero.
static void draw_capsule(const Pen *pen, versors rotation, float radius, vec3s half_segment) {
    vec3s x = tr_quat_rotate(rotation, tr_vec3(radius, 0, 0));
    vec3s y = tr_quat_rotate(rotation, tr_vec3(0, radius, 0));
    vec3s z = tr_quat_rotate(rotation, tr_vec3(0, 0, radius));
    for (int end = -1; end <= 1; end += 2) {
        float sign = (float)end;
        vec3s middle = glms_vec3_scale(half_segment, sign);
        draw_half_circle(pen, middle, x, z);
        draw_half_circle(pen, middle, x, glms_vec3_negate(z));
        const vec3s sides[] = {glms_vec3_scale(x, sign), glms_vec3_scale(z, sign)};
        for (size_t i = 0; i < TR_COUNT_OF(sides); i++) {
            draw_half_circle(pen, middle, sides[i], glms_vec3_scale(y, sign));
            draw_line(pen, glms_vec3_sub(sides[i], half_segment), glms_vec3_add(sides[i], half_segment));
        }
    }
}

// Bit n of `corner` picks the side along axis n.
static vec3s box_corner(const TrSolid *box, unsigned corner) {
    vec3s point = glms_vec3_zero();
    for (unsigned axis = 0; axis < 3; axis++) {
        float extent = box->extent.raw[axis];
        point = glms_vec3_muladds(box->axes[axis], corner >> axis & 1 ? extent : -extent, point);
    }
    return point;
}

static void draw_box(const Pen *pen, const TrSolid *box) {
    for (unsigned corner = 0; corner < 8; corner++) {
        for (unsigned side = 1; side < 8; side *= 2) {
            if (!(corner & side)) {
                draw_line(pen, box_corner(box, corner), box_corner(box, corner | side));
            }
        }
    }
}

static void draw_triangles(const Pen *pen, TrTransform pose, const TrShape *shape) {
    const uint32_t *indices = shape->mesh.indices.count ? shape->mesh.indices.items : NULL;
    size_t count = indices ? shape->mesh.indices.count : shape->mesh.positions.count;
    pose.position = glms_vec3_zero();
    for (size_t i = 0; i < count - count % 3; i++) {
        size_t next = i % 3 == 2 ? i - 2 : i + 1;
        size_t from = indices ? indices[i] : i;
        size_t to = indices ? indices[next] : next;
        if (from < shape->mesh.positions.count && to < shape->mesh.positions.count) {
            draw_line(pen, tr_transform_point(pose, shape->mesh.positions.items[from]),
                      tr_transform_point(pose, shape->mesh.positions.items[to]));
        }
    }
}

static void draw_shape(const Pen *pen, const TrEngine *engine, const TrShape *shape, const TrTransform *pose) {
    TrSolid solid;
    if (shape->kind == TR_SHAPE_BOX && tr_solid_box(&solid, pose, shape->box.size)) {
        draw_box(pen, &solid);
    } else if (shape->kind == TR_SHAPE_SPHERE && tr_solid_sphere(&solid, pose, shape->sphere.radius)) {
        draw_capsule(pen, pose->rotation, solid.radius, glms_vec3_zero());
    } else if (shape->kind == TR_SHAPE_CAPSULE &&
               tr_solid_capsule(&solid, pose, shape->capsule.radius, shape->capsule.height)) {
        draw_capsule(pen, pose->rotation, solid.radius, solid.extent);
    } else if (shape->kind == TR_SHAPE_MESH) {
        draw_triangles(pen, *pose, shape);
    } else if (shape->kind == TR_SHAPE_MODEL) {
        TrShape mesh = tr_pose_rest_shape(tr_assets_model(engine, shape->model.model));
        draw_triangles(pen, *pose, &mesh);
        tr_list_free(&mesh.mesh.positions);
    }
}

static TrResponses answers_in(const TrWorld *world) {
    TrResponses all = {0};
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TR_EACH(TrColliderComponent, collider, tr_actor_components_of(actor, TrColliderComponent)) {
            if (collider->enabled) {
                all.overlap |= collider->responses.overlap;
                all.block |= collider->responses.block;
            }
        }
    }
    return all;
}

// A wall often answers nothing itself, so what others answer its channel counts too.
static TrResponse strongest_response(const TrColliderComponent *collider, TrResponses all) {
    uint64_t channel = (uint32_t)collider->channel < 64 ? (uint64_t)1 << collider->channel : 0;
    if (collider->responses.block || all.block & channel) {
        return TR_RESPONSE_BLOCK;
    }
    return collider->responses.overlap || all.overlap & channel ? TR_RESPONSE_OVERLAP : TR_RESPONSE_IGNORE;
}

void tr_collider_overlay_add(TrLines *lines, const TrWorld *world, vec3s eye) {
    TrResponses all = answers_in(world);
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TR_EACH(TrColliderComponent, collider, tr_actor_components_of(actor, TrColliderComponent)) {
            if (collider->enabled) {
                TrTransform pose = tr_component_world_transform(collider);
                TrColor color = tr_rgb(RESPONSE_COLORS[strongest_response(collider, all)]);
                draw_shape(&(Pen){lines, glms_vec3_sub(pose.position, eye), color}, tr_world_engine(world),
                           &collider->shape, &pose);
            }
        }
    }
}
