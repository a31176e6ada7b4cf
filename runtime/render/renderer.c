#include "renderer.h"

#include "line_pass.h"
#include "mesh_pass.h"
#include "program.h"
#include "scene.h"
#include "sim/letterbox.h"

#include <troupe/troupe.h>

#include <stdio.h>

struct TrRenderer {
    TrMeshes meshes;
    TrScene scene;
    GLuint frame_uniforms;
    TrMeshPass mesh_pass;
    TrLinePass line_pass;
    TrRenderStats stats;
};

TrRenderer *tr_renderer_create(TrGlLoader loader, char *why, size_t why_size) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        (void)snprintf(why, why_size, "the graphics driver does not offer OpenGL 3.3");
        return NULL;
    }
    TrRenderer *renderer = tr_alloc_zeroed(1, sizeof *renderer);
    tr_meshes_init(&renderer->meshes);
    glGenBuffers(1, &renderer->frame_uniforms);
    if (!tr_mesh_pass_init(&renderer->mesh_pass, why, why_size) ||
        !tr_line_pass_init(&renderer->line_pass, why, why_size)) {
        tr_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void tr_renderer_destroy(TrRenderer *renderer) {
    if (renderer) {
        tr_mesh_pass_free(&renderer->mesh_pass);
        tr_line_pass_free(&renderer->line_pass);
        glDeleteBuffers(1, &renderer->frame_uniforms);
        free(renderer->scene.lines.items);
        tr_queue_free(&renderer->scene.queue);
        tr_meshes_free(&renderer->meshes);
        free(renderer);
    }
}

static void clear(TrColor background) {
    glDisable(GL_DITHER); // a colour must come out the same in every pixel
    glDepthMask(GL_TRUE);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void draw_world(TrRenderer *renderer, TrWorld *world) {
    TrScene *scene = &renderer->scene;
    tr_scene_gather(scene, &renderer->meshes, world, tr_world_camera(world));
    glBindBufferBase(GL_UNIFORM_BUFFER, TR_FRAME_BINDING, renderer->frame_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene->uniforms, &scene->uniforms, GL_STREAM_DRAW);
    tr_mesh_pass_draw(&renderer->mesh_pass, &scene->queue, &renderer->meshes, &renderer->stats);
    tr_line_pass_draw(&renderer->line_pass, &scene->lines, &renderer->stats);
}

void tr_renderer_draw(TrRenderer *renderer, const TrEngine *engine, int width, int height) {
    renderer->stats = (TrRenderStats){0};
    if (width <= 0 || height <= 0) {
        return;
    }
    const TrGame *game = tr_engine_game(engine);
    tr_meshes_begin_frame(&renderer->meshes);
    clear(game->background);
    TrLetterbox picture = tr_letterbox_fit(tr_game_size(game), width, height);
    TrWorld *world = tr_engine_world(engine);
    if (world && picture.width > 0) {
        glViewport(picture.x, picture.y, picture.width, picture.height);
        draw_world(renderer, world);
    }
}

TrRenderStats tr_renderer_stats(const TrRenderer *renderer) {
    return renderer->stats;
}
