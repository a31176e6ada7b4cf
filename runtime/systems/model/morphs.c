// Morph weights by name.
#include "systems/model/model.h"

#include <string.h>

// The first that the name stands for, or their count.
static uint32_t find_weight(const TrModelData *model, const char *name) {
    uint32_t at = 0;
    while (at < model->weight_count && !tr_weight_is_named(model, at, name)) {
        at++;
    }
    return at;
}

// A model that is not loaded takes any name.
static bool require_morph(const TrModelComponent *self, const char *name) {
    const TrModelData *model = tr_model_data(self);
    if (!model || find_weight(model, name) < model->weight_count) {
        return true;
    }
    TrNameList known = {0};
    for (uint32_t i = 0; i < model->weight_count && known.count <= TR_MAX_NAMES_LISTED; i++) {
        if (find_weight(model, model->weights[i].name) == i) {
            tr_name_list_add(&known, "", 0, model->weights[i].name);
        }
    }
    tr_model_report_unknown(self, "morph", name, &known);
    return false;
}

// Its position among those that are set, or their count.
static size_t find_set(const TrModelComponent *self, const char *name) {
    size_t at = self->morphs.count;
    while (at && strcmp(tr_str(self->morphs.items[at - 1].name), name) != 0) {
        at--;
    }
    return at ? at - 1 : self->morphs.count;
}

void tr_model_check_morphs(const TrModelComponent *self) {
    for (size_t i = 0; i < self->morphs.count; i++) {
        require_morph(self, tr_str(self->morphs.items[i].name));
    }
}

bool tr_model_has_morph_(const TrModelComponent *self, const char *morph) {
    const TrModelData *model = tr_model_data(self);
    return model && find_weight(model, tr_str(morph)) < model->weight_count;
}

float tr_model_morph_weight_(const TrModelComponent *self, const char *morph) {
    if (!self || !require_morph(self, tr_str(morph))) {
        return 0;
    }
    const TrModelData *model = tr_model_data(self);
    size_t set = find_set(self, tr_str(morph));
    return model                      ? tr_pose_weight(model, self, find_weight(model, tr_str(morph)))
           : set < self->morphs.count ? self->morphs.items[set].weight
                                      : 0;
}

void tr_model_set_morph_(TrModelComponent *self, const char *morph, float weight) {
    if (!self || !require_morph(self, tr_str(morph))) {
        return;
    }
    if (!isfinite(weight)) {
        tr_fail(self, "tr_model_set_morph needs a finite weight for \"%s\", not %g", tr_str(morph), (double)weight);
        return;
    }
    size_t at = find_set(self, tr_str(morph));
    if (at == self->morphs.count) {
        tr_list_push(&self->morphs, (TrMorphWeight){.name = tr_string_view(tr_str(morph))});
    }
    self->morphs.items[at].weight = weight;
}

void tr_model_release_morph_(TrModelComponent *self, const char *morph) {
    if (!self) {
        return;
    }
    size_t at = find_set(self, tr_str(morph));
    if (at < self->morphs.count) {
        tr_list_remove(&self->morphs, at);
    } else {
        require_morph(self, tr_str(morph));
    }
}
