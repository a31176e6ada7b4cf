// Adds an emitter's particles to a scene, as a cloud.
#include "render/finite.h"
#include "render/scene_kinds.h"
#include "systems/particles/runs.h"

#include <string.h>

enum {
    MAX_STEPS = 64,          // of a list over life; a longer one is sampled
    MAX_IN_PICTURE = 4000000 // particles, and texels of the table, whose height any driver then takes
};

static const float MAX_NUMBER = 1e9F; // no product of three overflows

// What the runs of one emitter share.
typedef struct Source {
    const TrEmitterComponent *emitter;
    TrTransform pose;
    double now;
    TrParticleLook look;
    float radius; // of the shape and a particle together
} Source;

static vec3s area_of(const TrEmitterShape *shape) {
    switch (shape->kind) {
    case TR_EMITTER_SHAPE_SPHERE:
        return glms_vec3_broadcast(shape->sphere.radius);
    case TR_EMITTER_SHAPE_BOX:
        return glms_vec3_scale(shape->box.size, 0.5F);
    case TR_EMITTER_SHAPE_DISC:
        return tr_vec3(shape->disc.radius, 0, shape->disc.radius);
    default:
        return glms_vec3_zero();
    }
}

// A list over life has at least one step.
static size_t steps_of(size_t count, size_t if_empty) {
    return !count ? if_empty : count < MAX_STEPS ? count : MAX_STEPS;
}

static size_t item_at(size_t step, size_t count) {
    return count <= MAX_STEPS ? step : (size_t)((uint64_t)step * (count - 1) / (MAX_STEPS - 1));
}

static float size_at(const TrEmitterComponent *emitter, size_t step) {
    size_t count = emitter->size_over_life.count;
    return count ? tr_limit(emitter->size_over_life.items[item_at(step, count)], MAX_NUMBER) : 1;
}

static vec4s color_at(const TrEmitterComponent *emitter, size_t step) {
    size_t count = emitter->color_over_life.count;
    TrColor own = emitter->color;
    TrColor by = count ? emitter->color_over_life.items[item_at(step, count)] : (TrColor){1, 1, 1, step ? 0 : 1};
    return tr_vec4(tr_limit(own.r * by.r, TR_BRIGHTEST), tr_limit(own.g * by.g, TR_BRIGHTEST),
                   tr_limit(own.b * by.b, TR_BRIGHTEST), tr_limit(own.a * by.a, 1) * tr_limit(emitter->opacity, 1));
}

static vec4s vector_of(versors q) {
    return tr_vec4(q.x, q.y, q.z, q.w);
}

static TrParticleLook look_of(const TrEmitterComponent *emitter, vec3s scale) {
    float largest = tr_largest_part(scale);
    vec3s direction = emitter->direction;
    for (int axis = 0; axis < 3; axis++) {
        direction.raw[axis] *= scale.raw[axis] < 0 ? 1 : -1; // tr_quat_facing turns -Z
    }
    bool aimed = isnormal(glms_vec3_norm2(direction));
    return (TrParticleLook){
        .area = glms_vec4(glms_vec3_mul(area_of(&emitter->shape), scale), (float)emitter->shape.kind),
        .aim = vector_of(aimed ? tr_quat_facing(direction) : TR_QUAT_IDENTITY),
        .gravity = glms_vec4(glms_vec3_scale(emitter->gravity, largest), tr_limit(emitter->drag, MAX_NUMBER)),
        .flight = tr_vec4((float)tr_emitter_life(emitter), emitter->speed * largest,
                          tr_limit(emitter->size * largest, MAX_NUMBER), tr_limit(emitter->spin, MAX_NUMBER)),
        .variation =
            tr_vec4(tr_limit(emitter->life_variation, 1), tr_limit(emitter->speed_variation, 1),
                    tr_limit(emitter->size_variation, 1), aimed ? cosf(tr_limit(emitter->spread, GLM_PIf)) : -1),
        .finish = tr_vec4((float)steps_of(emitter->color_over_life.count, 2),
                          (float)steps_of(emitter->size_over_life.count, 1), emitter->additive, emitter->receive_fog),
    };
}

static float radius_of(const TrEmitterComponent *emitter, const TrParticleLook *look) {
    float widest = 0;
    for (size_t step = 0; step < (size_t)look->finish.y; step++) {
        widest = fmaxf(widest, size_at(emitter, step));
    }
    return glms_vec3_norm(glms_vec3(look->area)) + look->flight.z * widest * GLM_SQRT1_2f;
}

static TrTransform birthplace(const Source *source, vec3s position, versors rotation) {
    if (source->emitter->carries) {
        position = glms_vec3_add(source->pose.position, tr_quat_rotate(source->pose.rotation, position));
        rotation = tr_quat_mul(source->pose.rotation, rotation);
    }
    return (TrTransform){.position = position, .rotation = rotation};
}

