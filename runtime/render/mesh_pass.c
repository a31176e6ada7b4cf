#include "mesh_pass.h"

#include "attribute.h"
#include "base/bits.h"
#include "image_alpha.h"

enum { JOINTS_IN_ROW = 256, TEXELS_IN_JOINT = 3 }; // as shaders/mesh_vertex.glsl reads them

static const float HALF_OPAQUE = 0.5F; // a pixel that is less lets light through, and is a hole in a cut-out
static const float SOLID = (TR_SOLID_ALPHA - 0.5F) / UINT8_MAX;

// OpenGL 3.3 cannot start a draw at any instance but the first, so the attributes move instead.
static void point_at_instance(uint32_t first) {
    static const struct {
        GLint count;
        GLenum type;
        size_t offset;
    } ATTRIBUTES[] = {
        {4, GL_FLOAT, offsetof(TrInstance, model.rows[0])},   {4, GL_FLOAT, offsetof(TrInstance, model.rows[1])},
        {4, GL_FLOAT, offsetof(TrInstance, model.rows[2])},   {3, GL_FLOAT, offsetof(TrInstance, color)},
        {4, GL_FLOAT, offsetof(TrInstance, emissive)},        {4, GL_FLOAT, offsetof(TrInstance, metalness)},
        {4, GL_UNSIGNED_BYTE, offsetof(TrInstance, shading)},
    };
    for (GLuint i = 0; i < TR_COUNT_OF(ATTRIBUTES); i++) {
        GLuint location = TR_FIRST_INSTANCE_ATTRIBUTE + i;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, ATTRIBUTES[i].count, ATTRIBUTES[i].type, GL_FALSE, sizeof(TrInstance),
                              tr_buffer_offset(first * sizeof(TrInstance) + ATTRIBUTES[i].offset));
        glVertexAttribDivisor(location, 1);
    }
}

static void set_capability(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

static void apply_state(TrDrawState state) {
    set_capability(GL_CULL_FACE, state.side != TR_SIDE_BOTH && !state.joints_mirror);
    glCullFace(state.side == TR_SIDE_BACK ? GL_FRONT : GL_BACK);
    glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    set_capability(GL_BLEND, state.transparent);
    glDepthMask(!state.transparent);
}

static void bind_unit(GLuint unit, GLenum target, GLuint texture, GLuint sampler) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glBindSampler(unit, sampler);
}

static TrSurface surface_of(const TrMeshPass *pass, const TrDrawState *state) {
    if (state->primitive) {
        return *state->primitive->surface;
    }
    return (TrSurface){.textures = {state->texture}, .samplers = {pass->samplers[state->tiling]}, .blended = true};
}

// The opaque pass draws only what is solid of a surface that would blend.
static TrSurface seen_surface(const TrMeshPass *pass, const TrDrawState *state) {
    TrSurface surface = surface_of(pass, state);
    if (surface.blended && state->holed && !state->transparent) {
        surface.blended = false;
        surface.cutout = state->cutout && !state->partly_solid;
        surface.alpha_cutoff = surface.cutout ? HALF_OPAQUE : SOLID;
    }
    return surface;
}

// The facing that the shader leaves out, if culling cannot: 1 for front, -1 for back and 0 for neither.
static float hidden_facing(const TrDrawState *state) {
    return (float)((state->side == TR_SIDE_BACK) - (state->side == TR_SIDE_FRONT));
}

// What a shadow map needs of a surface.
static TrSurface casting_surface(const TrMeshPass *pass, const TrDrawState *state) {
    TrSurface holes = {0};
    if (state->holed) {
        TrSurface surface = surface_of(pass, state);
        holes.textures[TR_MAP_COLOR] = surface.textures[TR_MAP_COLOR];
        holes.samplers[TR_MAP_COLOR] = surface.samplers[TR_MAP_COLOR];
        holes.places[TR_MAP_COLOR] = surface.places[TR_MAP_COLOR];
        holes.alpha_cutoff = surface.blended ? HALF_OPAQUE : surface.alpha_cutoff;
        holes.cutout = state->cutout;
    }
    return holes;
}

