#include "render/environment/atmosphere.h"

#include "render/finite.h"
#include "render/scene_kinds.h"
#include "systems/assets/assets.h"

static const float MAX_INTENSITY = 1e6F, MAX_DISTANCE = 1e12F, MAX_DENSITY = 1e6F;

void tr_scene_add_environment(TrScene *scene, TrResources *resources, const TrEngine *engine,
                              const TrEnvironmentComponent *component) {
    (void)resources;
    const TrEnvironmentComponent *rival = scene->atmosphere.environment;
    if (tr_assets_image(engine, component->panorama) && (!rival || rival->layer <= component->layer)) {
        scene->atmosphere.environment = component;
    }
}

void tr_scene_add_fog(TrScene *scene, TrResources *resources, const TrEngine *engine, const TrFogComponent *component) {
    (void)resources;
    (void)engine;
    const TrFogComponent *rival = scene->atmosphere.fog;
    if (!rival || rival->layer <= component->layer) {
        scene->atmosphere.fog = component;
    }
}

static void set_fog(TrAtmosphereUniforms *uniforms, const TrFogComponent *fog) {
    TrColor color = fog->color;
    uniforms->fog_color = tr_vec4(tr_limit(color.r, 1), tr_limit(color.g, 1), tr_limit(color.b, 1),
                                  tr_limit(color.a, 1) * tr_limit(fog->opacity, 1));
    float start = tr_limit(fog->start, MAX_DISTANCE), depth = tr_limit(fog->end - start, MAX_DISTANCE);
    uniforms->fog_growth = fog->kind == TR_FOG_EXPONENTIAL ? tr_vec4(start, 0, tr_limit(fog->density, MAX_DENSITY), 0)
                                                           : tr_vec4(start, tr_limit(1 / depth, MAX_DENSITY), 0, 0);
}

// Parallel rays would all meet one spot of the sky, so an orthographic camera sees it through its `fov` too.
static mat3s camera_rays(const TrCamera *camera) {
    TrCamera lens = *camera;
    lens.projection = TR_PROJECTION_PERSPECTIVE;
    mat4s projection = tr_camera_projection_matrix(&lens);
    return (mat3s){.col = {tr_quat_rotate(camera->rotation, tr_vec3(1 / projection.m00, 0, 0)),
                           tr_quat_rotate(camera->rotation, tr_vec3(0, 1 / projection.m11, 0)),
                           tr_quat_rotate(camera->rotation, TR_FORWARD)}};
}

static void set_panorama(TrAtmosphereUniforms *uniforms, TrAtmosphere *atmosphere, const TrCamera *camera) {
    const TrEnvironmentComponent *environment = atmosphere->environment;
    versors rotation = tr_component_world_transform(environment).rotation;
    mat3s to_panorama = tr_pose_finite(glms_vec3_zero(), rotation) ? glms_quat_mat3t(rotation) : glms_mat3_identity();
    for (int axis = 0; axis < 3; axis++) {
        uniforms->to_panorama[axis] = glms_vec4(to_panorama.col[axis], 0);
    }
    vec3s color = glms_vec3_scale(tr_color_linear(environment->tint), tr_limit(environment->opacity, 1));
    uniforms->panorama_color = glms_vec4(glms_vec3_scale(color, tr_limit(environment->intensity, MAX_INTENSITY)),
                                         (float)atmosphere->textures.last_level);
    atmosphere->shows_sky = environment->show_sky;
    atmosphere->sky_color = glms_vec3_scale(color, tr_limit(environment->sky_intensity, MAX_INTENSITY));
    atmosphere->sky_directions = glms_mat3_mul(to_panorama, camera_rays(camera));
}

TrAtmosphereUniforms tr_atmosphere_finish(TrAtmosphere *atmosphere, TrEnvironments *environments, TrWorld *world) {
    TrAtmosphereUniforms uniforms = {0};
    if (atmosphere->fog) {
        set_fog(&uniforms, atmosphere->fog);
    }
    if (atmosphere->environment) {
        atmosphere->textures =
            tr_environments_find(environments, tr_world_engine(world), atmosphere->environment->panorama);
        set_panorama(&uniforms, atmosphere, tr_world_camera(world));
    }
    return uniforms;
}
