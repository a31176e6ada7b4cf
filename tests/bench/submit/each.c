// One draw call for each mesh, as a scene graph makes them: cull it, bind its shape, set its matrix and colour, draw.
#include "scene.h"

#include "render/attribute.h"
#include "render/frustum.h"
#include "render/mesh_buffers.h"
#include "render/shapes.h"

static const char *const VERTEX_SHADER =
    "#version 330 core\n"
    "layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal;\n"
    "uniform mat4 to_clip, model; out vec3 facing;\n"
    "void main() { facing = mat3(model) * normal; gl_Position = to_clip * model * vec4(position, 1); }";
static const char *const FRAGMENT_SHADER = "#version 330 core\n"
                                           "uniform vec4 color; in vec3 facing; out vec4 pixel;\n"
                                           "void main() { pixel = color * max(normalize(facing).z, 0.0); }";

typedef struct Scene {
    Mesh *meshes;
    int count;
    TrMeshBuffers shapes[SHAPE_COUNT];
    TrFrustum frustum;
    GLint model, color;
    uint64_t triangles;
    uint32_t draw_calls;
} Scene;

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void use_program(Scene *scene) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(program);
    glUseProgram(program);
    mat4s to_clip =
        glms_translate_z(glms_perspective(glm_rad(60), (float)WIDTH / HEIGHT, 0.1F, 1000), -CAMERA_DISTANCE);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, to_clip.raw[0]);
    scene->frustum = tr_frustum_of(&to_clip);
    scene->model = glGetUniformLocation(program, "model");
    scene->color = glGetUniformLocation(program, "color");
    glViewport(0, 0, WIDTH, HEIGHT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
}

static void upload_shape(TrMeshBuffers *buffers, TrGeometryKind kind) {
    TrMeshData shape = {0};
    tr_shape_primitive(&shape, kind);
    tr_mesh_buffers_upload(buffers, shape.vertices.items, shape.vertices.count * sizeof(TrVertex), shape.indices.items,
                           shape.indices.count);
    tr_float_attribute(0, 3, sizeof(TrVertex), offsetof(TrVertex, position));
    tr_float_attribute(1, 3, sizeof(TrVertex), offsetof(TrVertex, normal));
    tr_shape_free(&shape);
}

static void move(void *state) {
    Scene *scene = state;
    for (Mesh *mesh = scene->meshes; mesh < scene->meshes + scene->count; mesh++) {
        mesh->transform.position = glms_vec3_muladds(mesh->velocity, 1.0F / 60, mesh->transform.position);
    }
}

static void draw(void *state) {
    Scene *scene = state;
    scene->triangles = scene->draw_calls = 0;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const TrMeshBuffers *bound = NULL;
    for (const Mesh *mesh = scene->meshes; mesh < scene->meshes + scene->count; mesh++) {
        if (!tr_frustum_sees(&scene->frustum, (TrExtent){mesh->transform.position, {{2, 2, 2}}})) {
            continue;
        }
        if (bound != &scene->shapes[mesh->shape]) {
            bound = &scene->shapes[mesh->shape];
            glBindVertexArray(bound->vertex_array);
        }
        mat4s model = tr_transform_matrix(mesh->transform);
        glUniformMatrix4fv(scene->model, 1, GL_FALSE, model.raw[0]);
        glUniform4f(scene->color, mesh->color.r, mesh->color.g, mesh->color.b, 1);
        glDrawElements(GL_TRIANGLES, 3 * bound->triangle_count, GL_UNSIGNED_INT, NULL);
        scene->triangles += (uint64_t)bound->triangle_count;
        scene->draw_calls++;
    }
}

static int by_shape(const void *a, const void *b) {
    return (int)((const Mesh *)a)->shape - (int)((const Mesh *)b)->shape;
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    TrOffscreen *context = open_context();
    Scene scene = {.meshes = tr_alloc_zeroed((size_t)args.size, sizeof(Mesh)), .count = args.size};
    use_program(&scene);
    for (int i = 0; i < SHAPE_COUNT; i++) {
        upload_shape(&scene.shapes[i], SHAPES[i]);
    }
    BenchRandom random = {1};
    for (int i = 0; i < args.size; i++) {
        scene.meshes[i] = random_mesh(&random);
    }
    if (bench_is(args, "submit-sorted")) {
        qsort(scene.meshes, (size_t)args.size, sizeof(Mesh), by_shape);
    }
    double ns = time_drawing(move, draw, &scene);
    report_drawing(ns / args.size, scene.triangles, scene.draw_calls);
    free(scene.meshes);
    tr_offscreen_close(context);
    return 0;
}
