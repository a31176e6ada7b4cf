// Which extensions are read, which can be done without, and the naming of what is not drawn.
#include "assets/model/gltf.h"

#include <string.h>

static const char *const READ[] = {
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
};

// Those that leave the look as it is, and those that are named only where they are found to change it.
static const char *const QUIET[] = {
    "KHR_xmp",
    "KHR_xmp_json_ld",
    "KHR_texture_basisu",
    "MSFT_texture_dds",
    "EXT_texture_avif",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_variants",
    "KHR_materials_volume",
};

static bool is_listed(const char *name, const char *const *list, size_t count) {
    while (count && strcmp(list[count - 1], name) != 0) {
        count--;
    }
    return count;
}

bool tr_gltf_reads_extension(const char *name) {
    return is_listed(name, READ, TR_COUNT_OF(READ));
}

// One that only refines shading or adds lights can be done without.
void tr_gltf_require_extension(TrGltf *gltf, const char *name) {
    if (!tr_gltf_reads_extension(name) && strncmp(name, "KHR_materials_", strlen("KHR_materials_")) != 0 &&
        strcmp(name, "KHR_lights_punctual") != 0) {
        tr_gltf_fail(gltf, "it needs the extension \"%.80s\", which is not supported; export it without", name);
    }
}

static void name_extension(TrGltf *gltf, const char *name) {
    if (!tr_gltf_reads_extension(name) && !is_listed(name, QUIET, TR_COUNT_OF(QUIET))) {
        tr_gltf_omit(gltf, "%.80s", name);
    }
}

// A file ought to declare its extensions, but not all do.
static void name_extensions(TrGltf *gltf, const cgltf_extension *extensions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        name_extension(gltf, extensions[i].name);
    }
}

static bool all_are(const float *three, float value) {
    return three[0] == value && three[1] == value && three[2] == value;
}

static void name_layers(TrGltf *gltf, const cgltf_material *material) {
    const cgltf_specular *specular = &material->specular;
    const struct {
        const char *name;
        bool shows;
    } layers[] = {
        {"anisotropy", material->anisotropy.anisotropy_strength != 0},
        {"clearcoat", material->clearcoat.clearcoat_factor != 0},
        {"dispersion", material->dispersion.dispersion != 0},
        {"ior", material->has_ior && fabsf(material->ior.ior - 1.5F) > 1e-3F},
        {"iridescence", material->iridescence.iridescence_factor != 0},
        {"sheen", !all_are(material->sheen.sheen_color_factor, 0)},
        {"specular",
         material->has_specular && (specular->specular_factor != 1 || !all_are(specular->specular_color_factor, 1) ||
                                    specular->specular_texture.texture || specular->specular_color_texture.texture)},
        {"volume", material->volume.thickness_factor != 0},
    };
    for (size_t i = 0; i < TR_COUNT_OF(layers); i++) {
        if (layers[i].shows) {
            tr_gltf_omit(gltf, "KHR_materials_%s", layers[i].name);
        }
    }
    name_extensions(gltf, material->extensions, material->extensions_count);
}

void tr_gltf_name_omissions(TrGltf *gltf) {
    const cgltf_data *data = gltf->data;
    for (size_t i = 0; i < data->extensions_used_count; i++) {
        name_extension(gltf, data->extensions_used[i]);
    }
    for (size_t i = 0; i < data->materials_count; i++) {
        name_layers(gltf, &data->materials[i]);
    }
    for (size_t i = 0; i < data->nodes_count; i++) {
        name_extensions(gltf, data->nodes[i].extensions, data->nodes[i].extensions_count);
    }
    if (data->lights_count) {
        tr_gltf_omit(gltf, "its lights (KHR_lights_punctual)");
    }
    if (data->variants_count) {
        tr_gltf_omit(gltf, "its other materials (KHR_materials_variants)");
    }
    if (data->scenes_count > 1) {
        tr_gltf_omit(gltf, "its scenes but the default one");
    }
    TrString list = {0};
    for (size_t i = 0; i < gltf->omitted.count; i++) {
        tr_string_format(&list, "%s%s%s", tr_str(list), i ? "; " : "", gltf->omitted.items[i]);
    }
    gltf->model->omitted = tr_duplicate_text(tr_str(list));
    tr_string_free(&list);
}
