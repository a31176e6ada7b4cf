// A model's clips and nodes by name, and nodes that are read or driven.
#include "systems/model/model.h"

#include "systems/assets/assets.h"
#include "world/object.h"

#include <string.h>

const TrModelData *tr_model_data(const TrModelComponent *self) {
    return self ? tr_assets_model(tr_object_engine(tr_as(TrObject, self)), self->model) : NULL;
}

void tr_name_list_add(TrNameList *list, const char *prefix, int prefix_length, const char *name) {
    if ((prefix_length || *name) && list->count++ < TR_MAX_NAMES_LISTED) {
        tr_string_format(&list->text, "%s%s\"%.*s%s%s\"", tr_str(list->text), list->count > 1 ? ", " : "",
                         prefix_length, prefix, prefix_length && *name ? "/" : "", name);
    }
}

void tr_model_report_unknown(const TrModelComponent *self, const char *kind, const char *name, TrNameList *known) {
    tr_fail(self, "%s has no %s \"%s\"; its %ss are: %s%s", tr_model_data(self)->path, kind, name, kind,
            known->count ? tr_str(known->text) : "none", known->count > TR_MAX_NAMES_LISTED ? ", and more" : "");
    tr_string_free(&known->text);
}

static const TrModelData *clip_file(const TrModelComponent *self, size_t at) {
    return tr_assets_model(tr_object_engine(tr_as(TrObject, self)), self->clip_files.items[at]);
}

static bool lacks_a_clip_file(const TrModelComponent *self) {
    for (size_t i = 0; i < self->clip_files.count; i++) {
        if (self->clip_files.items[i] && !clip_file(self, i)) {
            return true;
        }
    }
    return false;
}

static void report_unknown_clip(const TrModelComponent *self, const TrModelData *model, const char *name) {
    TrNameList known = {0};
    for (uint32_t i = 0; i < model->clip_count; i++) {
        tr_name_list_add(&known, "", 0, model->clips[i].name);
    }
    for (size_t at = 0; at < self->clip_files.count; at++) {
        const TrModelData *file = clip_file(self, at);
        for (uint32_t i = 0; file && i < file->clip_count; i++) {
            int length;
            const char *stem = tr_model_file_name(file, &length);
            tr_name_list_add(&known, stem, length, file->clip_count > 1 ? file->clips[i].name : "");
        }
    }
    tr_model_report_unknown(self, "clip", name, &known);
}

bool tr_model_require_clip(const TrModelComponent *self, const char *name, float *duration) {
    const TrModelData *model = tr_model_data(self);
    const TrModelClip *clip = tr_model_find_clip(model, self, name);
    *duration = clip ? clip->duration : 0;
    if (model && *name && !clip && !lacks_a_clip_file(self)) {
        report_unknown_clip(self, model, name);
        return false;
    }
    if (clip && clip->fits_nothing) {
        tr_fail(self, "the clip \"%s\" moves no node of %s: nodes are matched by name", name, model->path);
        return false;
    }
    return true;
}

bool tr_model_require_node(const TrModelComponent *self, const char *name, int32_t *node) {
    const TrModelData *model = tr_model_data(self);
    *node = model ? tr_model_find_node(model, name) : TR_MODEL_NONE;
    if (model && *node == TR_MODEL_NONE) {
        TrNameList known = {0};
        for (uint32_t i = 0; i < model->node_count; i++) {
            tr_name_list_add(&known, "", 0, model->nodes[i].name);
        }
        tr_model_report_unknown(self, "node", name, &known);
        return false;
    }
    return true;
}

float tr_model_clip_duration_(const TrModelComponent *self, const char *clip) {
    float duration;
    tr_model_require_clip(self, tr_str(clip), &duration);
    return duration;
}

bool tr_model_has_clip_(const TrModelComponent *self, const char *clip) {
    const TrModelClip *found = tr_model_find_clip(tr_model_data(self), self, tr_str(clip));
    return found && !found->fits_nothing;
}

bool tr_model_has_node_(const TrModelComponent *self, const char *node) {
    const TrModelData *model = tr_model_data(self);
    return model && tr_model_find_node(model, tr_str(node)) != TR_MODEL_NONE;
}

TrTransform tr_model_node_world_transform_(const TrModelComponent *self, const char *node) {
    int32_t index;
    if (!self) {
        return TR_TRANSFORM_IDENTITY;
    }
    TrTransform placed = tr_component_world_transform(self);
    if (!tr_model_require_node(self, tr_str(node), &index) || index == TR_MODEL_NONE) {
        return placed;
    }
    return tr_transform_compose(placed, tr_pose_node(tr_model_data(self), self, index));
}

// The node's position among the drives, or their count if it is not driven.
static size_t find_drive(const TrModelComponent *self, const char *node) {
    size_t at = 0;
    while (at < self->tr_drives.count && strcmp(tr_str(self->tr_drives.items[at].node), node) != 0) {
        at++;
    }
    return at;
}

void tr_model_drive_node_(TrModelComponent *self, const char *node, TrTransform pose, bool replaces) {
    int32_t index;
    if (!self || !tr_model_require_node(self, tr_str(node), &index)) {
        return;
    }
    size_t at = find_drive(self, tr_str(node));
    if (at == self->tr_drives.count) {
        tr_list_push(&self->tr_drives, (TrNodeDrive){.node = tr_string_view(tr_str(node))});
    }
    // A struct literal zeroes what it leaves out, so a zero rotation or scale means the default.
    pose.rotation = glms_vec4_eq(tr_vec4(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w), 0)
                        ? TR_QUAT_IDENTITY
                        : pose.rotation;
    pose.scale = glms_vec3_eq(pose.scale, 0) ? tr_vec3(1, 1, 1) : pose.scale;
    self->tr_drives.items[at].pose = pose;
    self->tr_drives.items[at].replaces = replaces;
}

void tr_model_release_node_(TrModelComponent *self, const char *node) {
    int32_t index;
    if (!self) {
        return;
    }
    size_t at = find_drive(self, tr_str(node));
    if (at < self->tr_drives.count) {
        tr_list_remove(&self->tr_drives, at);
    } else {
        tr_model_require_node(self, tr_str(node), &index);
    }
}
