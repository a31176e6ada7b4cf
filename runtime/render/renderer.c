#include "renderer.h"

#include "gl_state.h"
#include "program.h"
#include "rehearsal.h"
#include "render/environment/sky_pass.h"
#include "render/particles/particle_pass.h"
#include "render/scenery/scenery.h"
#include "render/shadows/shadow_pass.h"
#include "screen/net_status.h"
#include "screen/screen_pass.h"
#include "screen/touch_controls.h"
#include "systems/assets/assets.h"
#include "systems/view/view.h"
#include "target.h"
#include "world/engine.h"

#include <troupe/troupe.h>

#include <stdio.h>

// A level, with the files that are loaded for it. All zeros is none.
typedef struct Occasion {
    TrLevel level;
    uint64_t levels_opened, asset_changes;
} Occasion;

struct TrRenderer {
    TrGlLoader loader;
    TrResources resources;
    TrScenery scenery;
    TrScene scene;
    GLuint frame_uniforms;
    TrTarget target;
    TrMeshPass mesh_pass;
    TrShadowPass shadow_pass;
    TrSkyPass sky_pass;
    TrParticlePass particle_pass;
    TrLinePass line_pass;
    TrScreenPass screen_pass;
    TrRenderStats stats;
    Occasion prepared;
};

TrRenderer *tr_renderer_create(TrGlLoader loader, char *why, size_t why_size) {
    if (!tr_gl_load(loader)) {
        (void)snprintf(why, why_size, "the graphics driver offers neither OpenGL 3.3 nor OpenGL ES 3.0");
        return NULL;
    }
    TrRenderer *renderer = tr_alloc_zeroed(1, sizeof *renderer);
    renderer->loader = loader;
    tr_meshes_init(&renderer->resources.meshes);
    glGenBuffers(1, &renderer->frame_uniforms);
    tr_mesh_pass_init(&renderer->mesh_pass);
    if (!tr_line_pass_init(&renderer->line_pass, why, why_size) ||
        !tr_screen_pass_init(&renderer->screen_pass, why, why_size)) {
        tr_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void tr_renderer_forget_actors(TrRenderer *renderer) {
    renderer->prepared = (Occasion){0};
    tr_scenery_forget(&renderer->scenery);
}

void tr_renderer_forget_assets(TrRenderer *renderer) {
    tr_renderer_forget_actors(renderer);
    tr_textures_free(&renderer->resources.textures);
    tr_models_free(&renderer->resources.models);
    tr_environments_free(&renderer->resources.environments);
}

void tr_renderer_destroy(TrRenderer *renderer) {
    if (renderer) {
        tr_screen_pass_free(&renderer->screen_pass);
        tr_line_pass_free(&renderer->line_pass);
        tr_particle_pass_free(&renderer->particle_pass);
        tr_sky_pass_free(&renderer->sky_pass);
        tr_shadow_pass_free(&renderer->shadow_pass);
        tr_mesh_pass_free(&renderer->mesh_pass);
        tr_target_free(&renderer->target);
        glDeleteBuffers(1, &renderer->frame_uniforms);
        tr_scene_free(&renderer->scene);
        tr_renderer_forget_assets(renderer);
        tr_scenery_free(&renderer->scenery);
        tr_meshes_free(&renderer->resources.meshes);
        free(renderer);
    }
}

static void clear(TrColor background) {
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void call_hook(TrRenderer *renderer, const TrViewSettings *settings, TrWorld *world) {
    const TrCamera *camera = tr_world_camera(world);
    TrDrawContext context = {
        .world = world,
        .view = tr_camera_view_matrix(camera),
        .projection = tr_camera_projection_matrix(camera),
        .width = renderer->target.width,
        .height = renderer->target.height,
        .gl_function = renderer->loader,
    };
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    settings->hook(&context, settings->hook_user);
    tr_gl_reset_state();
    tr_target_bind(&renderer->target);
    glBindBufferBase(GL_UNIFORM_BUFFER, TR_FRAME_BINDING, renderer->frame_uniforms);
}

// Does all that comes before a scene's first triangle in the target, which it leaves bound.
static void begin_scene(TrRenderer *renderer, const TrScene *scene, TrRenderStats *stats) {
    glBindBufferBase(GL_UNIFORM_BUFFER, TR_FRAME_BINDING, renderer->frame_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene->uniforms, &scene->uniforms, GL_STREAM_DRAW);
    tr_mesh_pass_upload(&renderer->mesh_pass, scene);
    tr_shadow_pass_draw(&renderer->shadow_pass, &renderer->mesh_pass, scene, stats);
    tr_target_bind(&renderer->target);
}

// Meshes and particles take turns, in the queue's order.
static void draw_transparent(TrRenderer *renderer, const TrScene *scene) {
    size_t next = scene->transparent.first, end = next + scene->transparent.count;
    tr_particle_pass_upload(&renderer->particle_pass, &scene->clouds);
    for (size_t i = 0; i < scene->clouds.draws.count; i++) {
        const TrParticleDraw *draw = &scene->clouds.draws.items[i];
        if (next < draw->batch) {
            tr_mesh_pass_draw(&renderer->mesh_pass, scene, (TrPass){next, draw->batch - next}, &renderer->stats);
        }
        tr_particle_pass_draw(&renderer->particle_pass, draw, &scene->view, &renderer->stats);
        next = draw->batch + 1;
    }
    tr_mesh_pass_draw(&renderer->mesh_pass, scene, (TrPass){next, end - next}, &renderer->stats);
}

static void draw_world(TrRenderer *renderer, const TrEngine *engine, TrWorld *world) {
    TrScene *scene = &renderer->scene;
    begin_scene(renderer, scene, &renderer->stats);
    clear(tr_engine_game(engine)->background);
    tr_mesh_pass_draw(&renderer->mesh_pass, scene, scene->opaque, &renderer->stats);
    tr_sky_pass_draw(&renderer->sky_pass, &scene->atmosphere, &renderer->stats);
    if (tr_view_of(engine)->settings.hook && !tr_view_of(engine)->settings.skips_game_code) {
        call_hook(renderer, &tr_view_of(engine)->settings, world);
    }
    draw_transparent(renderer, scene);
}

// Draws the world into the bound framebuffer, by way of the renderer's own.
static void present_world(TrRenderer *renderer, const TrEngine *engine, TrWorld *world, TrLetterbox picture) {
    GLint output = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &output);
    TrScene *scene = &renderer->scene;
    tr_scene_gather(scene, &renderer->scenery, &renderer->resources, world);
    renderer->stats.actors_visited = scene->actors_visited;
    renderer->stats.models_posed = scene->models_posed;
    renderer->stats.drawables = (uint32_t)scene->drawables.count;
    bool empty = !scene->queue.batches.count && !scene->lines.count && !scene->atmosphere.shows_sky &&
                 !tr_view_of(engine)->settings.hook;
    if (!empty && tr_target_fit(&renderer->target, picture.width, picture.height, tr_engine_antialiasing(engine))) {
        draw_world(renderer, engine, world);
        tr_target_present(&renderer->target, (GLuint)output, picture);
        glViewport(picture.x, picture.y, picture.width, picture.height);
        tr_line_pass_draw(&renderer->line_pass, &scene->lines, &renderer->stats);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)output);
}

static Occasion occasion_of(const TrEngine *engine) {
    return (Occasion){tr_world_level(tr_engine_world(engine)), engine->state.levels_opened, tr_assets_changes(engine)};
}

static bool is_prepared(const TrRenderer *renderer, const TrEngine *engine) {
    Occasion was = renderer->prepared, now = occasion_of(engine);
    return now.level == was.level && now.levels_opened == was.levels_opened && now.asset_changes == was.asset_changes;
}

static TrLetterbox picture_of(const TrEngine *engine, int width, int height) {
    return tr_letterbox_fit(tr_engine_screen_size(engine), width, height);
}

void tr_renderer_draw(TrRenderer *renderer, const TrEngine *engine, int width, int height) {
    renderer->stats = (TrRenderStats){0};
    TrResources *resources = &renderer->resources;
    tr_textures_sweep(&resources->textures, engine);
    tr_models_sweep(&resources->models, engine);
    tr_environments_sweep(&resources->environments, engine);
    if (width <= 0 || height <= 0) {
        return;
    }
    tr_meshes_begin_frame(&resources->meshes);
    tr_gl_reset_state();
    clear(tr_engine_game(engine)->background);
    TrLetterbox picture = picture_of(engine, width, height);
    TrWorld *world = tr_engine_world(engine);
    if (world && picture.width > 0) {
        renderer->mesh_pass.makes_do = is_prepared(renderer, engine);
        present_world(renderer, engine, world, picture);
        if (renderer->scene.screen_actors.count) {
            tr_screen_pass_draw(&renderer->screen_pass, engine, &renderer->scene.screen_actors, &resources->textures,
                                picture, &renderer->stats);
        }
        tr_screen_pass_paint(&renderer->screen_pass, engine, &resources->textures, picture, tr_touch_controls_paint,
                             NULL, &renderer->stats);
        tr_screen_pass_paint(&renderer->screen_pass, engine, &resources->textures, picture, tr_net_status_paint, NULL,
                             &renderer->stats);
    }
}

// Any other mix of lights makes do with the likeliest, or else with the one that has them all.
static void rehearse(TrRenderer *renderer, TrWorld *world) {
    TrRehearsal *rehearsal = tr_alloc_zeroed(1, sizeof *rehearsal);
    TrRenderStats uncounted = {0};
    tr_rehearsal_gather(rehearsal, &renderer->resources, world);
    begin_scene(renderer, &rehearsal->scene, &uncounted);
    unsigned likeliest =
        tr_light_features(&renderer->mesh_pass, &renderer->scene) | (rehearsal->lights & TR_FEATURE_PLAIN_LIGHTS);
    tr_mesh_pass_rehearse(&renderer->mesh_pass, &rehearsal->scene, likeliest);
    if (rehearsal->lights & ~likeliest) {
        tr_mesh_pass_rehearse(&renderer->mesh_pass, &rehearsal->scene, likeliest | rehearsal->lights);
    }
    tr_sky_pass_draw(&renderer->sky_pass, &rehearsal->scene.atmosphere, &uncounted);
    for (uint32_t count = !rehearsal->soft_dots; count <= rehearsal->particle_textures; count++) {
        tr_particle_pass_rehearse(&renderer->particle_pass, count, rehearsal->particle_texture);
    }
    tr_scene_free(&rehearsal->scene);
    free(rehearsal);
}

void tr_renderer_expect_play(TrRenderer *renderer, const TrGame *game) {
    renderer->mesh_pass.standing_lights = tr_game_has_plain_lights(game) ? TR_FEATURE_PLAIN_LIGHTS : 0;
}

void tr_renderer_prepare(TrRenderer *renderer, const TrEngine *engine) {
    TrWorld *world = tr_engine_world(engine);
    if (!world || is_prepared(renderer, engine)) {
        return;
    }
    renderer->prepared = occasion_of(engine);
    GLint output = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &output);
    if (renderer->target.complete || tr_target_fit(&renderer->target, 1, 1, tr_engine_antialiasing(engine))) {
        tr_gl_reset_state();
        rehearse(renderer, world);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)output);
}

size_t tr_renderer_programs(const TrRenderer *renderer) {
    return renderer->mesh_pass.programs.count + tr_particle_pass_programs(&renderer->particle_pass);
}

void tr_renderer_draw_overlay(TrRenderer *renderer, const TrEngine *engine, int width, int height,
                              void (*paint)(struct TrCanvas *canvas, void *user), void *user) {
    TrLetterbox picture = picture_of(engine, width, height);
    TrRenderStats uncounted = {0}; // an overlay reports on the picture, and is no part of it
    if (picture.width > 0) {
        tr_screen_pass_paint(&renderer->screen_pass, engine, &renderer->resources.textures, picture, paint, user,
                             &uncounted);
    }
}

TrRenderStats tr_renderer_stats(const TrRenderer *renderer) {
    return renderer->stats;
}

size_t tr_renderer_gl_objects(const TrRenderer *renderer) {
    (void)renderer; // it has loaded OpenGL's functions
    return tr_gl_count_objects();
}