// Adds to the features of a pass those of what it draws.
static unsigned features_of(const TrDrawState *state, const TrSurface *surface, unsigned features) {
    for (unsigned kind = 0; kind < TR_MAP_COUNT; kind++) {
        features |= surface->textures[kind] ? 1U << kind : 0;
    }
    if (state->primitive) {
        const TrGpuPrimitive *primitive = state->primitive;
        features |= TR_FEATURE_MODEL | (state->skinned ? TR_FEATURE_SKINNED : 0);
        features |= state->skinned && primitive->data->more_joint_sets ? TR_FEATURE_MORE_JOINTS : 0;
        features |= state->morphed ? TR_FEATURE_MORPHED : 0;
    }
    features |= surface->alpha_cutoff > 0 ? TR_FEATURE_CUTOUT | (surface->cutout ? TR_FEATURE_COVERAGE : 0) : 0;
    features |= surface->transmission > 0 && !(features & TR_FEATURE_SHOW_NORMALS) ? TR_FEATURE_GLASS : 0;
    return features | (state->joints_mirror && !(features & TR_FEATURE_CASTER) ? TR_FEATURE_JOINTS_MIRROR : 0);
}

static void apply_surface(const TrMeshProgram *program, const TrDrawState *state, const TrSurface *surface) {
    for (GLuint kind = 0; kind < TR_MAP_COUNT; kind++) {
        if (surface->textures[kind]) {
            bind_unit(kind, GL_TEXTURE_2D, surface->textures[kind], surface->samplers[kind]);
        }
    }
    glUniform4f(program->surface, surface->alpha_cutoff, surface->blended, surface->normal_scale, hidden_facing(state));
    if (state->primitive) {
        glUniform3f(program->finish, surface->occlusion_strength, surface->transmission, 0);
        glUniform4fv(program->map_places, 2 * TR_MAP_COUNT, (const GLfloat *)surface->places);
    }
}

static void apply_vertices(const TrMeshProgram *program, const TrDrawState *state) {
    glBindVertexArray(state->vertex_array);
    glVertexAttrib4f(TR_ATTRIBUTE_COLOR, 1, 1, 1, 1); // only a model's vertices have their own
    if (program->features & 1U << TR_MAP_NORMAL) {
        glVertexAttrib4f(TR_ATTRIBUTE_TANGENT, 0, 0, 0, 0); // and only some of those have this
    }
    if (program->features & (TR_FEATURE_MORE_JOINTS | TR_FEATURE_MORPHED)) {
        const TrGpuPrimitive *primitive = state->primitive;
        bind_unit(TR_UNIT_EXTRAS, GL_TEXTURE_2D, primitive->extras, 0);
        glUniform2i(program->extra_counts, (GLint)primitive->data->vertex_count,
                    primitive->extras ? (GLint)primitive->data->more_joint_sets : 0);
    }
}

static void draw_elements(const TrBatch *batch) {
    GLsizei corners = 3 * batch->state.triangle_count, copies = (GLsizei)batch->count;
    const TrModelPrimitive *model = batch->state.primitive ? batch->state.primitive->data : NULL;
    if (model && model->mode != TR_MODEL_TRIANGLES) {
        glDrawElementsInstanced(model->mode == TR_MODEL_LINES ? GL_LINES : GL_POINTS, (GLsizei)model->index_count,
                                GL_UNSIGNED_INT, NULL, copies);
    } else if (batch->state.wireframe) {
        glDrawElementsInstanced(GL_LINES, 2 * corners, GL_UNSIGNED_INT,
                                tr_buffer_offset((size_t)corners * sizeof(uint32_t)), copies);
    } else {
        glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, NULL, copies);
    }
}

static void blend_by_alpha(void) {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

// One alpha cannot let each colour through by its own share, so what is behind is tinted in a draw of its own.
static void draw_glass(const TrMeshProgram *program, const TrBatch *batch, const TrSurface *surface) {
    for (int tints = 1; tints >= 0; tints--) {
        glUniform3f(program->finish, surface->occlusion_strength, surface->transmission, (float)tints);
        glBlendFuncSeparate(tints ? GL_ZERO : GL_ONE, tints ? GL_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        draw_elements(batch);
    }
    blend_by_alpha();
}

static void draw_batch(const TrMeshProgram *program, const TrBatch *batch, const TrSurface *surface,
                       const TrShadowMap *map) {
    if (!program->name) {
        return;
    }
    glUseProgram(program->name);
    if (map) {
        glUniformMatrix4fv(program->caster_to_clip, 1, GL_FALSE, &map->to_clip[0][0]);
    }
    apply_surface(program, &batch->state, surface);
    apply_state(batch->state);
    apply_vertices(program, &batch->state);
    point_at_instance(batch->first);
    if (program->features & TR_FEATURE_GLASS) {
        draw_glass(program, batch, surface);
    } else {
        draw_elements(batch);
    }
}

static void begin(const TrMeshPass *pass) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL); // at equal depth, the higher layer wins
    blend_by_alpha();
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    bind_unit(TR_UNIT_JOINTS, GL_TEXTURE_2D, pass->joint_texture, 0);
}

