// Between the world and the window's pixels, through the camera that the picture is drawn with.
#ifndef TR_LIVE_INSPECTOR_STAGE_LENS_H
#define TR_LIVE_INSPECTOR_STAGE_LENS_H

#include "live/inspector/ui/ui.h"
#include "systems/view/letterbox.h"

#include <troupe/camera.h>

typedef struct TrLens {
    TrCamera camera;
    TrLetterbox picture;
} TrLens;

static inline vec2s tr_lens_logical(const TrLens *lens, TrUiPoint pixel) {
    return tr_letterbox_to_logical(lens->picture, lens->camera.tr_logical_size, pixel.x, pixel.y);
}

static inline TrRay tr_lens_ray(const TrLens *lens, TrUiPoint pixel) {
    return tr_camera_ray(&lens->camera, tr_lens_logical(lens, pixel));
}

static inline TrUiPoint tr_lens_pixel(const TrLens *lens, vec3s point) {
    vec2s share = glms_vec2_div(tr_camera_project(&lens->camera, point).point, lens->camera.tr_logical_size);
    return (TrUiPoint){(float)lens->picture.x + share.x * (float)lens->picture.width,
                       (float)lens->picture.y + share.y * (float)lens->picture.height};
}

// How far a point is beyond the near plane.
static inline float tr_lens_clearance(const TrLens *lens, vec3s point) {
    return tr_camera_project(&lens->camera, point).depth - lens->camera.near_clip;
}

// The length in the world that one pixel covers there.
static inline float tr_lens_pixel_size(const TrLens *lens, vec3s point) {
    float height = 2 / tr_camera_projection_matrix(&lens->camera).m11;
    bool is_flat = lens->camera.projection == TR_PROJECTION_ORTHOGRAPHIC;
    return height * (is_flat ? 1 : fabsf(tr_camera_project(&lens->camera, point).depth)) / (float)lens->picture.height;
}

static inline float tr_pixels_apart(TrUiPoint a, TrUiPoint b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

#endif
