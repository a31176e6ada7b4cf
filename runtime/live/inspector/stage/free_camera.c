#include "live/inspector/stage/free_camera.h"

#include "live/inspector/stage/bounds.h"
#include "platform/glfw.h"

static const float USUAL_REACH = 10, LEAST_REACH = 1, NOTCH = 0.85F, HURRY = 4;

void tr_free_camera_start(TrFreeCamera *camera, TrWorld *world, const TrLens *lens) {
    if (camera->on) {
        return;
    }
    camera->on = true;
    camera->position = lens->camera.position;
    camera->rotation = lens->camera.rotation;
    camera->height = lens->camera.height;
    TrRay ahead = {camera->position, tr_quat_rotate(camera->rotation, TR_FORWARD)};
    camera->reach = tr_bounds_hit(world, lens, ahead, &camera->reach) ? fmaxf(camera->reach, LEAST_REACH) : USUAL_REACH;
}

static void move(TrFreeCamera *camera, vec3s way) {
    camera->position = glms_vec3_add(camera->position, tr_quat_rotate(camera->rotation, way));
}

static void fly(TrFreeCamera *camera, vec2s turn, const TrUiInput *input) {
    const bool *keys = input->keys;
    if (turn.x != 0 || turn.y != 0) {
        vec3s angles = tr_quat_to_euler(camera->rotation);
        camera->rotation = tr_quat_from_euler(angles.y - turn.x, glm_clamp(angles.x - turn.y, -1.55F, 1.55F), 0);
    }
    vec3s way = tr_vec3((float)(keys[GLFW_KEY_D] - keys[GLFW_KEY_A]), (float)(keys[GLFW_KEY_E] - keys[GLFW_KEY_Q]),
                        (float)(keys[GLFW_KEY_S] - keys[GLFW_KEY_W]));
    move(camera, glms_vec3_scale(way, camera->reach * input->seconds * (keys[GLFW_KEY_LEFT_SHIFT] ? HURRY : 1)));
}

static void zoom(TrFreeCamera *camera, const TrLens *lens, float notches) {
    float share = powf(NOTCH, notches);
    if (lens->camera.projection == TR_PROJECTION_ORTHOGRAPHIC) {
        camera->height = glm_clamp(camera->height * share, 1e-3F, 1e6F);
    } else {
        move(camera, tr_vec3(0, 0, camera->reach * (share - 1)));
        camera->reach = glm_clamp(camera->reach * share, LEAST_REACH, 1e6F);
    }
}

void tr_free_camera_steer(TrFreeCamera *camera, TrWorld *world, const TrLens *lens, const TrUiInput *input) {
    bool in_picture = !tr_ui_has_mouse();
    vec2s motion = tr_vec2(input->mouse.x - camera->mouse.x, input->mouse.y - camera->mouse.y);
    camera->mouse = input->mouse;
    camera->looking = input->buttons[TR_UI_RIGHT] && (camera->looking || (in_picture && tr_ui_clicked(TR_UI_RIGHT)));
    camera->sliding = input->buttons[TR_UI_MIDDLE] && (camera->sliding || (in_picture && tr_ui_clicked(TR_UI_MIDDLE)));
    bool zooming = in_picture && input->wheel != 0;
    if (camera->looking || camera->sliding || zooming) {
        tr_free_camera_start(camera, world, lens);
    }
    if (camera->looking) {
        fly(camera, glms_vec2_scale(motion, GLM_PIf / input->size.y), input);
    }
    if (camera->sliding) {
        vec3s ahead = glms_vec3_add(camera->position, tr_quat_rotate(camera->rotation, tr_vec3(0, 0, -camera->reach)));
        move(camera, glms_vec3_scale(tr_vec3(-motion.x, motion.y, 0), tr_lens_pixel_size(lens, ahead)));
    }
    if (zooming) {
        zoom(camera, lens, input->wheel);
    }
}

void tr_free_camera_frame(TrFreeCamera *camera, TrWorld *world, const TrLens *lens, const TrActor *actor) {
    float radius = fmaxf(tr_bounds_radius(lens, actor), LEAST_REACH);
    if (isfinite(radius + glms_vec3_norm(actor->transform.position))) {
        tr_free_camera_start(camera, world, lens);
        bool is_flat = lens->camera.projection == TR_PROJECTION_ORTHOGRAPHIC;
        camera->height = 6 * radius;
        camera->reach = is_flat ? fmaxf(camera->reach, 5 * radius) : 5 * radius;
        camera->position = actor->transform.position;
        move(camera, tr_vec3(0, 0, camera->reach));
    }
}

TrCamera tr_free_camera_view(const TrFreeCamera *camera, const TrCamera *games) {
    TrCamera view = *games;
    if (camera->on) {
        view.position = camera->position;
        view.rotation = camera->rotation;
        view.height = camera->height;
        view.far_clip = fmaxf(view.far_clip, 4 * camera->reach);
    }
    return view;
}