// Leaves what other passes take for granted.
static void end(void) {
    bind_unit(TR_UNIT_SHADOWS, GL_TEXTURE_2D_ARRAY, 0, 0);
    for (GLuint unit = TR_UNIT_SHADOWS; unit-- > 0;) {
        bind_unit(unit, GL_TEXTURE_2D, 0, 0);
    }
    apply_state((TrDrawState){.side = TR_SIDE_BOTH});
    glBindVertexArray(0);
    glUseProgram(0);
}

unsigned tr_light_features(const TrMeshPass *pass, const TrScene *scene) {
    const TrLights *lights = &scene->uniforms.lights;
    return TR_FEATURE_LIT | pass->standing_lights | (lights->shadowed_suns_end > 0 ? TR_FEATURE_SUN_SHADOWS : 0) |
           (lights->shadowed_suns_end > 1 ? TR_FEATURE_SECOND_SUN_SHADOWS : 0) |
           (lights->shadowed_end > lights->shadowed_suns_end ? TR_FEATURE_SPOT_SHADOWS : 0) |
           (lights->direct_count > lights->shadowed_end ? TR_FEATURE_PLAIN_LIGHTS : 0) |
           (scene->atmosphere.textures.serial ? TR_FEATURE_ENVIRONMENT : 0);
}

static void bind_lights(const TrMeshPass *pass, const TrEnvironment *environment) {
    bind_unit(TR_UNIT_SHADOWS, GL_TEXTURE_2D_ARRAY, pass->shadow_texture, 0);
    bind_unit(TR_UNIT_MIRRORED, GL_TEXTURE_2D, environment->mirrored, 0);
    bind_unit(TR_UNIT_SCATTERED, GL_TEXTURE_2D, environment->scattered, 0);
}

void tr_mesh_pass_draw(TrMeshPass *pass, const TrScene *scene, TrPass batches, TrRenderStats *stats) {
    begin(pass);
    bind_lights(pass, &scene->atmosphere.textures);
    for (size_t i = batches.first; i < batches.first + batches.count; i++) {
        const TrBatch *batch = &scene->queue.batches.items[i];
        unsigned features = scene->mode == TR_VIEW_NORMALS ? TR_FEATURE_SHOW_NORMALS : 0;
        if (scene->mode == TR_VIEW_SHADED && batch->lit) {
            features = tr_light_features(pass, scene);
        }
        TrSurface surface = seen_surface(pass, &batch->state);
        TrMeshProgram program = (pass->makes_do ? tr_mesh_programs_make_do : tr_mesh_programs_find)(
            &pass->programs, features_of(&batch->state, &surface, features));
        draw_batch(&program, batch, &surface, NULL);
        stats->draw_calls += program.features & TR_FEATURE_GLASS ? 2 : 1;
        stats->triangles += (uint64_t)batch->state.triangle_count * batch->count;
    }
    end();
}

void tr_mesh_pass_rehearse(TrMeshPass *pass, const TrScene *scene, unsigned lights) {
    begin(pass);
    bind_lights(pass, &scene->atmosphere.textures);
    for (size_t i = 0; i < scene->opaque.count; i++) {
        const TrBatch *batch = &scene->queue.batches.items[scene->opaque.first + i];
        TrSurface surface = seen_surface(pass, &batch->state);
        TrMeshProgram program =
            tr_mesh_programs_find(&pass->programs, features_of(&batch->state, &surface, batch->lit ? lights : 0));
        draw_batch(&program, batch, &surface, NULL);
    }
    end();
}

