// What both sides of the submit workload share: the meshes, the context, and how a round is timed.
#ifndef BENCH_SUBMIT_SCENE_H
#define BENCH_SUBMIT_SCENE_H

#include "measure.h"
#include "platform/offscreen.h"
#include "render/gl.h"
#include "render/target.h"

#include <troupe/troupe.h>

enum { WIDTH = 960, HEIGHT = 540, SHAPE_COUNT = 4, CAMERA_DISTANCE = 200, WARM_FRAMES = 5 };

static const TrGeometryKind SHAPES[SHAPE_COUNT] = {TR_GEOMETRY_BOX, TR_GEOMETRY_SPHERE, TR_GEOMETRY_CYLINDER,
                                                   TR_GEOMETRY_CAPSULE};

typedef struct Mesh {
    TrTransform transform;
    vec3s velocity;
    TrColor color;
    uint32_t shape;
} Mesh;

static inline vec3s random_vector(BenchRandom *random, float reach) {
    vec3s vector;
    for (int axis = 0; axis < 3; axis++) {
        vector.raw[axis] = bench_between(random, -reach, reach);
    }
    return vector;
}

// It stays in view for as long as a round lasts.
static inline Mesh random_mesh(BenchRandom *random) {
    Mesh mesh = {.transform = TR_TRANSFORM_IDENTITY};
    mesh.transform.position = random_vector(random, 40);
    mesh.transform.rotation = tr_quat_facing(random_vector(random, 1));
    mesh.velocity = random_vector(random, 1);
    mesh.color = tr_rgb(bench_next(random));
    mesh.shape = bench_below(random, SHAPE_COUNT);
    return mesh;
}

// Mesa then checks and prepares each call as it would for a GPU, and drops it, so no vertex or pixel is computed.
static inline TrOffscreen *open_context(void) {
    char why[256] = "OpenGL could not be loaded";
    setenv("GALLIUM_NOOP", "1", 1);
    TrOffscreen *context = tr_offscreen_open(why, sizeof why);
    if (!context || !tr_gl_load(tr_offscreen_gl_function)) {
        bench_fail("cannot draw", why);
    }
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    tr_attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, WIDTH, HEIGHT, 0);
    tr_attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, WIDTH, HEIGHT, 0);
    return context;
}

// The mean nanoseconds of drawing a frame. Moving the meshes between frames is not counted.
static inline double time_drawing(void (*move)(void *), void (*draw)(void *), void *state) {
    double spent = 0;
    int frames = -WARM_FRAMES;
    for (; spent < BENCH_ROUND_NS && frames < 1000; frames++) {
        move(state);
        double start = bench_now_ns();
        draw(state);
        glFlush();
        spent += frames < 0 ? 0 : bench_now_ns() - start;
    }
    if (glGetError() != GL_NO_ERROR) {
        bench_fail("cannot draw", "OpenGL reported an error");
    }
    return spent / frames;
}

// The checksum is the number of triangles in a frame.
static inline void report_drawing(double ns_a_mesh, uint64_t triangles, uint32_t draw_calls) {
    char extra[64];
    (void)snprintf(extra, sizeof extra, "\"draw_calls\": %" PRIu32, draw_calls);
    bench_report(ns_a_mesh, triangles, extra);
}

#endif
