#include "rehearsal.h"

#include "mesh_look.h"
#include "mesh_programs.h"
#include "render/model/model_look.h"
#include "scene_parts.h"
#include "systems/assets/assets.h"
#include "world/component.h"
#include "world/engine.h"

typedef struct Search {
    TrRehearsal *rehearsal;
    TrResources *resources;
    const TrEngine *engine;
} Search;

static void note_look(const Search *search, TrLook look) {
    uint32_t number = 0;
    if (!tr_scene_find_look(&search->rehearsal->scene, look.key, &number)) {
        tr_scene_add_look(&search->rehearsal->scene, look);
    }
}

// Fading takes another shader only for a cut-out. A software renderer also compiles afresh to blend, which is too slow
// to do for all that is lit on the chance that it fades.
static bool is_worth_fading(const TrLook *look) {
    return look->state.cutout || !tr_look_is_lit(look);
}

static void note_mesh(const Search *search, const TrMeshComponent *mesh) {
    const TrMaterial *material = &mesh->material;
    if (material->texture && !tr_assets_image(search->engine, material->texture)) {
        return;
    }
    TrMeshTraits traits = {.mesh = mesh->geometry.kind < TR_GEOMETRY_CUSTOM ? mesh->geometry.kind : TR_GEOMETRY_BOX};
    TrLook look = tr_mesh_look(search->resources, search->engine, mesh, traits);
    note_look(search, look);
    if (is_worth_fading(&look) || mesh->opacity * material->opacity * material->color.a < 1) {
        traits.faded = true;
        note_look(search, tr_mesh_look(search->resources, search->engine, mesh, traits));
    }
}

static void note_model(const Search *search, const TrModelComponent *component, TrAsset asset) {
    const TrGpuModel *model = tr_models_find(&search->resources->models, search->engine, asset);
    for (size_t i = 0; model && i < model->shape.rest.parts.count; i++) {
        TrPartTraits traits = {model, &model->shape.rest.parts.items[i], .faded = false};
        TrLook look = tr_model_look(component, traits);
        note_look(search, look);
        if (is_worth_fading(&look) || component->opacity * component->tint.a < 1) {
            traits.faded = true;
            note_look(search, tr_model_look(component, traits));
        }
    }
}

// Even a spot light that asks for shadows goes without, when too many do.
static bool may_be_plain(const TrLight *light) {
    return light->kind == TR_LIGHT_POINT || light->kind == TR_LIGHT_SPOT ||
           (light->kind == TR_LIGHT_DIRECTIONAL && !light->cast_shadow);
}

