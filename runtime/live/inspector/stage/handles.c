#include "live/inspector/stage/handles.h"

#include "live/inspector/edits/writes.h"

// In pixels, at a scale of 1.
static const float LENGTH = 84, GRIP = 9, TIP = 7, THICKNESS = 2.5F;

// An axis that shows less of its length than this points at the camera, and cannot be dragged along.
static const float LEAST_SHOWN = 0.2F;

enum { RING_SIDES = 48 };

static const uint32_t COLORS[] = {0xFF5A5FFFU, 0x7BE05AFFU, 0x5AA2FFFFU, 0xFFFFFFFFU};
static const uint32_t LIT = 0xFFE066FFU, SHADE = 0x00000090U;

static vec3s axis_of(const TrHandles *handles, int axis) {
    vec3s way = glms_vec3_zero();
    way.raw[axis] = 1;
    return handles->tool == TR_TOOL_SCALE ? tr_quat_rotate(handles->transform.rotation, way) : way;
}

static TrUiPoint origin_of(const TrHandles *handles) {
    return tr_lens_pixel(handles->lens, handles->transform.position);
}

static TrUiPoint reach_to(const TrHandles *handles, vec3s way) {
    vec3s origin = handles->transform.position;
    float length = LENGTH * handles->scale * tr_lens_pixel_size(handles->lens, origin);
    return tr_lens_pixel(handles->lens, glms_vec3_muladds(way, length, origin));
}

static TrUiPoint ring_point(const TrHandles *handles, int axis, int side) {
    float angle = 2 * GLM_PIf * (float)side / RING_SIDES;
    vec3s way = glms_vec3_zero();
    way.raw[(axis + 1) % 3] = cosf(angle);
    way.raw[(axis + 2) % 3] = sinf(angle);
    return reach_to(handles, way);
}

static bool is_in_view(const TrHandles *handles) {
    return tr_lens_clearance(handles->lens, handles->transform.position) > 0 &&
           isfinite(origin_of(handles).x + origin_of(handles).y);
}

static bool shows_axis(const TrHandles *handles, int axis) {
    return tr_pixels_apart(origin_of(handles), reach_to(handles, axis_of(handles, axis))) >
           LEAST_SHOWN * LENGTH * handles->scale;
}

// 0 at `from`, and 1 at `to`.
static float share_along(TrUiPoint from, TrUiPoint to, TrUiPoint point) {
    float x = to.x - from.x, y = to.y - from.y;
    return ((point.x - from.x) * x + (point.y - from.y) * y) / fmaxf(x * x + y * y, 1e-6F);
}