void tr_mesh_pass_draw_casters(TrMeshPass *pass, const TrScene *scene, const TrShadowMap *map) {
    begin(pass);
    for (size_t i = map->casters.first; i < map->casters.first + map->casters.count; i++) {
        const TrBatch *batch = &scene->queue.batches.items[i];
        TrSurface holes = casting_surface(pass, &batch->state);
        TrMeshProgram program =
            tr_mesh_programs_find(&pass->programs, features_of(&batch->state, &holes, TR_FEATURE_CASTER));
        draw_batch(&program, batch, &holes, map);
    }
    end();
}

static void upload_joints(TrMeshPass *pass, const TrJoints *joints) {
    size_t rows = (joints->count + JOINTS_IN_ROW - 1) / JOINTS_IN_ROW;
    glBindTexture(GL_TEXTURE_2D, pass->joint_texture);
    if (rows > pass->joint_rows) {
        pass->joint_rows = rows;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, JOINTS_IN_ROW * TEXELS_IN_JOINT, (GLsizei)rows, 0, GL_RGBA, GL_FLOAT,
                     NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    for (size_t row = 0; row < rows; row++) {
        size_t first = row * JOINTS_IN_ROW;
        size_t count = row + 1 < rows ? JOINTS_IN_ROW : joints->count - first;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)row, (GLsizei)(count * TEXELS_IN_JOINT), 1, GL_RGBA, GL_FLOAT,
                        &joints->items[first]);
    }
}

static const TrInstance *instance_at(const TrDrawables *drawables, uint32_t number) {
    return (number & TR_KEPT_INSTANCE ? drawables->kept : drawables->instances) + (number & ~TR_KEPT_INSTANCE);
}

// Copies out `count` of the instances that are drawn, from the `first` on.
static void stage_instances(TrInstance *staged, const TrScene *scene, size_t first, size_t count) {
    enum { AHEAD = 12 };
    const uint32_t *drawn = scene->queue.drawn.items + first;
    const size_t left = scene->queue.drawn.count - first;
    const TrDrawables drawables = scene->drawables;
    TrLanes eye = tr_lanes(scene->view.eye.x, scene->view.eye.y, scene->view.eye.z, 0);
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < left) {
            const TrInstance *coming = instance_at(&drawables, drawn[i + AHEAD]);
            TR_PREFETCH(&coming->mesh);
            TR_PREFETCH(&coming->color);
            TR_PREFETCH(&coming->first_joint);
        }
        const TrInstance *instance = instance_at(&drawables, drawn[i]);
        staged[i] = *instance;
        if (drawn[i] & TR_KEPT_INSTANCE) {
            tr_lanes_store(&staged[i].mesh.position, tr_lanes_sub(tr_lanes_load(&instance->mesh.position), eye));
        }
    }
}

static void upload_instances(TrMeshPass *pass, const TrScene *scene) {
    size_t count = scene->queue.drawn.count;
    if (!count) {
        return;
    }
    if (count > pass->instance_capacity) {
        pass->instance_capacity = count + count / 2;
    }
    // New storage, so that the driver need not wait for the last picture to be done with the old.
    glBindBuffer(GL_ARRAY_BUFFER, pass->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(pass->instance_capacity * sizeof(TrInstance)), NULL, GL_STREAM_DRAW);
    for (size_t first = 0; first < count; first += TR_STAGED_INSTANCES) {
        size_t some = count - first < TR_STAGED_INSTANCES ? count - first : TR_STAGED_INSTANCES;
        stage_instances(pass->staged, scene, first, some);
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(first * sizeof(TrInstance)),
                        (GLsizeiptr)(some * sizeof(TrInstance)), pass->staged);
    }
}

void tr_mesh_pass_upload(TrMeshPass *pass, const TrScene *scene) {
    upload_instances(pass, scene);
    upload_joints(pass, &scene->joints);
}

void tr_mesh_pass_init(TrMeshPass *pass) {
    glGenBuffers(1, &pass->instance_buffer);
    glGenTextures(1, &pass->joint_texture);
    glGenSamplers(TR_TILINGS, pass->samplers);
    for (int tiling = 0; tiling < TR_TILINGS; tiling++) {
        GLuint sampler = pass->samplers[tiling];
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, tiling & TR_TILED_ACROSS ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, tiling & TR_TILED_DOWN ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
}

void tr_mesh_pass_free(TrMeshPass *pass) {
    tr_mesh_programs_free(&pass->programs);
    glDeleteSamplers(TR_TILINGS, pass->samplers);
    glDeleteBuffers(1, &pass->instance_buffer);
    glDeleteTextures(1, &pass->joint_texture);
}