bool tr_game_has_plain_lights(const TrGame *game) {
    for (uint32_t i = 0; i < game->module.class_count; i++) {
        const TrClass *type = game->module.classes[i];
        for (const TrComponentSlot *slot = type->components; slot && slot < type->components + type->component_count;
             slot++) {
            if (!(type->flags & TR_CLASS_ABSTRACT) &&
                slot->type->builtin_component == tr_component_index_TrLightComponent) {
                const TrLightComponent *lamp = (const void *)((const char *)type->defaults + slot->offset);
                if (may_be_plain(&lamp->light)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void note_light(TrRehearsal *rehearsal, const TrLight *light) {
    if (light->kind == TR_LIGHT_DIRECTIONAL && light->cast_shadow) {
        rehearsal->lights |= TR_FEATURE_SUN_SHADOWS;
        rehearsal->shadowed_suns++;
    } else if (may_be_plain(light)) {
        rehearsal->lights |= TR_FEATURE_PLAIN_LIGHTS;
        rehearsal->lights |= light->kind == TR_LIGHT_SPOT && light->cast_shadow ? TR_FEATURE_SPOT_SHADOWS : 0;
    }
}

static void note_environment(const Search *search, const TrEnvironmentComponent *component) {
    TrEnvironment textures =
        tr_environments_find(&search->resources->environments, search->engine, component->panorama);
    if (textures.serial) {
        search->rehearsal->lights |= TR_FEATURE_ENVIRONMENT;
        search->rehearsal->scene.atmosphere.textures = textures;
        search->rehearsal->scene.atmosphere.shows_sky |= component->show_sky;
    }
}

static void note_emitter(const Search *search, const TrEmitterComponent *emitter) {
    GLuint texture = tr_textures_find(&search->resources->textures, search->engine, emitter->texture).name;
    search->rehearsal->soft_dots |= !emitter->texture;
    if (texture && texture != search->rehearsal->particle_texture) {
        search->rehearsal->particle_textures = search->rehearsal->particle_texture ? 2 : 1;
        search->rehearsal->particle_texture = texture;
    }
}

// A class's defaults do not know their class.
static void note_component(const Search *search, const TrClass *type, const void *component) {
    switch (type->builtin_component) {
    case tr_component_index_TrMeshComponent:
        note_mesh(search, component);
        break;
    case tr_component_index_TrModelComponent:
        note_model(search, component, ((const TrModelComponent *)component)->model);
        break;
    case tr_component_index_TrEmitterComponent:
        note_emitter(search, component);
        break;
    case tr_component_index_TrLightComponent:
        note_light(search->rehearsal, &((const TrLightComponent *)component)->light);
        break;
    case tr_component_index_TrEnvironmentComponent:
        note_environment(search, component);
        break;
    default:
        break;
    }
}

static void note_classes(const Search *search, const TrModule *module) {
    for (uint32_t i = 0; i < module->class_count; i++) {
        const TrClass *type = module->classes[i];
        if (type->flags & TR_CLASS_ABSTRACT) {
            continue;
        }
        if (type->root == TR_ROOT_COMPONENT) {
            note_component(search, type, type->defaults);
        }
        for (uint32_t slot = 0; slot < type->component_count; slot++) {
            note_component(search, type->components[slot].type,
                           (const char *)type->defaults + type->components[slot].offset);
        }
    }
}

static void note_world(const Search *search, const TrWorld *world) {
    TrRehearsal *rehearsal = search->rehearsal;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TR_EACH_STORED_COMPONENT(component, actor) {
            note_component(search, component->tr_class, component);
        }
    }
    // Two classes that have a sun are more likely to take turns, so only those that are here count.
    rehearsal->lights |= rehearsal->shadowed_suns > 1 ? TR_FEATURE_SECOND_SUN_SHADOWS : 0;
    rehearsal->lights |= rehearsal->shadowed_suns > TR_MAX_SUN_SHADOWS ? TR_FEATURE_PLAIN_LIGHTS : 0;
}

static void add_batch(TrScene *scene, const TrLook *look, bool transparent) {
    TrBatch batch = {look->state, .count = 1, .lit = tr_look_is_lit(look)};
    batch.state.transparent = transparent;
    batch.state.triangle_count = 1;
    TR_PUSH(scene->queue.batches, batch);
}

static void add_batches(TrScene *scene) {
    const TrLook *looks = scene->drawables.looks.items;
    for (size_t i = 0; i < scene->drawables.looks.count; i++) {
        add_batch(scene, &looks[i], looks[i].state.transparent);
        if (looks[i].state.partly_solid) {
            add_batch(scene, &looks[i], false);
        }
    }
    scene->opaque = (TrPass){0, scene->queue.batches.count};
    for (size_t i = 0; i < scene->drawables.looks.count; i++) {
        if (looks[i].casts_shadow && !looks[i].state.wireframe) {
            add_batch(scene, &looks[i], false);
        }
    }
    TrPass casters = {scene->opaque.count, scene->queue.batches.count - scene->opaque.count};
    scene->shadow_maps.items[0] = (TrShadowMap){.needed = true, .casters = casters};
}

void tr_rehearsal_gather(TrRehearsal *rehearsal, TrResources *resources, TrWorld *world) {
    TrScene *scene = &rehearsal->scene;
    Search search = {rehearsal, resources, tr_world_engine(world)};
    note_world(&search, world);
    note_classes(&search, &tr_engine_game(search.engine)->module);
    for (TrAsset asset = 1; tr_assets_path(search.engine, asset); asset++) {
        note_model(&search, tr_class(TrModelComponent)->defaults, asset);
    }
    add_batches(scene);
    scene->shadow_maps.count = (rehearsal->lights & TR_FEATURE_SUN_SHADOWS ? TR_CASCADES : 0) +
                               (rehearsal->lights & TR_FEATURE_SPOT_SHADOWS ? 1 : 0);
    // Every batch draws this one instance, which has no size and no morph weights.
    *tr_scene_next(scene) = (TrInstance){0};
    TR_PUSH(scene->queue.drawn, 0);
    TR_PUSH(scene->joints, (TrMatrixRows){0});
}