static TrUiPoint between(TrUiPoint from, TrUiPoint to, float share) {
    return (TrUiPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static float distance_to_line(TrUiPoint from, TrUiPoint to, TrUiPoint point) {
    return tr_pixels_apart(between(from, to, glm_clamp_zo(share_along(from, to, point))), point);
}

static float distance_to_handle(const TrHandles *handles, int axis, TrUiPoint pixel) {
    float nearest = INFINITY;
    if (handles->tool == TR_TOOL_TURN) {
        for (int side = 0; side < RING_SIDES; side++) {
            nearest = fminf(
                nearest, distance_to_line(ring_point(handles, axis, side), ring_point(handles, axis, side + 1), pixel));
        }
    } else if (shows_axis(handles, axis)) {
        nearest = distance_to_line(origin_of(handles), reach_to(handles, axis_of(handles, axis)), pixel);
    }
    return nearest;
}

int tr_handle_at(const TrHandles *handles, TrUiPoint pixel) {
    if (!is_in_view(handles)) {
        return TR_NO_HANDLE;
    }
    float nearest = GRIP * handles->scale;
    if (handles->tool != TR_TOOL_TURN && tr_pixels_apart(origin_of(handles), pixel) < 1.5F * nearest) {
        return TR_CENTER_HANDLE;
    }
    int found = TR_NO_HANDLE;
    for (int axis = 0; axis < 3; axis++) {
        float distance = distance_to_handle(handles, axis, pixel);
        if (distance < nearest) {
            nearest = distance;
            found = axis;
        }
    }
    return found;
}

// `extra` widens it, for the shade that sets it off from any picture.
static void draw_axis(const TrHandles *handles, int axis, uint32_t color, float extra) {
    float width = THICKNESS * handles->scale + 2 * extra, tip_size = TIP * handles->scale + extra;
    if (handles->tool == TR_TOOL_TURN) {
        for (int side = 0; side < RING_SIDES; side++) {
            tr_ui_line(ring_point(handles, axis, side), ring_point(handles, axis, side + 1), color, width);
        }
    } else if (shows_axis(handles, axis)) {
        TrUiPoint origin = origin_of(handles), tip = reach_to(handles, axis_of(handles, axis));
        float share = tip_size / tr_pixels_apart(origin, tip);
        TrUiPoint base = between(tip, origin, share), aside = {(origin.y - tip.y) * share, (tip.x - origin.x) * share};
        tr_ui_line(origin, base, color, width);
        if (handles->tool == TR_TOOL_SCALE) {
            tr_ui_disc(tip, 1.2F * tip_size, 4, color);
        } else {
            tr_ui_triangle(between(tip, origin, -1.3F * share), (TrUiPoint){base.x + aside.x, base.y + aside.y},
                           (TrUiPoint){base.x - aside.x, base.y - aside.y}, color);
        }
    }
}

void tr_handles_draw(const TrHandles *handles, int lit) {
    if (!is_in_view(handles)) {
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        draw_axis(handles, axis, SHADE, handles->scale);
        draw_axis(handles, axis, axis == lit ? LIT : COLORS[axis], 0);
    }
    float radius = (handles->tool == TR_TOOL_TURN ? THICKNESS : TIP - 1) * handles->scale;
    tr_ui_disc(origin_of(handles), radius + handles->scale, RING_SIDES / 2, SHADE);
    tr_ui_disc(origin_of(handles), radius, RING_SIDES / 2, lit == TR_CENTER_HANDLE ? LIT : COLORS[TR_CENTER_HANDLE]);
}

// The second rounding leaves the float that the number's few digits would be read as.
static float tidy(double number, double step) {
    return (float)(round(round(number / step) * step * 1e6) / 1e6 + 0.0);
}

// False if the ray runs along the plane, or away from it.
static bool meet_plane(const TrHandles *handles, vec3s normal, TrUiPoint pixel, vec3s *point) {
    TrRay ray = tr_lens_ray(handles->lens, pixel);
    float slope = glms_vec3_dot(ray.direction, normal);
    float distance = glms_vec3_dot(glms_vec3_sub(handles->transform.position, ray.origin), normal) / slope;
    *point = glms_vec3_muladds(ray.direction, distance, ray.origin);
    return fabsf(slope) > 0.01F && (distance > 0 || handles->lens->camera.projection == TR_PROJECTION_ORTHOGRAPHIC);
}

// The centre moves over the ground, unless the camera sees that edge on.
static int fixed_axis(vec3s sight) {
    return fabsf(sight.y) > LEAST_SHOWN ? 1 : fabsf(sight.x) > fabsf(sight.z) ? 0 : 2;
}

static vec3s moved(const TrHandles *handles, int handle, TrUiPoint from, TrUiPoint to, double snap) {
    vec3s position = handles->transform.position, start, end;
    vec3s sight = tr_lens_ray(handles->lens, origin_of(handles)).direction, normal = sight;
    int fixed = fixed_axis(tr_quat_rotate(handles->lens->camera.rotation, TR_FORWARD));
    if (handle == TR_CENTER_HANDLE) {
        normal = axis_of(handles, fixed);
    } else {
        normal.raw[handle] = 0;
    }
    if (!meet_plane(handles, normal, from, &start) || !meet_plane(handles, normal, to, &end)) {
        return position;
    }
    // No more digits than a pixel is worth.
    double step = snap > 0 ? snap : fmax(pow(10, roundf(log10f(tr_lens_pixel_size(handles->lens, position)))), 1e-5);
    for (int axis = 0; axis < 3; axis++) {
        float way = end.raw[axis] - start.raw[axis];
        if ((handle == TR_CENTER_HANDLE ? axis != fixed : axis == handle) && (snap > 0 || fabsf(way) >= step / 2)) {
            position.raw[axis] = tidy(position.raw[axis] + way, step);
        }
    }
    return position;
}

static versors turned(const TrHandles *handles, int axis, TrUiPoint from, TrUiPoint to, double snap) {
    TrUiPoint origin = origin_of(handles);
    float clockwise = atan2f(to.y - origin.y, to.x - origin.x) - atan2f(from.y - origin.y, from.x - origin.x);
    bool points_away = tr_lens_ray(handles->lens, origin).direction.raw[axis] > 0;
    float degrees = tidy(remainder(glm_deg(points_away ? clockwise : -clockwise), 360), snap > 0 ? snap : 1);
    if (degrees == 0) {
        return handles->transform.rotation;
    }
    double angles[3];
    versors turn = glms_quatv(glm_rad(degrees), axis_of(handles, axis));
    tr_degrees_of_rotation(tr_quat_mul(turn, handles->transform.rotation), angles);
    return tr_rotation_of_degrees(angles);
}

static vec3s scaled(const TrHandles *handles, int handle, TrUiPoint from, TrUiPoint to, double snap) {
    float lengths = (to.x - from.x + from.y - to.y) / (2 * LENGTH * handles->scale);
    if (handle != TR_CENTER_HANDLE) {
        TrUiPoint origin = origin_of(handles), tip = reach_to(handles, axis_of(handles, handle));
        lengths = share_along(origin, tip, to) - share_along(origin, tip, from);
    }
    vec3s scale = handles->transform.scale;
    for (int axis = 0; axis < 3 && lengths != 0; axis++) {
        if (handle == TR_CENTER_HANDLE || axis == handle) {
            double wanted = (scale.raw[axis] != 0 ? scale.raw[axis] : 1) * pow(2, lengths);
            double step = snap > 0 ? snap : fmax(fmin(pow(10, floor(log10(fabs(wanted))) - 1), 0.01), 1e-6);
            scale.raw[axis] = tidy(copysign(fmax(fabs(wanted), step), wanted), step);
        }
    }
    return scale;
}

TrTransform tr_handle_drag(const TrHandles *handles, int handle, TrUiPoint from, TrUiPoint to, double snap) {
    TrTransform result = handles->transform;
    if (handles->tool == TR_TOOL_MOVE) {
        result.position = moved(handles, handle, from, to, snap);
    } else if (handles->tool == TR_TOOL_TURN) {
        result.rotation = turned(handles, handle, from, to, snap);
    } else {
        result.scale = scaled(handles, handle, from, to, snap);
    }
    return isfinite(glms_vec3_norm(result.position) + glms_vec3_norm(result.scale)) ? result : handles->transform;
}