static TrParticleRow row_of(const Source *source, const TrParticleRun *run, vec3s eye) {
    TrTransform first = birthplace(source, run->first_position, run->first_rotation);
    TrTransform last = birthplace(source, run->last_position, run->last_rotation);
    uint32_t ended = tr_run_ended(run, source->now, tr_emitter_life(source->emitter));
    float side = glms_quat_dot(first.rotation, last.rotation) < 0 ? -1 : 1;
    return (TrParticleRow){
        .key = tr_vec4(0, 0, (float)(run->number >> 16), (float)(run->number & UINT16_MAX)),
        .first = glms_vec4(glms_vec3_sub(first.position, eye), (float)(source->now - run->first_birth)),
        .last = glms_vec4(glms_vec3_sub(last.position, eye), (float)(source->now - run->last_birth)),
        .first_rotation = vector_of(first.rotation),
        .last_rotation = glms_vec4_scale(vector_of(last.rotation), side),
        .counts = tr_vec4((float)ended, (float)(run->count - ended), 0, 0),
    };
}

static TrExtent births_of(const TrParticleRow *row) {
    vec3s first = glms_vec3(row->first), last = glms_vec3(row->last);
    return tr_extent_between(glms_vec3_minv(first, last), glms_vec3_maxv(first, last));
}

// Drag only ever keeps them closer.
static TrExtent bounds_of(const Source *source, const TrParticleRow *row) {
    float age = tr_limit(row->first.w, source->look.flight.x);
    vec3s half_fall = glms_vec3_scale(glms_vec3(source->look.gravity), age * age / 4);
    TrExtent box = births_of(row);
    box.center = glms_vec3_add(box.center, half_fall);
    box.half = glms_vec3_adds(glms_vec3_add(box.half, glms_vec3_abs(half_fall)),
                              source->radius + fabsf(source->look.flight.y) * age);
    return box;
}

static bool has_room(const TrClouds *clouds, const TrParticleRow *row) {
    size_t texels = clouds->table.count + (clouds->rows.count + 1) * (sizeof *row / sizeof(vec4s));
    return texels <= MAX_IN_PICTURE && (float)clouds->particles + row->counts.y <= MAX_IN_PICTURE;
}

static void add_look(TrClouds *clouds, const Source *source) {
    enum { TEXELS = sizeof source->look / sizeof(vec4s) };
    TR_RESERVE(clouds->table, clouds->table.count + TEXELS);
    memcpy(&clouds->table.items[clouds->table.count], &source->look, sizeof source->look);
    clouds->table.count += TEXELS;
    for (size_t step = 0; step < (size_t)source->look.finish.x; step++) {
        TR_PUSH(clouds->table, color_at(source->emitter, step));
    }
    for (size_t step = 0; step < (size_t)source->look.finish.y; step++) {
        TR_PUSH(clouds->table, tr_vec4(size_at(source->emitter, step), 0, 0, 0));
    }
}

void tr_scene_add_emitter(TrScene *scene, TrResources *resources, const TrEngine *engine,
                          const TrEmitterComponent *component) {
    if (!component->tr_runs.count || !(component->opacity > 0)) {
        return;
    }
    TrClouds *clouds = &scene->clouds;
    Source source = {component, tr_component_world_transform(component), .now = tr_world_time(component->world)};
    source.look = look_of(component, source.pose.scale);
    source.radius = radius_of(component, &source.look);
    TrCloud cloud = {.layer = component->layer, .first_row = (uint32_t)clouds->rows.count};
    vec3s centers = glms_vec3_zero();
    float total = 0;
    for (size_t i = 0; i < component->tr_runs.count; i++) {
        TrParticleRow row = row_of(&source, &component->tr_runs.items[i], scene->view.eye);
        TrExtent bounds = bounds_of(&source, &row);
        if (row.counts.y == 0 || !tr_extent_finite(bounds) ||
            !isfinite(row.first.w + row.last.w + glms_vec4_dot(row.first_rotation, row.last_rotation))) {
            continue;
        }
        centers = glms_vec3_muladds(births_of(&row).center, row.counts.y, centers);
        total += row.counts.y;
        if (tr_frustum_sees(&scene->view.frustum, bounds) && has_room(clouds, &row)) {
            row.key.y = (float)clouds->table.count;
            TR_PUSH(clouds->rows, row);
            clouds->particles += (uint32_t)row.counts.y;
            cloud.row_count++;
        }
    }
    if (cloud.row_count) {
        add_look(clouds, &source);
        cloud.depth = glms_vec3_dot(centers, scene->view.forward) / total;
        cloud.texture = tr_textures_find(&resources->textures, engine, component->texture).name;
        TR_PUSH(clouds->seen, cloud);
    }
}
